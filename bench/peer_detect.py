"""peer_detect.py FOLDER VIDEO FRAMES: frames a second in float32, with the cores shared both ways."""

import json
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from peer_detector import detections, fitted, read
from peer_network import Network
from torch import Tensor

Forward = Callable[[Tensor], list[Tensor]]


def on_onnx_runtime(file: Path, threads: int) -> Forward:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(str(file), options)
    return lambda x: [torch.from_numpy(y) for y in session.run(None, {"x": x.contiguous().numpy()})]


def measure(network: Network, forward: Forward, video: str, frames: int, workers: int) -> dict[str, float]:
    def count(frame: np.ndarray) -> int:
        with torch.inference_mode():
            return len(detections(network.model, forward(fitted(network.model, frame)[None] / 255))[0])

    with ThreadPoolExecutor(workers) as pool:
        list(pool.map(count, islice(read(video), 8)))
        start = time.perf_counter()
        boxes = list(pool.map(count, islice(read(video), frames)))
        return {"frames_per_second": len(boxes) / (time.perf_counter() - start), "boxes": sum(boxes)}


def main() -> None:
    folder, video, frames = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
    network, cores = Network(folder, torch.float32), torch.get_num_threads()
    sample = fitted(network.model, next(read(video)))[None] / 255
    torch.onnx.export(network, (sample,), folder / "model.onnx", input_names=["x"], dynamo=False)
    for workers in (1, cores):
        torch.set_num_threads(cores // workers)
        print(json.dumps({"name": "PyTorch"} | measure(network, network, video, frames, workers)))
        torch.set_num_threads(1)
        forward = on_onnx_runtime(folder / "model.onnx", cores // workers)
        print(json.dumps({"name": "ONNX Runtime"} | measure(network, forward, video, frames, workers)))


if __name__ == "__main__":
    main()
