"""Exports networks with PyTorch, and holds Stagescope's reference and its simulated blob against ONNX Runtime."""
# mypy: disable-error-code="import-not-found"

import argparse
import subprocess
import sys
import warnings
from pathlib import Path

import numpy
import onnxruntime
import openvino
from judging import BOUNDS, SHARE_OF_ROWS, Trial, error_of
from networks import RECIPES


def converted(model: Path) -> Path | None:
    """The same as an IR 11, unless OpenVINO refuses it."""
    path = model.with_suffix(".xml")
    if not path.exists():
        try:
            openvino.save_model(openvino.Core().read_model(model), path, compress_to_fp16=False)
        except RuntimeError:
            return None
    return path


def check(name: str, options: argparse.Namespace) -> bool:
    recipe = RECIPES[name]
    variant = f"{name}-{options.opset}" + "-dynamo" * options.dynamo + "-open" * bool(options.batch)
    model = options.folder / f"{variant}.onnx"
    if not model.exists():
        with warnings.catch_warnings(action="ignore"):
            recipe.export(model, options)
    shape = (options.batch or 1, *recipe.shape[1:])
    values, others = numpy.random.default_rng(0).standard_normal((2, *shape), dtype=numpy.float32)
    session = onnxruntime.InferenceSession(model)
    given, names = (session.get_inputs()[0].name, [output.name for output in session.get_outputs()])
    expected = session.run(names, {given: values})
    # Unless another input gives a result outside the bounds, agreement would show nothing.
    contrast = error_of(session.run(names, {given: 2 * others}), expected, recipe.rows, SHARE_OF_ROWS["chip"])
    sizes = ["--shape", f"{given}={','.join(map(str, shape))}"] * bool(options.batch)
    inputs, ranges = model.with_suffix(".input.npz"), model.with_suffix(".ranges.npz")
    numpy.savez(inputs, **{given: values})
    numpy.savez(ranges, **{given: others})
    trial = Trial(options.program, inputs, names, sizes, ranges if recipe.drifts else None)

    def judge(path: Path | None) -> bool:
        if path is None:
            print(f"{variant + '.xml':32} OpenVINO does not convert it")
            return True
        try:
            results = trial.results(path)
        except subprocess.CalledProcessError as failure:
            print(f"{path.name:32} FAILED: {failure.stderr.strip()}")
            return False
        found = {side: error_of(got, expected, recipe.rows, SHARE_OF_ROWS[side]) for side, got in results.items()}
        passed = all(found[side] <= bound for side, bound in BOUNDS.items()) and contrast > 2 * BOUNDS["chip"]
        figures = "  ".join(f"{side} {error:.1e}" for side, error in found.items())
        figures += " (rescaled)" * recipe.drifts
        figures += f"  {len(recipe.rows(expected))} detections" if recipe.rows else ""
        print(f"{path.name:32} {figures}  another input {contrast:.2f}  {'ok' if passed else 'FAILED'}", flush=True)
        return passed

    return all([judge(model), judge(converted(model))])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(RECIPES)}; by default all")
    parser.add_argument("--folder", type=Path, required=True, help="where the exports are kept")
    parser.add_argument(
        "--program", type=Path, default=Path(__file__).resolve().parents[2] / "build/bin/stagescope-cli"
    )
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
