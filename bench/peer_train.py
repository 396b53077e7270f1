"""peer_train.py FOLDER VIDEO PLAN: trains the Python contenders. The plan is JSON: each one's marks in seconds."""

import json
import random
import sys
import time
from pathlib import Path

import torch
from peer_attack import Mark, clean_pass, optimise
from peer_network import Network
from torchvision.io import write_png


def report(folder: Path, name: str, mark: Mark, ready: float) -> None:
    file = str(folder / f"{name} {mark.seconds:.0f}.png")
    write_png((255 * mark.patch).round().byte(), file)
    row = {"name": name, "patch": file, "seconds": mark.seconds, "cars": mark.cars, "ready": ready}
    print(json.dumps(row), flush=True)


def main() -> None:
    folder, video, plan = Path(sys.argv[1]), sys.argv[2], json.loads(sys.argv[3])
    random.seed(0)
    torch.manual_seed(0)
    exact = Network(folder, torch.float32)
    shots = clean_pass(exact, video)
    quick = Network(folder, torch.bfloat16) if torch.cpu._is_avx512_bf16_supported() else exact
    ready = time.time()
    # A run for each mark, so that each ends its schedule, as Hoodwink's runs do.
    for seconds in plan["windowed"]:
        report(folder, "PyTorch, windowed", next(optimise(quick, shots, [seconds], windowed=True)), ready)
        sys.stdin.readline()  # The caller takes its turn on the cores.
    for mark in optimise(exact, shots, plan["paper"], windowed=False):
        report(folder, "PyTorch, paper", mark, ready)
    for seconds in plan["art"]:
        import peer_art  # Late, since importing ART must not count towards the others' start.

        report(folder, "ART", peer_art.optimise(exact, shots, seconds), ready)


if __name__ == "__main__":
    main()
