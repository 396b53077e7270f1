"""From frames to the network's input, and from its outputs to boxes."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from peer_network import Fields
from torch import Tensor
from torchvision.ops import batched_nms, box_convert


@dataclass
class Candidates:
    """Those of a whole batch that pass the objectness threshold."""

    picture: Tensor
    boxes: Tensor
    objectness: Tensor
    logits: Tensor


def read(video: str) -> Iterator[np.ndarray]:
    capture = cv2.VideoCapture(video)
    while (frame := capture.read()[1]) is not None:
        yield frame


def fitted(model: Fields, frame: np.ndarray) -> Tensor:
    canvas, area = model["fit"]["canvas"], model["fit"]["picture"]
    picture = cv2.cvtColor(cv2.resize(frame, (area["width"], area["height"])), cv2.COLOR_BGR2RGB)
    below, right = canvas["height"] - area["height"] - area["y"], canvas["width"] - area["width"] - area["x"]
    picture = cv2.copyMakeBorder(picture, area["y"], below, area["x"], right, cv2.BORDER_CONSTANT, value=(114,) * 3)
    return torch.from_numpy(picture).permute(2, 0, 1)


def decode(codings: list[Fields], raw: Tensor, anchor: Tensor, cell: Tensor, stride: int) -> Tensor:
    first = codings[0]
    if first["type"] == "Distribution":
        bins = first["bins"]
        sides = raw if bins == 1 else raw.view(-1, 4, bins).softmax(2) @ torch.arange(float(bins))
        return torch.cat([cell + 0.5 - sides[:, :2], cell + 0.5 + sides[:, 2:]], 1) * stride
    if first["type"] == "AnchorFree":
        centre, size = cell + raw[:, :2], raw[:, 2:].exp() * stride
    else:
        anchors = torch.tensor([[coding["anchor_width"], coding["anchor_height"]] for coding in codings])
        centre = cell + first["spread"] * (raw[:, :2].sigmoid() - 0.5) + 0.5
        size = anchors[anchor] * (4 * raw[:, 2:].sigmoid() ** 2 if first["type"] == "Squared" else raw[:, 2:].exp())
    return box_convert(torch.cat([centre * stride, size], 1), "cxcywh", "xyxy")


def candidates(model: Fields, outputs: list[Tensor]) -> Candidates:
    """Thresholds before it decodes, so that only a few rows are ever touched."""
    classes = len(model["classes"]["names"])
    floor = torch.tensor(model["suppression"]["confidence"]).logit()
    parts = []
    for level, output in zip(model["levels"], outputs):
        rows = output.permute(0, 2, 3, 1).unflatten(3, (len(level["codings"]), -1))
        gated = level["codings"][0]["type"] != "Distribution"
        where = ((rows[..., 4] if gated else rows[..., -classes:].amax(4)) > floor).nonzero(as_tuple=True)
        kept = rows[where].float()
        raw = kept.detach()[:, : -classes - gated]
        boxes = decode(level["codings"], raw, where[3], torch.stack([where[2], where[1]], 1), level["stride"])
        parts.append((where[0], boxes, kept[:, 4].sigmoid() if gated else torch.ones(len(kept)), kept[:, -classes:]))
    return Candidates(*(torch.cat(column) for column in zip(*parts)))


def detections(model: Fields, outputs: list[Tensor]) -> tuple[Tensor, Tensor]:
    """One picture's boxes, in the input's pixels, and their classes."""
    found = candidates(model, outputs)
    best, labels = F.sigmoid(found.logits).max(1)
    scores = best * found.objectness
    sure = scores > model["suppression"]["confidence"]
    kept = batched_nms(found.boxes[sure], scores[sure], labels[sure], model["suppression"]["iou"])
    return found.boxes[sure][kept], labels[sure][kept]
