"""Seeded Ultralytics models and exports, and what Ultralytics makes of them: ultralytics_peer.py OUT"""

import copy
import sys
from pathlib import Path

import torch
import torchvision
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from ultralytics import YOLO
from ultralytics.data.augment import LetterBox
from ultralytics.nn.tasks import DetectionModel
from ultralytics.utils.ops import scale_boxes, xywh2xyxy

import fixture

SIDE = 160
NAMES = {0: "car", 1: "bus", 2: "driver's cab", 3: "vélo", 4: "van"}
TINY = {  # One of each kind of block, small enough to be mutated hundreds of times.
    "nc": len(NAMES),
    "backbone": [[-1, 1, "Focus", [8, 3]], [-1, 1, "Conv", [8, 3, 2]], [-1, 1, "Conv", [16, 3, 2]],
                 [-1, 1, "C2f", [16, True]], [-1, 1, "Conv", [128, 1, 2]], [-1, 1, "C2PSA", [128]],
                 [-1, 1, "SPPF", [16, 5]]],
    "head": [[-1, 1, "nn.Upsample", [None, 2, "nearest"]], [[-1, 3], 1, "Concat", [1]], [[-1], 1, "Detect", ["nc"]]],
}
WINDOW = torch.from_numpy(fixture.window()).permute(2, 0, 1)[None] / 255


class Detect(nn.Module):
    """An anchored head, stored as YOLOv5 stores its own, which the Ultralytics package lacks."""

    def __init__(self, replaced: nn.Module) -> None:
        super().__init__()
        self.f, self.i, self.nc, self.stride = replaced.f, replaced.i, len(NAMES), replaced.stride
        self.m = nn.ModuleList(nn.Conv2d(level[0].conv.in_channels, 3 * (5 + self.nc), 1) for level in replaced.cv2)
        self.register_buffer("anchors", torch.rand(len(self.m), 3, 2) * 2 + 1)

    def forward(self, maps: list[Tensor]) -> Tensor:
        levels = []
        for x, conv, anchors, stride in zip(maps, self.m, self.anchors, self.stride):
            batch, _, height, width = x.shape
            rows = conv(x).view(batch, 3, -1, height, width).permute(0, 1, 3, 4, 2).sigmoid()
            grid = torch.stack(torch.meshgrid(torch.arange(height), torch.arange(width), indexing="ij")[::-1], 2)
            centres = (2 * rows[..., :2] - 0.5 + grid) * stride
            sizes = (2 * rows[..., 2:4]) ** 2 * anchors.view(1, 3, 1, 1, 2) * stride
            levels.append(torch.cat([centres, sizes, rows[..., 4:]], 4).view(batch, -1, 5 + self.nc))
        return torch.cat(levels, 1)


def last_layers(model: nn.Module) -> list[list[nn.Module]]:
    """For each level, the convolutions whose outputs are its logits."""
    head = model.model[-1]
    if isinstance(head, Detect):
        return [[conv] for conv in head.m]
    branches = (head.one2one_cv2, head.one2one_cv3) if head.end2end else (head.cv2, head.cv3)
    return [[box[-1], classes[-1]] for box, classes in zip(*branches)]


def logits(model: nn.Module, pictures: Tensor) -> list[Tensor]:
    seen: dict[nn.Module, Tensor] = {}
    levels = last_layers(model)
    hooks = [conv.register_forward_hook(lambda m, _, y: seen.update({m: y})) for level in levels for conv in level]
    model(pictures)
    for hook in hooks:
        hook.remove()
    return [torch.cat([seen[conv] for conv in level], 1) for level in levels]


@torch.no_grad()
def calibrate(model: nn.Module) -> None:
    """Fits the normalisations to the test picture, and gives the logits a known spread."""
    for norm in (module for module in model.modules() if isinstance(module, nn.BatchNorm2d)):
        norm.momentum = 1.0
        norm.weight.uniform_(0.3, 0.6)
        norm.bias.normal_(0.3, 0.2)
    pictures = torch.cat([WINDOW, WINDOW.flip(3), WINDOW.flip(2), 1 - WINDOW, torch.full_like(WINDOW, 114 / 255)])
    for level, maps in zip(last_layers(model), logits(model.train(), pictures)):
        for conv, values in zip(level, maps.split([conv.out_channels for conv in level], 1)):
            centre = torch.full_like(conv.bias, -3.5 if conv.out_channels == len(NAMES) else 0)
            if conv.out_channels == 4:
                centre += 4
            elif conv.out_channels == 64:
                centre -= torch.arange(64) % 16 / 2
            elif len(level) == 1:
                centre[4 :: 5 + len(NAMES)] = -3
            gain = 1 / values.std((0, 2, 3))
            conv.weight *= gain.view(-1, 1, 1, 1)
            conv.bias.copy_((conv.bias - values.mean((0, 2, 3))) * gain + centre)
    model.eval()


