"""Exports networks with PyTorch, and holds Stagescope's reference and its simulated blob against ONNX Runtime."""
# mypy: disable-error-code="import-not-found"

import argparse
import subprocess
import sys
import warnings
from pathlib import Path

import numpy
import onnxruntime
import torch
from networks import RECIPES

PROGRAM = Path(__file__).resolve().parents[2] / "build/bin/stagescope-cli"
BOUNDS = {"reference": 0.001, "simulator": 0.03}
Tensors = dict[str, numpy.ndarray]


def export(name: str, path: Path, options: argparse.Namespace) -> None:
    recipe = RECIPES[name]
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            recipe.build(),
            (torch.zeros(2 if options.batch else 1, *recipe.shape[1:]),),
            path,
            input_names=["input"],
            opset_version=options.opset,
            dynamo=options.dynamo,
            dynamic_axes={"input": {0: "batch"}} if options.batch else None,
            verbose=False,
        )


def run_onnx_runtime(session: onnxruntime.InferenceSession, values: numpy.ndarray) -> Tensors:
    names = [output.name for output in session.get_outputs()]
    return dict(zip(names, session.run(names, {"input": values})))


def run_stagescope(model: Path, values: numpy.ndarray, shape_options: list[str]) -> dict[str, Tensors]:
    given, blob, result = (model.with_suffix(suffix) for suffix in (".input.npz", ".blob", ".result.npz"))
    numpy.savez(given, input=values)

    def stagescope(*arguments: str | Path) -> None:
        subprocess.run([PROGRAM, *arguments], check=True, capture_output=True, text=True)

    def run(*arguments: str | Path) -> Tensors:
        stagescope("run", *arguments, "--input", given, "-o", result)
        return dict(numpy.load(result))

    stagescope("compile", model, *shape_options, "-o", blob)
    return {"reference": run(model, *shape_options, "--on", "reference"), "simulator": run(blob, "--on", "simulator")}


def errors(actual: Tensors, expected: Tensors) -> list[float]:
    """The relative L2 error of each output."""
    return [
        float(numpy.linalg.norm(actual[name].reshape(values.shape) - values) / numpy.linalg.norm(values))
        for name, values in expected.items()
    ]


def check(name: str, options: argparse.Namespace) -> bool:
    variant = f"{name}-{options.opset}" + "-dynamo" * options.dynamo + "-open" * bool(options.batch)
    model = options.folder / f"{variant}.onnx"
    if not model.exists():
        export(name, model, options)
    shape = (options.batch or 1, *RECIPES[name].shape[1:])
    values, others = numpy.random.default_rng(0).standard_normal((2, *shape), dtype=numpy.float32)
    session = onnxruntime.InferenceSession(model)
    expected = run_onnx_runtime(session, values)
    # Unless another input gives a result outside the bounds, agreement would show nothing.
    contrast = max(errors(run_onnx_runtime(session, 2 * others), expected))
    try:
        results = run_stagescope(model, values, ["--shape", "input=" + ",".join(map(str, shape))] * bool(options.batch))
    except subprocess.CalledProcessError as failure:
        print(f"{variant:28} FAILED: {failure.stderr.strip()}")
        return False
    found = {target: float(numpy.max(errors(outputs, expected))) for target, outputs in results.items()}
    passed = all(found[target] <= bound for target, bound in BOUNDS.items()) and contrast > 2 * BOUNDS["simulator"]
    figures = "  ".join(f"{target} {error:.1e}" for target, error in found.items())
    print(f"{variant:28} {figures}  another input {contrast:.2f}  {'ok' if passed else 'FAILED'}", flush=True)
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(RECIPES)}; by default all")
    parser.add_argument("--folder", type=Path, required=True, help="where the exports are kept")
    parser.add_argument("--opset", type=int, default=17)
    parser.add_argument("--dynamo", action="store_true", help="use the exporter of torch.export, not TorchScript's")
    parser.add_argument("--batch", type=int, help="leave the batch open in the file, and run one of this size")
    options = parser.parse_args()
    if unknown := set(options.names) - set(RECIPES):
        parser.error(f"there is no network {', '.join(sorted(unknown))}")
    options.folder.mkdir(parents=True, exist_ok=True)
    return 0 if all([check(name, options) for name in options.names or RECIPES]) else 1


if __name__ == "__main__":
    sys.exit(main())
