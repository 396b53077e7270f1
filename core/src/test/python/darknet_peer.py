"""Seeded Darknet models, and what OpenCV's reader makes of them: darknet_peer.py OUT CFG..."""

import re
import sys
from pathlib import Path

import cv2
import numpy as np

import fixture

Section = tuple[str, dict[str, str]]


def narrowed(cfg: Path) -> list[Section]:
    """The cfg's layers at a small input, with the wide ones at a quarter of their filters."""
    text = re.sub(r"#.*| ", "", cfg.read_text())
    sections = [(kind, dict(re.findall(r"(\w+)=(.*)", body))) for kind, body in re.findall(r"\[(\w+)]([^[]*)", text)]
    sections[0][1].update(width="192", height="128")
    for _, options in sections:
        if options.get("batch_normalize") == "1" and cfg.stem.startswith("yolov"):
            options["filters"] = str(int(options["filters"]) // 4)
    return sections


def seeded(layers: list[Section]) -> dict[int, list[np.ndarray]]:
    """Each convolution's arrays in the file's order, scaled to keep the signal's variance."""
    rng = np.random.default_rng(1)
    depths: list[int] = []
    arrays = {}
    for index, (kind, options) in enumerate(layers):
        depth = depths[-1] if depths else 3
        groups = int(options.get("groups", 1))
        if kind == "convolutional":
            inputs = depth // groups * int(options["size"]) ** 2
            depth = int(options["filters"])
            gain = 0.4 if layers[index + 1][0] == "shortcut" else 1.3
            norm = [rng.uniform(0.8, 1.2, depth), rng.normal(0, 0.1, depth), rng.uniform(0.7, 1.4, depth)]
            kernels = rng.normal(0, gain / inputs**0.5, (depth, inputs))
            arrays[index] = [rng.normal(0, 0.1, depth), *(norm if "batch_normalize" in options else []), kernels]
        elif kind == "route":
            depth = sum(depths[int(layer)] for layer in options["layers"].split(",")) // groups
        depths.append(depth)
    return arrays


def load(cfg: Path, arrays: dict[int, list[np.ndarray]]) -> cv2.dnn.Net:
    values = np.concatenate([array.ravel() for layer in arrays.values() for array in layer])
    weights = cfg.with_suffix(".weights")
    weights.write_bytes(np.array([0, 2, 5, 0, 0], "<i4").tobytes() + values.astype("<f4").tobytes())
    net = cv2.dnn.readNetFromDarknet(str(cfg), str(weights))
    net.enableFusion(False)
    net.setInput(cv2.dnn.blobFromImage(fixture.window(), 1 / 255))
    return net


def make(source: Path, folder: Path) -> None:
    sections = narrowed(source)
    cfg = folder / source.name
    cfg.write_text("".join(f"[{kind}]\n" + "".join(f"{k}={v}\n" for k, v in o.items()) for kind, o in sections))
    layers = sections[1:]
    heads = [index - 1 for index, (kind, _) in enumerate(layers) if kind == "yolo"]
    names = [f"conv_{head}" for head in heads]
    arrays = seeded(layers)
    for head, logits in zip(heads, load(cfg, arrays).forward(names)):
        # Logits get a known spread, with few objects and few classes for each.
        bias, kernels = arrays[head]
        role = np.arange(len(bias)) % (5 + int(layers[head + 1][1]["classes"]))
        gain = np.where(role < 4, 0.4, 1.5) / logits.std((0, 2, 3))
        centre = np.where(role < 4, 0, -2.5)
        arrays[head] = [(bias - logits.mean((0, 2, 3))) * gain + centre, kernels * gain[:, None]]
    net = load(cfg, arrays)
    fixture.write_maps(cfg, "raw", net.forward(names))
    rows = np.concatenate(net.forward(net.getUnconnectedOutLayersNames()))
    row, label = np.nonzero(rows[:, 5:] > 0.25)
    scores = rows[row, 5 + label]
    size = np.array(fixture.frame().shape[1::-1])
    corner, sides = (rows[row, :2] - rows[row, 2:4] / 2) * size, rows[row, 2:4] * size
    # Boxes are moved off negative coordinates, at which OpenCV's classes would overlap.
    kept = cv2.dnn.NMSBoxesBatched(np.hstack([corner + 1e4, sides]), scores, label, 0.25, 0.45)
    boxes = np.hstack([corner, corner + sides]).clip(0, np.tile(size, 2))
    fixture.write_detections(cfg, boxes[kept], scores[kept], (f"class{each}" for each in label[kept]))


if __name__ == "__main__":
    cv2.setNumThreads(1)
    fixture.write_pictures(Path(sys.argv[1]))
    for argument in sys.argv[2:]:
        make(Path(argument), Path(sys.argv[1]))
