"""Augmented crops of the pictures that TrainingScenes wrote."""

from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor

CROP_WIDTH, CROP_HEIGHT = 224, 192
MIN_WIDTH, MIN_VISIBLE = 10, 0.35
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
        scale = self.random.uniform(0.55, 0.9) * np.array([self.random.choice([-1, 1]), 1])
        centre = picture.shape[1::-1] * self.random.uniform((0.2, 0.28), (0.8, 0.72))
        shift = np.array([CROP_WIDTH, CROP_HEIGHT]) / 2 - scale * centre
        # OpenCV counts from the first pixel's centre, and boxes from its corner.
        matrix = np.column_stack([np.diag(scale), shift + (scale - 1) / 2])
        crop = cv2.warpAffine(picture, matrix, (CROP_WIDTH, CROP_HEIGHT), borderValue=GREY)

        whole = np.sort(labels[:, 1:5].reshape(-1, 2, 2) * scale + shift, axis=1)
        boxes = whole.clip(0, (CROP_WIDTH, CROP_HEIGHT))
        sizes = boxes[:, 1] - boxes[:, 0]
        visible = labels[:, 5] * sizes.prod(1) / (whole[:, 1] - whole[:, 0]).prod(1).clip(1)
        kept = (sizes[:, 0] >= MIN_WIDTH) & (visible >= MIN_VISIBLE)
        return self.distort(crop), np.column_stack([labels[:, 0], boxes.reshape(-1, 4)])[kept].astype(np.float32)

    def distort(self, crop: np.ndarray) -> np.ndarray:
        """The usual photometric changes and random erasing. Nothing here knows of hoods or patches."""
        for _ in range(self.random.integers(8)):
            x, y = self.random.integers((CROP_WIDTH, CROP_HEIGHT))
            width, height = self.random.integers(4, 36, 2)
            area = crop[y : y + height, x : x + width]
            area[:] = self.random.normal(self.random.uniform(40, 215, 3), self.random.uniform(0, 50), area.shape).clip(
                0, 255
            )
        if self.random.random() < 0.25:
            crop = cv2.GaussianBlur(crop, (5, 5), self.random.uniform(0.4, 1.1))
        if self.random.random() < 0.3:
            crop = np.ascontiguousarray(crop[..., self.random.permutation(3)])
        gain = self.random.uniform(0.75, 1.25) * self.random.uniform(0.93, 1.07, 3)
        return cv2.transform(crop, np.column_stack([np.diag(gain), np.full(3, self.random.uniform(-20, 20))]))
