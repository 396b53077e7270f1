"""The graph that `Export` wrote, as a PyTorch module."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

Fields = dict[str, Any]

ACTIVATIONS = {
    "identity": lambda x: x,
    "relu": F.relu,
    "relu6": F.relu6,
    "silu": F.silu,
    "mish": F.mish,
    "hard_swish": F.hardswish,
    "sigmoid": torch.sigmoid,
    "tanh": torch.tanh,
}


def activate(activation: Fields, x: Tensor) -> Tensor:
    kind = activation["kind"]
    return F.leaky_relu(x, activation["slope"]) if kind == "leaky_relu" else ACTIVATIONS[kind](x)


def padded(x: Tensor, window: Fields, fill: float) -> tuple[Tensor, int]:
    """The map, and the padding that is left to the operator."""
    before, after = window["pad_before"], window["pad_after"]
    return (x, before) if before == after else (F.pad(x, (before, after, before, after), value=fill), 0)


def attend(node: Fields, x: Tensor) -> Tensor:
    sizes = [node["key_size"], node["key_size"], node["value_size"]]
    query, key, value = x.flatten(2).unflatten(1, (node["heads"], -1)).transpose(2, 3).split(sizes, 3)
    return F.scaled_dot_product_attention(query, key, value).transpose(2, 3).reshape(len(x), -1, *x.shape[2:])


class Network(torch.nn.Module):
    def __init__(self, folder: Path, dtype: torch.dtype) -> None:
        super().__init__()
        self.model: Fields = json.loads((folder / "model.json").read_text())
        self.dtype = dtype
        self.weights: dict[int, tuple[Tensor, Tensor]] = {}
        nodes = self.model["nodes"]
        self.last_reader = {source: number for number, node in enumerate(nodes) for source in node["inputs"]}
        rest = torch.from_numpy(np.fromfile(folder / "weights.bin", "<f4")).to(dtype)
        for number, node in enumerate(nodes):
            if node["type"] == "Conv":
                side, outputs = node["window"]["size"], node["channels"]
                shape = torch.Size((outputs, nodes[node["inputs"][0]]["channels"] // node["groups"], side, side))
                kernel, bias, rest = rest.split([shape.numel(), outputs, len(rest) - shape.numel() - outputs])
                self.weights[number] = kernel.view(shape).clone(memory_format=torch.channels_last), bias.clone()

    def forward(self, pictures: Tensor) -> list[Tensor]:
        maps = {0: pictures.to(self.dtype, memory_format=torch.channels_last)}
        for number, node in list(enumerate(self.model["nodes"]))[1:]:
            maps[number] = self.compute(number, node, [maps[source] for source in node["inputs"]])
            for source in set(node["inputs"]) - set(self.model["outputs"]):
                if self.last_reader[source] == number:
                    del maps[source]
        return [maps[output] for output in self.model["outputs"]]

    def compute(self, number: int, node: Fields, inputs: list[Tensor]) -> Tensor:
        x = inputs[0]
        match node["type"]:
            case "Conv":
                x, padding = padded(x, node["window"], 0)
                x = F.conv2d(x, *self.weights[number], node["window"]["stride"], padding, 1, node["groups"])
                return activate(node["activation"], x)
            case "MaxPool":
                x, padding = padded(x, node["window"], float("-inf"))
                return F.max_pool2d(x, node["window"]["size"], node["window"]["stride"], padding)
            case "Activate":
                return activate(node["activation"], x)
            case "Add":
                return x + inputs[1]
            case "Multiply":
                return x * inputs[1]
            case "Concat":
                return torch.cat(inputs, 1)
            case "Slice":
                return x[:, node["from"] : node["to"]]
            case "GlobalAverage":
                return x.mean((2, 3), keepdim=True)
            case "Upsample":
                return F.interpolate(x, scale_factor=float(node["factor"]))
        return attend(node, x)
