"""Compiles random networks as ONNX, IR 11 and IR 10, and holds each simulated blob against ONNX Runtime."""
# mypy: disable-error-code="import-not-found"

import argparse
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import numpy
import onnx
from converter import OpenVino
from drawing import Network, Tensors, session_of
from recipes import RECIPES

ROOT = Path(__file__).resolve().parents[2]
BOUND = 0.03
ROUNDED_RUNS = 12
OUTCOMES = ("right", "rounding explains it", "converted wrongly", "not converted", "refused", "wrong")


def error_of(actual: numpy.ndarray, expected: numpy.ndarray) -> float:
    """Relative, but integers must be equal."""
    if actual.size != expected.size:
        return float("inf")
    difference = actual.astype(numpy.float64).ravel() - expected.ravel()
    if expected.dtype == numpy.int64:
        return float("inf") if difference.any() else 0
    return float(numpy.nan_to_num(numpy.linalg.norm(difference) / numpy.linalg.norm(expected), nan=numpy.inf))


def rounding_explains(network: Network, output: str, expected: numpy.ndarray) -> bool:
    return any(error_of(network.rounded_run(turn)[output], expected) > BOUND / 2 for turn in range(ROUNDED_RUNS))


def blob_names(model: Path) -> dict[str, str]:
    """By tensor name. In an IR, an input or an output is called after the layer that gives it."""
    names = {}
    for layer in ElementTree.parse(model).iter("layer") if model.suffix == ".xml" else []:
        ports = layer.findall("output/port")
        for index, port in enumerate(ports):
            for name in port.get("names", "").split(","):
                names[name] = layer.attrib["name"] + (f".{index}" if len(ports) > 1 else "")
    return names


class Trial:
    """One network in all its formats."""

    def __init__(self, seed: int, options: argparse.Namespace, openvino: OpenVino | None) -> None:
        self.program, self.openvino = options.program, openvino
        self.network = Network(seed, RECIPES)
        self.folder = options.folder / str(seed)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.model = self.folder / "model.onnx"
        model = self.network.model()
        onnx.save(model, self.model)
        self.expected = dict(zip(self.network.outputs, session_of(model).run(None, self.network.inputs)))
        numpy.savez(self.folder / "cpu.npz", **self.expected)
        self.results: dict[bytes, Tensors] = {}

    def stagescope(self, *arguments: str | Path) -> str:
        """Gives its complaint, if it fails."""
        done = subprocess.run([self.program, *arguments], capture_output=True, text=True, timeout=300)
        errors = [line for line in done.stderr.splitlines() if line.startswith("error")]
        return f"status {done.returncode}: {' '.join(errors)}" if done.returncode else ""

    def outputs_off(self, actual: Tensors, model: Path) -> dict[str, float]:
        names = blob_names(model)
        errors = {
            name: error_of(actual.get(names.get(name, name), actual.get(name, numpy.empty(0))), values)
            for name, values in self.expected.items()
        }
        return {name: error for name, error in errors.items() if error > BOUND}

    def judge(self, model: Path) -> tuple[str, str]:
        """Gives the outcome, and what there is to say about it."""
        blob, result = model.with_suffix(".blob"), model.with_suffix(".result.npz")
        given, names = model.with_suffix(".input.npz"), blob_names(model)
        arrays = {names.get(name, name): values for name, values in self.network.inputs.items()}
        numpy.savez(given, **arrays)  # type: ignore[arg-type]
        if complaint := self.stagescope("compile", model, "-o", blob):
            return "refused", complaint
        if (key := blob.read_bytes()) not in self.results:
            run = ["run", "--on", "simulator", "--arithmetic", "nearest"]
            if complaint := self.stagescope(*run, blob, "--input", given, "-o", result):
                return "wrong", complaint
            self.results[key] = dict(numpy.load(result))
        if not (off := self.outputs_off(self.results[key], model)):
            return "right", ""
        unexplained = {name for name in off if not rounding_explains(self.network, name, self.expected[name])}
        if not unexplained:
            return "rounding explains it", ""
        theirs = self.openvino.run(self.folder) if self.openvino and model != self.model else None
        if theirs and unexplained <= self.outputs_off(theirs, model).keys():
            return "converted wrongly", ""
        return "wrong", ", ".join(f"{name} is {error:.1%} off" for name, error in off.items())

    def outcomes(self) -> dict[str, tuple[str, str]]:
        outcomes = {"ONNX": self.judge(self.model)}
        try:
            irs = self.openvino.write_irs(self.model) if self.openvino else {}
        except RuntimeError:
            return outcomes | dict.fromkeys(["IR 11", "IR 10"], ("not converted", ""))
        return outcomes | {form: self.judge(model) for form, model in irs.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seeds", type=int, nargs="+", help="these seeds, in place of --first and --count")
    parser.add_argument("--folder", type=Path, default=ROOT / "build/random-networks", help="keeps those that fail")
    parser.add_argument("--program", type=Path, default=ROOT / "build/bin/stagescope-cli")
    parser.add_argument("--openvino", type=Path, help="the script that converts; without it, only ONNX is tried")
    options = parser.parse_args()
    openvino = OpenVino(options.openvino) if options.openvino else None

    counts: dict[str, Counter[str]] = {}
    for seed in options.seeds or range(options.first, options.first + options.count):
        trial = Trial(seed, options, openvino)
        outcomes = trial.outcomes()
        for form, (outcome, _) in outcomes.items():
            counts.setdefault(form, Counter())[outcome] += 1
        failures = {form: verdict for form, verdict in outcomes.items() if verdict[1]}
        for form, (outcome, detail) in failures.items():
            print(f"{seed} as {form}: {outcome}: {detail}", flush=True)
        if not failures:
            shutil.rmtree(trial.folder)
    if openvino:
        openvino.worker.shutdown()

    for form, count in counts.items():
        print(f"{form}: " + ", ".join(f"{count[key]} {key}" for key in OUTCOMES))
    return int(any(count["wrong"] or count["refused"] > count.total() / 100 for count in counts.values()))


if __name__ == "__main__":
    with numpy.errstate(all="ignore"):
        sys.exit(main())
