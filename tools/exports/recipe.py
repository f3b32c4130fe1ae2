"""How a network is made, exported and judged."""
# mypy: disable-error-code="import-not-found"

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy
import torch
from torch import Tensor, nn


def calibrated(network: nn.Module, shape: tuple[int, ...]) -> nn.Module:
    """With the statistics that they start with, batch norms let the signal die out, and any result would agree."""
    network.eval()
    for module in network.modules():
        if isinstance(module, nn.BatchNorm2d):
            module.train().momentum = 1.0
            nn.init.uniform_(module.weight, 0.3, 0.7)
            nn.init.uniform_(module.bias, 0.0, 0.5)
    with torch.no_grad():
        network(torch.randn(4, *shape[1:]))
    return network.eval()


def spread(network: nn.Module, shape: tuple[int, ...], wishes: dict[nn.Module, tuple[Tensor | float, float]]) -> None:
    """Gives each channel of these convolutions or linear layers a mean and a deviation, as training would."""

    def adjust(layer: nn.Module, inputs: tuple[Tensor, ...], result: Tensor) -> Tensor:
        mean, deviation = wishes[layer]
        channels = result.movedim(1 if isinstance(layer, nn.Conv2d) else -1, 0).flatten(1)
        factor = deviation / channels.std(1)
        layer.weight *= factor.view(-1, *[1] * (layer.weight.dim() - 1))
        layer.bias.copy_((layer.bias - channels.mean(1)) * factor + mean)
        return layer.forward(*inputs)

    hooks = [layer.register_forward_hook(adjust) for layer in wishes]
    with torch.no_grad():
        network(torch.randn(4, *shape[1:]))
    for hook in hooks:
        hook.remove()


@dataclass
class Recipe:
    make: Callable[[], nn.Module]
    shape: tuple[int, ...] = (1, 3, 224, 224)
    trained: bool = False
    #: The hardware engine's rounding moves its result past the bound, unless the blob is rescaled.
    drifts: bool = False
    #: For a detector that ranks: its outputs as a row for each detection, scaled so that 0.03 is a plain error.
    rows: Callable[[list[numpy.ndarray]], numpy.ndarray] | None = None
    #: What makes an untrained network's results plausible.
    finish: Callable[[nn.Module, tuple[int, ...]], None] | None = None

    def build(self) -> nn.Module:
        torch.manual_seed(0)
        network = self.make().eval() if self.trained else calibrated(self.make(), self.shape)
        if self.finish:
            self.finish(network, self.shape)
        return network

    def export(self, path: Path, options: argparse.Namespace) -> None:
        torch.onnx.export(
            self.build(),
            (torch.randn(2 if options.batch else 1, *self.shape[1:]),),
            path,
            input_names=["input"],
            opset_version=options.opset,
            dynamo=options.dynamo,
            dynamic_axes={"input": {0: "batch"}} if options.batch else None,
            verbose=False,
        )
