"""Runs a file on Stagescope's reference, and its blob on the simulator, and says how far they are from ONNX Runtime."""
# mypy: disable-error-code="import-not-found"

import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy

Outputs = list[numpy.ndarray]
Rows = Callable[[Outputs], numpy.ndarray]
BOUNDS = {"reference": 0.001, "nearest": 0.03, "chip": 0.05}
#: In FP16, scores that are nearly equal change places, and so a few detections differ.
SHARE_OF_ROWS = {"reference": 1.0, "nearest": 0.9, "chip": 0.9}
FEWEST_ROWS = 10


@dataclass
class Trial:
    program: Path
    #: An .npz file.
    inputs: Path
    outputs: list[str]
    options: list[str]
    #: Another, on which the blob for the chip's arithmetic is rescaled.
    ranges: Path | None

    def stagescope(self, *arguments: str | Path) -> None:
        subprocess.run([self.program, *arguments], check=True, capture_output=True, text=True)

    def run(self, path: Path, *arguments: str) -> Outputs:
        result = self.inputs.with_suffix(".result.npz")
        self.stagescope("run", path, *arguments, "--input", self.inputs, "-o", result)
        with numpy.load(result) as tensors:
            return [tensors[name] for name in self.outputs]

    def results(self, model: Path) -> dict[str, Outputs]:
        blob = Path(f"{model}.blob")
        compiling: list[str | Path] = ["compile", model, *self.options, "--no-verify", "-o", blob]
        self.stagescope(*compiling)
        results = {
            "reference": self.run(model, *self.options, "--on", "reference"),
            "nearest": self.run(blob, "--arithmetic", "nearest"),
        }
        if self.ranges:
            self.stagescope(*compiling, "--rescale", "--input", self.ranges)
        return results | {"chip": self.run(blob, "--arithmetic", "chip")}


def error_of(actual: Outputs, expected: Outputs, rows: Rows | None, share: float = 1.0) -> float:
    """The largest relative L2 error of an output, or how near that share of detections is to one of the other side."""
    if rows is None:
        errors = [
            numpy.linalg.norm(got.reshape(wanted.shape).astype(float) - wanted) / numpy.linalg.norm(wanted)
            for got, wanted in zip(actual, expected, strict=True)
        ]
        return float(numpy.max(errors))
    got, wanted = rows(actual), rows(expected)
    if min(len(got), len(wanted)) < FEWEST_ROWS or abs(len(got) - len(wanted)) > (1 - share) * len(wanted):
        return numpy.inf
    distances = numpy.abs(got[:, None] - wanted[None]).max(2)
    return float(numpy.max([numpy.quantile(distances.min(side), share, method="higher") for side in (0, 1)]))
