"""Augmented crops of the pictures that TrainingScenes wrote."""

from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor

CROP_WIDTH, CROP_HEIGHT = 256, 192
MIN_WIDTH, MIN_VISIBLE = 12, 0.3
GREY = (114, 114, 114)


class Scenes:
    def __init__(self, folder: Path, seed: int) -> None:
        self.names = (folder / "classes.txt").read_text().split()
        files = sorted(folder.glob("*.jpg"))
        self.pictures = [cv2.imread(str(file), cv2.IMREAD_COLOR_RGB) for file in files]
        self.labels = [np.loadtxt(file.with_suffix(".txt"), np.float32).reshape(-1, 6) for file in files]
        self.random = np.random.default_rng(seed)

    def batch(self, size: int) -> tuple[Tensor, Tensor]:
        """Images from 0 to 1, and a row of (image, class, x0, y0, x1, y1) for each vehicle."""
        crops, labels = zip(*(self.crop(index) for index in self.random.integers(len(self.pictures), size=size)))
        targets = np.concatenate([np.insert(rows, 0, image, axis=1) for image, rows in enumerate(labels)])
        return torch.from_numpy(np.stack(crops)).permute(0, 3, 1, 2) / 255, torch.from_numpy(targets)

    def crop(self, index: int) -> tuple[np.ndarray, np.ndarray]:
        picture, labels = self.pictures[index], self.labels[index]
        scale = self.random.uniform(0.5, 1.5) * np.array([self.random.choice([-1, 1]), 1])
        centre = picture.shape[1::-1] * self.random.uniform((0.22, 0.25), (0.78, 0.8))
        shift = np.array([CROP_WIDTH, CROP_HEIGHT]) / 2 - scale * centre
        # OpenCV counts from the first pixel's centre, and boxes from its corner.
        matrix = np.column_stack([np.diag(scale), shift + (scale - 1) / 2])
        crop = cv2.warpAffine(picture, matrix, (CROP_WIDTH, CROP_HEIGHT), borderValue=GREY)

        whole = np.sort(labels[:, 1:5].reshape(-1, 2, 2) * scale + shift, axis=1)
        boxes = whole.clip(0, (CROP_WIDTH, CROP_HEIGHT))
        sizes = boxes[:, 1] - boxes[:, 0]
        visible = labels[:, 5] * sizes.prod(1) / (whole[:, 1] - whole[:, 0]).prod(1).clip(1)
        kept = (sizes[:, 0] >= MIN_WIDTH) & (visible >= MIN_VISIBLE)
        return self.recolour(crop), np.column_stack([labels[:, 0], boxes.reshape(-1, 4)])[kept].astype(np.float32)

    def recolour(self, crop: np.ndarray) -> np.ndarray:
        """YOLOv5's default changes of hue, saturation and value."""
        hue, saturation, value = 1 + self.random.uniform(-1, 1, 3) * (0.015, 0.7, 0.4)
        levels = np.arange(256)
        table = np.dstack([levels * hue % 180, levels * saturation, levels * value]).clip(0, 255).astype(np.uint8)
        return cv2.cvtColor(cv2.LUT(cv2.cvtColor(crop, cv2.COLOR_RGB2HSV), table), cv2.COLOR_HSV2RGB)
