"""Trains the demo's detector from scratch on rendered scenes, with YOLOv5's loss. See docs/demo.md."""

import argparse
from pathlib import Path

import cv2
import torch
from network import ANCHORS, STRIDES, Network, export
from scenes import Scenes
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import one_hot
from torchvision.ops import complete_box_iou_loss

BATCH = 16
MAX_ANCHOR_RATIO = 3
OBJECTNESS_WEIGHTS = (8.0, 2.0, 0.8)
BOX_WEIGHT, CLASS_WEIGHT = 0.1, 0.1


def assign(targets: Tensor, anchors: Tensor, stride: int, grid: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Pairs each vehicle with the anchors near its size, in its own cell and the two nearest."""
    ratio = (targets[:, None, 4:] - targets[:, None, 2:4]) / anchors
    vehicle, anchor = (torch.maximum(ratio, 1 / ratio).amax(2) < MAX_ANCHOR_RATIO).nonzero(as_tuple=True)
    centres = (targets[vehicle, 2:4] + targets[vehicle, 4:]) / (2 * stride)
    towards = (centres % 1 - 0.5).sign()
    cells = torch.cat([centres.floor() + towards * torch.tensor(axis) for axis in ((0, 0), (1, 0), (0, 1))]).long()
    inside = ((cells >= 0) & (cells < grid)).all(1)
    return targets[vehicle.repeat(3)[inside]], anchor.repeat(3)[inside], cells[inside]


def loss_at(level: int, logits: Tensor, targets: Tensor) -> Tensor:
    stride, anchors = STRIDES[level], torch.tensor(ANCHORS[level])
    truth, anchor, cell = assign(targets, anchors, stride, torch.tensor([logits.shape[3], logits.shape[2]]))
    where = (truth[:, 0].long(), anchor, cell[:, 1], cell[:, 0])
    chosen = logits[where]
    centre = (chosen[:, :2].sigmoid() * 2 - 0.5 + cell) * stride
    half = (chosen[:, 2:4].sigmoid() * 2) ** 2 * anchors[anchor] / 2
    misfit = complete_box_iou_loss(torch.cat([centre - half, centre + half], 1), truth[:, 2:])
    objectness = torch.zeros(logits.shape[:4]).index_put_(where, (1 - misfit.detach()).clamp(0))
    classes = one_hot(truth[:, 1].long(), logits.shape[4] - 5).float()
    per_match = BOX_WEIGHT * misfit + CLASS_WEIGHT * cross_entropy(chosen[:, 5:], classes, reduction="none").mean(1)
    return per_match.sum() / max(1, len(truth)) + OBJECTNESS_WEIGHTS[level] * cross_entropy(logits[..., 4], objectness)


def train(scenes: Scenes, steps: int) -> Network:
    network = Network(len(scenes.names)).to(memory_format=torch.channels_last)
    groups = [
        {"params": [p for p in network.parameters() if p.dim() > 1], "weight_decay": 0.05},
        {"params": [p for p in network.parameters() if p.dim() == 1], "weight_decay": 0},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps, pct_start=0.1)
    for step in range(1, steps + 1):
        images, targets = scenes.batch(BATCH)
        with torch.autocast("cpu", torch.bfloat16):
            maps = network(images)
        loss = torch.stack([loss_at(level, logits.float(), targets) for level, logits in enumerate(maps)]).sum()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 100 == 0:
            print(f"step {step} of {steps}: loss {loss.item():.4f}", flush=True)
    return network.to(memory_format=torch.contiguous_format)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", type=Path, help="the folder that TrainingScenes wrote")
    parser.add_argument("model", type=Path, help="the ONNX file to write")
    parser.add_argument("--steps", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    # One thread makes the result repeatable, and layers this small gain little from more.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.set_flush_denormal(True)
    scenes = Scenes(options.scenes, options.seed)
    export(train(scenes, options.steps), scenes.names, options.model)


if __name__ == "__main__":
    main()
