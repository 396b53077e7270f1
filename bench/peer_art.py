"""ART's AdversarialPatchPyTorch, given the paper's loss. It puts one patch anywhere in each frame, not on cars."""

import random
import time

import numpy as np
import torch
from art.attacks.evasion import AdversarialPatchPyTorch
from art.estimators.object_detection import PyTorchObjectDetector
from peer_attack import BATCH, Mark, Shot, class_loss
from peer_network import Network
from torch import Tensor


class WithLoss(torch.nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, pictures: Tensor, targets: list[dict[str, Tensor]]) -> dict[str, Tensor]:
        return {"loss": class_loss(self.network, pictures, [target["boxes"] for target in targets])}


def optimise(network: Network, shots: list[Shot], seconds: float) -> Mark:
    shape = tuple(shots[0].picture.shape)
    estimator = PyTorchObjectDetector(WithLoss(network), shape, clip_values=(0, 1), attack_losses=("loss",))
    attack = AdversarialPatchPyTorch(
        estimator,
        rotation_max=0.0,
        scale_min=0.1,
        scale_max=0.2,
        learning_rate=0.03,
        max_iter=1,
        batch_size=BATCH,
        patch_shape=(3, 300, 300),
        patch_type="square",
        verbose=False,
    )
    began, cars, patch = time.perf_counter(), 0, np.zeros(0)
    while time.perf_counter() - began < seconds:
        batch = random.choices(shots, k=BATCH)
        # ART stacks the labels, so each frame names one car.
        labels = [{"boxes": s.cars[:1].numpy(), "labels": np.zeros(1, int), "scores": np.ones(1)} for s in batch]
        patch = attack.generate((torch.stack([shot.picture for shot in batch]) / 255).numpy(), labels)[0]
        cars += BATCH
    return Mark(torch.from_numpy(patch), time.perf_counter() - began, cars)
