"""A YOLOv5 in miniature: the same blocks, head and ONNX layout, with a fifteenth of YOLOv5s's weights."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional as F

INPUT_WIDTH, INPUT_HEIGHT = 640, 384
STRIDES = (8, 16, 32)
ANCHORS = (((16, 14), (24, 22), (28, 38)), ((44, 42), (52, 72), (78, 72)), ((96, 118), (140, 130), (200, 180)))


class Conv(nn.Sequential):
    def __init__(self, inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> None:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
        super().__init__(convolution, nn.BatchNorm2d(outputs, eps=1e-3, momentum=0.03), nn.SiLU())


class C3(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        half = outputs // 2
        self.main, self.bypass, self.merge = Conv(inputs, half), Conv(inputs, half), Conv(outputs, outputs)
        self.bottleneck = nn.Sequential(Conv(half, half), Conv(half, half, 3))

    def forward(self, x: Tensor) -> Tensor:
        main = self.main(x)
        return self.merge(torch.cat([main + self.bottleneck(main), self.bypass(x)], 1))


class SPPF(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.narrow, self.merge = Conv(channels, channels // 2), Conv(2 * channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        pooled = [self.narrow(x)]
        for _ in range(3):
            pooled.append(F.max_pool2d(pooled[-1], 5, 1, 2))
        return self.merge(torch.cat(pooled, 1))


class Network(nn.Module):
    """Gives each stride's logits as (image, anchor, row, column, x y w h objectness classes...)."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        self.fields = 5 + classes
        self.to8 = nn.Sequential(Conv(3, 16, 3, 2), Conv(16, 32, 3, 2), Conv(32, 64, 3, 2), C3(64, 64))
        self.to16 = nn.Sequential(Conv(64, 64, 3, 2), C3(64, 64))
        self.to32 = nn.Sequential(Conv(64, 96, 3, 2), C3(96, 96), SPPF(96), Conv(96, 64))
        self.up16, self.up8 = nn.Sequential(C3(128, 64), Conv(64, 32)), C3(96, 64)
        self.down16, self.out16 = Conv(64, 64, 3, 2), C3(96, 64)
        self.down32, self.out32 = Conv(64, 64, 3, 2), C3(128, 96)
        self.heads = nn.ModuleList(nn.Conv2d(channels, 3 * self.fields, 1) for channels in (64, 64, 96))
        for head in self.heads:
            head.bias.data.view(3, -1)[:, 4] = -5  # Nearly every cell is empty.

    def forward(self, images: Tensor) -> list[Tensor]:
        at8 = self.to8(images)
        at16 = self.to16(at8)
        at32 = self.to32(at16)
        at16 = self.up16(torch.cat([F.interpolate(at32, scale_factor=2.0), at16], 1))
        at8 = self.up8(torch.cat([F.interpolate(at16, scale_factor=2.0), at8], 1))
        at16 = self.out16(torch.cat([self.down16(at8), at16], 1))
        at32 = self.out32(torch.cat([self.down32(at16), at32], 1))
        maps = [head(x) for head, x in zip(self.heads, (at8, at16, at32))]
        return [x.reshape(-1, 3, self.fields, int(x.shape[2]), int(x.shape[3])).permute(0, 1, 3, 4, 2) for x in maps]


class Decoded(nn.Module):
    """The network followed by box decoding, as in YOLOv5's exports."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network
        self.grids, self.anchors = [], []
        for stride, anchors in zip(STRIDES, ANCHORS):
            rows, columns = torch.arange(INPUT_HEIGHT // stride), torch.arange(INPUT_WIDTH // stride)
            cells = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), 2).expand(1, 3, -1, -1, -1)
            self.grids.append(cells - 0.5)
            self.anchors.append(torch.tensor(anchors).float().view(1, 3, 1, 1, 2).expand_as(cells).clone())

    def forward(self, images: Tensor) -> Tensor:
        rows = []
        for logits, stride, grid, anchors in zip(self.network(images), STRIDES, self.grids, self.anchors):
            centre, size, scores = logits.sigmoid().split((2, 2, self.network.fields - 4), 4)
            decoded = torch.cat([(centre * 2 + grid) * stride, (size * 2) ** 2 * anchors, scores], 4)
            rows.append(decoded.view(1, -1, self.network.fields))
        return torch.cat(rows, 1)


def export(network: Network, names: list[str], file: Path) -> None:
    example = (torch.zeros(1, 3, INPUT_HEIGHT, INPUT_WIDTH),)
    torch.onnx.export(
        Decoded(network).eval(),
        example,
        file,
        input_names=["images"],
        output_names=["output0"],
        opset_version=17,
        dynamo=False,
    )
    model = onnx.load(file)
    onnx.helper.set_model_props(model, {"stride": str(max(STRIDES)), "names": str(dict(enumerate(names)))})
    onnx.save(model, file)
