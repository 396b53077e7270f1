"""Seeded Faster R-CNN exports, and what torchvision makes of them: torchvision_peer.py OUT"""

import sys
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torchvision.models.detection import FasterRCNN
from torchvision.models.detection.anchor_utils import AnchorGenerator
from torchvision.models.detection.faster_rcnn import FastRCNNPredictor, TwoMLPHead
from torchvision.models.detection.image_list import ImageList

import fixture

# The export rounds its scale in float32; at this size it gives the frame the same height as PyTorch.
SHORT_SIDE = 171


class ZooStyle(nn.Module):
    """The model zoo's interface: one picture, already resized, centred and padded."""

    def __init__(self, model: FasterRCNN) -> None:
        super().__init__()
        self.model = model

    def forward(self, picture: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        pictures = ImageList(picture[None], [picture.shape[1:]])
        features = {"0": self.model.backbone(pictures.tensors)}
        proposals, _ = self.model.rpn(pictures, features)
        found = self.model.roi_heads(features, proposals, pictures.image_sizes)[0][0]
        return found["boxes"], found["labels"], found["scores"]


def seeded(classes: int, pixel_spread: float) -> FasterRCNN:
    """Torchvision's two stages on a backbone small enough to export in a moment."""
    torch.manual_seed(1)
    backbone = nn.Sequential(nn.Conv2d(3, 16, 5, 4, 2), nn.ReLU(), nn.Conv2d(16, 16, 3, 2, 1), nn.ReLU())
    backbone.out_channels = 16
    model = FasterRCNN(
        backbone, min_size=SHORT_SIDE, rpn_anchor_generator=AnchorGenerator(((32, 64),), ((0.5, 1, 2),)),
        rpn_post_nms_top_n_test=12, box_head=TwoMLPHead(16 * 49, 32), box_predictor=FastRCNNPredictor(32, classes),
    )
    for layer in (module for module in model.modules() if isinstance(module, (nn.Conv2d, nn.Linear))):
        nn.init.kaiming_normal_(layer.weight)
        nn.init.normal_(layer.bias, std=0.1)
    backbone[0].weight.data /= pixel_spread
    model.rpn.head.bbox_pred.weight.data *= 0.1
    return model.eval()


@torch.no_grad()
def main(folder: Path) -> None:
    fixture.write_pictures(folder)
    frame = fixture.frame()
    model, file = seeded(91, 1), folder / "torchvision.onnx"
    torch.onnx.export(
        model, ([torch.rand(3, 100, 140)],), file, dynamo=False, opset_version=11,
        input_names=["images"], dynamic_axes={"images": [1, 2]},
    )
    found = model([torch.from_numpy(frame).permute(2, 0, 1) / 255])[0]
    fixture.write_detections(file, found["boxes"], found["scores"], (f"class{n - 1}" for n in found["labels"]))

    zoo, file = ZooStyle(seeded(81, 60)).eval(), folder / "zoo.onnx"
    gain = 800 / frame.shape[0]
    resized = cv2.resize(frame, (int(gain * frame.shape[1]), 800))[..., ::-1] - [102.9801, 115.9465, 122.7717]
    padded = np.pad(resized, [(0, 0), (0, -resized.shape[1] % 32), (0, 0)])
    picture = torch.from_numpy(padded).float().permute(2, 0, 1)
    torch.onnx.export(
        zoo, (picture,), file, dynamo=False, opset_version=12, input_names=["image"], dynamic_axes={"image": [1, 2]}
    )
    boxes, labels, scores = zoo(picture)
    boxes = (boxes / gain).minimum(torch.tensor(frame.shape[1::-1] * 2))
    fixture.write_detections(file, boxes, scores, (f"class{n - 1}" for n in labels))


if __name__ == "__main__":
    torch.set_num_threads(1)
    main(Path(sys.argv[1]))
