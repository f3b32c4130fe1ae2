"""OpenVINO, to turn ONNX into IR and to say what that IR computes."""
# mypy: disable-error-code="import-not-found"

import argparse
import contextlib
import io
import runpy
import shutil
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import numpy
from drawing import Tensors


def call_script(script: Path, function: str, arguments: dict[str, object]) -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        try:
            runpy.run_path(str(script))[function](argparse.Namespace(**arguments))
        except Exception as error:
            # OpenVINO's own exceptions cannot be sent to another process.
            raise RuntimeError(str(error)) from None


class OpenVino:
    """Reached through a script with the functions convert(arguments) and run_on_cpu(arguments)."""

    def __init__(self, script: Path) -> None:
        self.script = script
        self.worker = ProcessPoolExecutor(1)

    def call(self, function: str, **arguments: object) -> None:
        """In a process of its own, because odd networks can crash it. Raises RuntimeError if it fails."""
        try:
            self.worker.submit(call_script, self.script, function, arguments).result()
        except BrokenExecutor:
            self.worker.shutdown()
            self.worker = ProcessPoolExecutor(1)
            raise

    def write_irs(self, model: Path) -> dict[str, Path]:
        """No converter of today writes IR 10, so that is the same graph under the older version number."""
        newer, older = model.with_name("ir11.xml"), model.with_name("ir10.xml")
        self.call("convert", model=model, output=newer)
        tree = ElementTree.parse(newer)
        tree.getroot().set("version", "10")
        tree.write(older)
        shutil.copy(newer.with_suffix(".bin"), older.with_suffix(".bin"))
        return {"IR 11": newer, "IR 10": older}

    def run(self, folder: Path) -> Tensors | None:
        files = {"model": folder / "ir11.xml", "input": folder / "ir11.input.npz", "output": folder / "openvino.npz"}
        try:
            self.call("run_on_cpu", **files, all_layers=False, repeat=1)
        except RuntimeError:
            return None
        return dict(numpy.load(files["output"]))
