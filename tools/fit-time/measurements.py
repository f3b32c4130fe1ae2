"""Reads the published measurements, and has Stagescope say what work each timed network is."""

import csv
import json
import math
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# Networks that share a backbone or a head are left out of a fit together. The first word that a name holds counts.
FAMILIES = {
    "inception": "Inception",
    "googlenet": "Inception",
    "resnet": "ResNet",
    "vgg": "VGG",
    "ssd300": "VGG",
    "ssd512": "VGG",
    "yolo": "YOLO",
    "efficientnet": "EfficientNet",
    "deeplab": "DeepLab",
    "mobile": "MobileNet",
    "detection-adas": "ADAS detectors",
    "detector-adas": "ADAS detectors",
    "face-detection-retail": "retail face detectors",
}
LAYER_FLAGS = ["-ip", "U8", "-op", "FP32"]


def family_of(model: str) -> str:
    return next((family for word, family in FAMILIES.items() if word in model), model)


@dataclass(frozen=True)
class LayerTime:
    model: str
    layer: str
    microseconds: float


@dataclass(frozen=True)
class Throughput:
    model: str
    fps: float


@dataclass(frozen=True)
class RoundTrip:
    """A network of one small stage, whose time is that of USB and the host."""

    transferred_bytes: int
    microseconds: float


@dataclass(frozen=True)
class Measurements:
    layers: list[LayerTime]
    throughputs: list[Throughput]
    round_trips: list[RoundTrip]
    # By model: what `profile --json --work` gives.
    profiles: dict[str, Any]


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def profile_of(program: Path, model: Path, flags: list[str], cache: Path | None) -> Any:
    kept = cache / f"{model.stem}.json" if cache else None
    if kept and kept.exists():
        return json.loads(kept.read_bytes())
    # The measurements were made with Intel's blobs.
    command = [str(program), "profile", str(model), *flags, "--as-intel", "--json", "--work"]
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(command)} failed:\n{done.stderr.decode(errors='replace')}")
    if kept:
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(done.stdout)
    return json.loads(done.stdout)


def read(folder: Path, program: Path, cache: Path | None) -> Measurements:
    layers = [
        LayerTime(row["model"], row["layer"], float(row["microseconds"])) for row in rows_of(folder / "layers.tsv")
    ]
    throughputs = rows_of(folder / "throughput.tsv")
    flags = {layer.model: LAYER_FLAGS for layer in layers} | {row["model"]: row["flags"].split() for row in throughputs}
    # Their input and their output are FP32, and of one size.
    round_trips = [
        RoundTrip(8 * math.prod(map(int, row["input"].split("x"))), 1000 * float(row["value"]))
        for row in rows_of(folder / "latency.tsv")
        if row["model"].startswith("single ")
    ]
    return Measurements(
        layers,
        [Throughput(row["model"], float(row["fps"])) for row in throughputs],
        round_trips,
        {name: profile_of(program, folder / "xml" / f"{name}.xml", words, cache) for name, words in flags.items()},
    )
