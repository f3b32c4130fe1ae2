"""The networks that compare.py exports."""
# mypy: disable-error-code="import-not-found, misc"

import timm
import torch
import torchvision
from detectors import DETECTORS
from recipe import Recipe
from torch import Tensor, nn
from torch.nn import functional

# PyTorch cannot export its own attention before opset 14.
timm.layers.set_fused_attn(False)


def convolution(inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False), nn.BatchNorm2d(outputs), nn.SiLU()
    )


class SplitBlock(nn.Module):
    """Half of the channels pass a residual block, and all the parts are joined."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        half = outputs // 2
        self.first = convolution(inputs, outputs)
        self.inner = nn.Sequential(convolution(half, half, 3), convolution(half, half, 3))
        self.last = convolution(3 * half, outputs)

    def forward(self, x: Tensor) -> Tensor:
        left, right = self.first(x).chunk(2, 1)
        return self.last(torch.cat([left, right, right + self.inner(right)], 1))


class Detector(nn.Module):
    """In the style of YOLOv8: three scales, a distribution for each side of a box, and the decoding in the graph."""

    BINS = 16
    CLASSES = 20

    def __init__(self) -> None:
        super().__init__()
        stem = nn.Sequential(convolution(3, 16, 3, 2), convolution(16, 32, 3, 2), SplitBlock(32, 32))
        self.levels = nn.ModuleList(
            nn.Sequential(stem if width == 32 else nn.Identity(), convolution(width, 64, 3, 2), SplitBlock(64, 64))
            for width in (32, 64, 64)
        )
        self.pyramid = convolution(4 * 64, 64)
        self.necks = nn.ModuleList(SplitBlock(128, 64) for _ in range(2))
        self.heads = nn.ModuleList(
            nn.Sequential(convolution(64, 64, 3), nn.Conv2d(64, 4 * self.BINS + self.CLASSES, 1)) for _ in range(3)
        )
        self.expectation = nn.Conv2d(self.BINS, 1, 1, bias=False)
        self.expectation.weight.data = torch.arange(float(self.BINS)).view(1, -1, 1, 1)

    def features(self, x: Tensor) -> list[Tensor]:
        maps = [x := level(x) for level in self.levels]
        pools = [x] + [x := functional.max_pool2d(x, 5, 1, 2) for _ in range(3)]
        maps[2] = self.pyramid(torch.cat(pools, 1))
        for level in (1, 0):
            larger = functional.interpolate(maps[level + 1], scale_factor=2.0)
            maps[level] = self.necks[level](torch.cat([larger, maps[level]], 1))
        return maps

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        maps = [head(features) for head, features in zip(self.heads, self.features(x))]
        centres, strides = [], []
        for stride, features in zip((8, 16, 32), maps):
            height, width = features.shape[2:]
            rows, columns = torch.meshgrid(torch.arange(height) + 0.5, torch.arange(width) + 0.5, indexing="ij")
            centres.append(torch.stack((columns, rows)).view(2, -1))
            strides.append(torch.full((1, height * width), float(stride)))
        sides, scores = torch.cat([each.flatten(2) for each in maps], 2).split((4 * self.BINS, self.CLASSES), 1)
        batch, _, count = sides.shape
        distances = self.expectation(sides.view(batch, 4, self.BINS, count).transpose(2, 1).softmax(1))
        before, after = distances.view(batch, 4, count).chunk(2, 1)
        first, last = torch.cat(centres, 1) - before, torch.cat(centres, 1) + after
        # Apart, so that the large numbers of the boxes do not hide an error in the scores.
        return torch.cat(((first + last) / 2, last - first), 1) * torch.cat(strides, 1), scores.sigmoid()


class UNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList([convolution(3, 8, 3), convolution(8, 16, 3), convolution(16, 32, 3)])
        self.spread = nn.ConvTranspose2d(32, 16, 2, 2)
        self.middle = nn.Sequential(nn.Conv2d(32, 16, 3, padding=1), nn.GroupNorm(4, 16), nn.Mish())
        self.last = nn.Sequential(
            nn.ReflectionPad2d(1), nn.Conv2d(24, 8, 3), nn.InstanceNorm2d(8), nn.ConvTranspose2d(8, 4, 3, 2, 1, 1)
        )

    def forward(self, x: Tensor) -> Tensor:
        fine = self.down[0](x)
        medium = self.down[1](functional.max_pool2d(fine, 2))
        coarse = self.down[2](functional.avg_pool2d(medium, 3, 2, 1, count_include_pad=False))
        x = self.middle(torch.cat([self.spread(coarse), medium], 1))
        return self.last(torch.cat([functional.interpolate(x, fine.shape[2:], mode="bilinear"), fine], 1))


class Recurrent(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.lstm = nn.LSTM(12, 16, num_layers=2, batch_first=True, bidirectional=True)
        self.gru = nn.GRU(32, 8, batch_first=True)

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        steps, (hidden, cell) = self.lstm(x)
        return self.gru(steps)[0], hidden, cell


class Flow(nn.Module):
    """RAFT-small with three updates. The two frames are the halves of the channels."""

    def __init__(self) -> None:
        super().__init__()
        self.raft = torchvision.models.optical_flow.raft_small()

    def forward(self, x: Tensor) -> Tensor:
        return self.raft(x[:, :3], x[:, 3:], num_flow_updates=3)[-1]


def dinov2() -> nn.Module:
    """With the factors of 0.00001 that its blocks start with, they would not reach the result."""
    return timm.create_model("vit_small_patch14_dinov2", img_size=112, init_values=0.5, global_pool="")


def published(name: str) -> Recipe:
    return Recipe(lambda: timm.create_model(f"hf-hub:timm/{name}", pretrained=True), trained=True)


RECIPES = {
    "resnet18": published("resnet18.a1_in1k"),
    "resnet50": published("resnet50.a1_in1k"),
    "mobilenet-v3": Recipe(torchvision.models.mobilenet_v3_large, drifts=True),
    "efficientnet-b0": Recipe(torchvision.models.efficientnet_b0, drifts=True),
    "detector": Recipe(Detector, (1, 3, 256, 320)),
    "u-net": Recipe(UNet, (1, 3, 64, 96)),
    "shufflenet": Recipe(torchvision.models.shufflenet_v2_x0_5),
    "transformer": Recipe(
        lambda: timm.create_model("vit_tiny_patch16_224", img_size=96, depth=2, num_classes=10), (1, 3, 96, 96)
    ),
    "recurrent": Recipe(Recurrent, (1, 7, 12), drifts=True),
    "raft-small": Recipe(Flow, (1, 6, 128, 128), drifts=True),
    "dinov2": Recipe(dinov2, (1, 3, 112, 112)),
} | DETECTORS