def checkpoint(folder: Path, design: str, anchored: bool = False) -> tuple[Path, nn.Module]:
    """Saves a model in float16, as in mid-training, and returns it as it would be loaded."""
    torch.manual_seed(1)
    model = DetectionModel(TINY if design == "tiny" else f"{design}.yaml", nc=len(NAMES), verbose=False)
    model.names = NAMES
    if anchored:
        model.model[-1] = Detect(model.model[-1])
    calibrate(model)
    file = folder / f"{design}.pt"
    nn.Module._apply(model, lambda values: values.half() if values.is_floating_point() else values)
    torch.save({"model": None, "ema": model, "train_args": {"imgsz": 192 if anchored else SIDE}}, file)
    nn.Module._apply(model, lambda values: values.float() if values.is_floating_point() else values)
    return file, model


def record_maps(file: Path, model: nn.Module) -> None:
    """The logits, and the picture's gradient for a seeded weighting of them."""
    picture = WINDOW.clone().requires_grad_()
    maps = logits(model, picture)
    fixture.write_maps(file, "raw", (each.detach().numpy() for each in maps))
    if not getattr(model.model[-1], "end2end", False):  # Those heads detach their inputs.
        weights = [torch.randn_like(each) for each in maps]
        fixture.write_maps(file, "weighting", (each.numpy() for each in weights))
        fixture.write_maps(file, "gradient", [torch.autograd.grad(maps, picture, weights)[0].numpy()])


def record_boxes(file: Path) -> None:
    """Never name the file like a YOLOv5 release: Ultralytics would download another in its place."""
    found = YOLO(file, task="detect").predict(fixture.frame()[..., ::-1].copy(), imgsz=SIDE)[0].boxes
    fixture.write_detections(file, found.xyxy, found.conf, (NAMES[int(each)] for each in found.cls))


def export(source: Path, name: str, **settings: bool) -> Path:
    file = Path(YOLO(source).export(format="onnx", imgsz=SIDE, simplify=False, **settings))
    file = file.rename(source.with_name(name))
    record_boxes(file)
    return file


def anchored_p6(folder: Path) -> None:
    file, model = checkpoint(folder, "yolov5n-p6", anchored=True)
    exported = folder / "yolov5n-p6-dynamic.onnx"
    torch.onnx.export(
        model, (WINDOW,), exported, dynamo=False, opset_version=12, input_names=["images"],
        dynamic_axes={"images": {0: "batch", 2: "height", 3: "width"}},
    )
    boxed = LetterBox(192, auto=True, stride=64)(image=fixture.frame())
    with torch.no_grad():
        rows = model(torch.from_numpy(boxed).permute(2, 0, 1)[None] / 255)[0]
    scores, labels = (rows[:, 4:5] * rows[:, 5:]).max(1)
    boxes, scores, labels = (each[scores > 0.25] for each in (xywh2xyxy(rows[:, :4]), scores, labels))
    kept = torchvision.ops.batched_nms(boxes + 1e3, scores, labels, 0.45)
    boxes = scale_boxes(boxed.shape[:2], boxes[kept], fixture.frame().shape[:2])
    fixture.write_detections(file, boxes, scores[kept], (NAMES[int(each)] for each in labels[kept]))
    for each in (file, exported):
        record_maps(each, model)


def main(folder: Path) -> None:
    fixture.write_pictures(folder)
    for design, dynamic in (("yolov8n", True), ("yolo11n", False), ("tiny", True)):
        file, model = checkpoint(folder, design)
        record_boxes(file)
        record_maps(file, model)
        record_maps(export(file, f"{design}-export.onnx", dynamic=dynamic), model)
    export(folder / "yolov8n.pt", "yolov8n-nms.onnx", nms=True)
    quantised = folder / "yolov8n-int8.onnx"
    quantize_dynamic(folder / "yolov8n-export.onnx", quantised, weight_type=QuantType.QUInt8)
    record_boxes(quantised)
    for design in ("yolov10n", "yolo26n"):
        file, model = checkpoint(folder, design)
        record_boxes(file)
        record_maps(file, model)
    export(file, "yolo26n-export.onnx")
    anchored_p6(folder)
    torch.save(model.state_dict(), folder / "state-dict.pt")
    torch.save({"model": YOLO("yolov8n-cls.yaml").model}, folder / "classifier.pt")
    torch.save({"model": YOLO("yolov8n-seg.yaml").model}, folder / "segmenter.pt")
    unknown = copy.deepcopy(model)
    unknown.model[0].act = nn.GELU()
    torch.save({"model": unknown}, folder / "gelu.pt")


if __name__ == "__main__":
    torch.set_num_threads(1)
    main(Path(sys.argv[1]))
