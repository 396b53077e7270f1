"""What the peers share: the test frame, and the files in which they record their results."""

import json
from pathlib import Path
from typing import Any, Iterable

import cv2
import numpy as np


def frame() -> np.ndarray:
    """Seeded blobs in RGB, at a size that every family has to resize and pad."""
    blobs = np.random.default_rng(0).integers(0, 256, (12, 17, 3), dtype=np.uint8)
    return cv2.resize(blobs, (333, 230), interpolation=cv2.INTER_CUBIC)


def window() -> np.ndarray:
    """The frame at a size that every network takes as it is."""
    return cv2.resize(frame(), (192, 128))


def write_pictures(folder: Path) -> None:
    cv2.imwrite(str(folder / "frame.png"), frame()[..., ::-1])
    cv2.imwrite(str(folder / "window.png"), window()[..., ::-1])


def write_maps(model: Path, kind: str, maps: Iterable[np.ndarray]) -> None:
    """Writes NCHW maps one after another, with their channels last."""
    values = np.concatenate([each.transpose(0, 2, 3, 1).ravel() for each in maps])
    values.astype("<f4").tofile(f"{model}.{kind}")


def write_detections(model: Path, boxes: Any, scores: Any, labels: Iterable[str]) -> None:
    rows = zip(boxes.tolist(), scores.tolist(), labels)
    Path(f"{model}.json").write_text(json.dumps([{"box": b, "score": s, "label": n} for b, s, n in rows]))
