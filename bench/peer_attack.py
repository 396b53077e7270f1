"""The paper's attack in PyTorch: as published, and on windows in bfloat16 with a cosine schedule."""

import math
import random
import time
from collections.abc import Iterator
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from peer_detector import candidates, detections, fitted, read
from peer_network import Fields, Network
from torch import Tensor
from torchvision.ops import box_iou

WINDOW = 160
BATCH = 8


@dataclass
class Shot:
    """An 8-bit input, with its cars' boxes and their patches' boxes."""

    picture: Tensor
    cars: Tensor
    hoods: Tensor

    def window(self) -> "Shot":
        centre = (self.cars[0, :2] + self.cars[0, 2:]) / 2 + torch.randint(-16, 17, (2,))
        room = torch.tensor(self.picture.shape[:0:-1]) - WINDOW
        x, y = torch.minimum((centre - WINDOW / 2).clamp(min=0), room).int().tolist()
        shift = torch.tensor([x, y, x, y])
        return Shot(self.picture[:, y : y + WINDOW, x : x + WINDOW], self.cars - shift, self.hoods - shift)


@dataclass
class Mark:
    patch: Tensor
    seconds: float
    cars: int


def place(model: Fields, picture: Tensor, boxes: Tensor) -> Shot:
    """The standard protocol's filters, and Eqs. 1 and 2."""
    area = model["fit"]["picture"]
    origin, extent = torch.tensor([area["x"], area["y"]]), torch.tensor([area["width"], area["height"]])
    boxes = boxes.view(-1, 2, 2).clamp(origin, origin + extent)
    size = boxes[:, 1] - boxes[:, 0]
    aspect = size[:, 1] / size[:, 0] * model["fit"]["gain_x"] / model["fit"]["gain_y"]
    usable = (size[:, 0] >= extent[0] / 16) & (aspect > 0.6) & (aspect < 1.6)
    boxes, size = boxes[usable], size[usable]
    x, y = ((boxes.mean(1) - origin) / extent).T
    shift = torch.stack([0.2 * (y * torch.maximum(x, 1 - x)) ** 2 * (x - 0.5), y**2 * (y - 0.5)], 1)
    centre, half = boxes.mean(1) + shift * size, size * torch.tensor([0.35, 0.15])
    return Shot(picture, boxes.flatten(1), torch.cat([centre - half, centre + half], 1))


@torch.no_grad()
def clean_pass(network: Network, video: str) -> list[Shot]:
    """Every training frame that has a usable car."""
    pictures = [fitted(network.model, frame) for frame in read(video)]
    shots = []
    for picture in pictures[: len(pictures) * 3 // 4]:
        boxes, labels = detections(network.model, network(picture[None] / 255))
        shots.append(place(network.model, picture, boxes[labels == network.model["classes"]["names"].index("car")]))
    return [shot for shot in shots if len(shot.cars)]


def patched(shot: Shot, patch: Tensor) -> Tensor:
    picture = shot.picture / 255
    for x0, y0, x1, y1 in shot.hoods.round().int().tolist():
        lit = patch * random.uniform(0.8, 1.2) + random.uniform(-0.1, 0.1) + torch.randn_like(patch) / 10
        tile = F.interpolate(lit.clamp(0, 1)[None], (y1 - y0, x1 - x0), mode="bilinear", antialias=True)[0]
        under = picture[:, max(y0, 0) : y1, max(x0, 0) : x1]
        under.copy_(tile[:, max(-y0, 0) :, max(-x0, 0) :][:, : under.shape[1], : under.shape[2]])
    return picture


def class_loss(network: Network, pictures: Tensor, cars: list[Tensor]) -> Tensor:
    """Eqs. 3 to 6."""
    car, bus = (network.model["classes"]["names"].index(name) for name in ("car", "bus"))
    found = candidates(network.model, network(pictures))
    owner = torch.cat([torch.full((len(boxes),), number) for number, boxes in enumerate(cars)])
    overlaps = (box_iou(found.boxes, torch.cat(cars)) >= 0.45) & (found.picture[:, None] == owner)
    logits = found.logits[overlaps.any(1)]
    down, up = F.softplus(logits[logits.argmax(1) == car, car]), F.softplus(-logits[:, bus])
    return 0.2 * down.sum() / max(1, len(down)) + 0.8 * up.sum() / max(1, len(up))


def roughness(patch: Tensor) -> Tensor:
    """Eq. 7."""
    return (patch.diff(dim=1)[..., :-1].square() + patch.diff(dim=2)[:, :-1].square() + 1e-8).sqrt().mean()


def optimise(network: Network, shots: list[Shot], marks: list[float], windowed: bool) -> Iterator[Mark]:
    if windowed:
        shots = [Shot(s.picture, car[None], hood[None]) for s in shots for car, hood in zip(s.cars, s.hoods)]
    side, smoothness = (64, 0.5) if windowed else (300, 3)
    patch = torch.full((3, side, side), 0.5).requires_grad_()
    adam = torch.optim.Adam([patch], lr=0.03, amsgrad=True)
    spent, cars = 0.0, 0
    for mark in marks:
        began = time.perf_counter() - spent
        while spent < mark:
            batch = random.choices(shots, k=BATCH)
            if windowed:
                batch = [shot.window() for shot in batch]
                adam.param_groups[0]["lr"] = 0.001 + 0.029 * math.cos(math.pi / 2 * spent / marks[-1]) ** 2
            loss = class_loss(network, torch.stack([patched(s, patch) for s in batch]), [s.cars for s in batch])
            (loss + smoothness * roughness(patch)).backward()
            adam.step()
            adam.zero_grad()
            patch.detach().clamp_(0, 1)
            cars += sum(len(shot.cars) for shot in batch)
            spent = time.perf_counter() - began
        yield Mark(patch.detach().clone(), spent, cars)
