"""Detectors with the tails that their own exporters write. None is trained, and nothing is fetched for them."""
# mypy: disable-error-code="import-not-found, misc"

import argparse
from dataclasses import dataclass, field
from pathlib import Path

import numpy
import torch
import ultralytics.engine.exporter
from recipe import Recipe, spread
from torch import Tensor, nn
from torchvision.models import detection

SIDE = 160


@dataclass
class Ultralytics(Recipe):
    arguments: dict[str, bool] = field(default_factory=dict)

    def export(self, path: Path, options: argparse.Namespace) -> None:
        network = self.build()
        network.pt_path = path.with_suffix(".pt")
        settings = {"format": "onnx", "imgsz": SIDE, "opset": options.opset, "dynamic": bool(options.batch)}
        exporter = ultralytics.engine.exporter.Exporter(
            overrides=settings | {"batch": options.batch or 1} | self.arguments
        )
        exporter(model=network)


def finish_yolo(network: nn.Module, shape: tuple[int, ...]) -> None:
    head = network.model[-1]
    # Boxes of several cells, so that neighbours overlap. They are of the last two classes, which a suppression moves
    # farthest.
    sides = (-0.15 * torch.arange(16.0)).repeat(4)
    classes = torch.tensor([-9.0] * (head.nc - 2) + [-2.5] * 2)
    wishes = {"cv2": (sides, 0.5), "cv3": (classes, 1.3), "cv4": (0.0, 1.0)}
    for prefix in ("", "one2one_"):
        for name, wish in wishes.items():
            if branches := getattr(head, prefix + name, None):
                spread(network, shape, {branch[-1]: wish for branch in branches})


def finish_detr(network: nn.Module, shape: tuple[int, ...]) -> None:
    """These start as zeros, which would keep the boxes and the places that are sampled from depending on the input."""
    head = network.model[-1]
    for boxes in (head.enc_bbox_head, *head.dec_bbox_head):
        nn.init.normal_(boxes.layers[-1].weight, std=0.05)
    for layer in head.decoder.layers:
        nn.init.normal_(layer.cross_attn.sampling_offsets.weight, std=0.02)
        nn.init.normal_(layer.cross_attn.attention_weights.weight, std=0.02)
    spread(network, shape, {head.dec_score_head[-1]: (-5.0, 1.3)})


def table(boxes: numpy.ndarray, scores: numpy.ndarray, classes: numpy.ndarray) -> numpy.ndarray:
    return numpy.column_stack([boxes, scores, classes])[scores > 0]


def padded_rows(outputs: list[numpy.ndarray], side: int = SIDE) -> numpy.ndarray:
    rows = outputs[0].reshape(-1, outputs[0].shape[-1])
    return table(rows[:, :4] / side, rows[:, 4], rows[:, 5])


def yolo(config: str, **arguments: bool) -> Ultralytics:
    """With either value of `nms`, the export ranks its detections."""
    return Ultralytics(
        lambda: ultralytics.YOLO(config).model,
        (1, 3, SIDE, SIDE),
        drifts=True,
        rows=padded_rows if arguments else None,
        finish=finish_yolo,
        arguments=arguments,
    )


class FirstImage(nn.Module):
    """torchvision's detectors give a dictionary for each image."""

    def __init__(self, detector: nn.Module) -> None:
        super().__init__()
        self.detector = detector

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        found = self.detector(x)[0]
        return found["boxes"], found["scores"], found["labels"]


def ssdlite() -> nn.Module:
    return FirstImage(
        detection.ssdlite320_mobilenet_v3_large(
            weights_backbone=None, num_classes=21, score_thresh=0.2, topk_candidates=50, detections_per_img=100
        )
    )


def finish_ssdlite(network: nn.Module, shape: tuple[int, ...]) -> None:
    head = network.detector.head
    background = torch.tensor([6.0] + [0.0] * 20).repeat(6)
    wishes = {block[-1]: (background, 1.3) for block in head.classification_head.module_list}
    spread(network, shape, wishes | {block[-1]: (0.0, 0.7) for block in head.regression_head.module_list})


DETECTORS = {
    "yolo11n-obb": yolo("yolo11n-obb.yaml"),
    "yolov8n-nms": yolo("yolov8n.yaml", nms=True),
    "yolov10n": yolo("yolov10n.yaml", nms=False),
    "rt-detr": Ultralytics(
        lambda: ultralytics.RTDETR("rtdetr-l.yaml").model,
        (1, 3, SIDE, SIDE),
        drifts=True,
        rows=lambda outputs: padded_rows(outputs, 1),
        finish=finish_detr,
    ),
    "ssdlite": Recipe(
        ssdlite,
        (1, 3, 320, 320),
        drifts=True,
        rows=lambda outputs: table(outputs[0] / 320, *outputs[1:]),
        finish=finish_ssdlite,
    ),
}
