"""Writes the operator tests of the installed onnx package into a folder, for onnx_standard_test."""
# mypy: disable-error-code="import-not-found"

import argparse
from pathlib import Path

import numpy as np
import onnx
from onnx.backend.test.case.node import collect_testcases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    root = parser.parse_args().folder
    for case in collect_testcases():
        if case.model is None or not case.data_sets:
            continue
        folder = root / case.name / "test_data_set_0"
        folder.mkdir(parents=True, exist_ok=True)
        onnx.save(case.model, folder.parent / "model.onnx")
        inputs, outputs = case.data_sets[0]
        for side, values, ports in (
            ("input", inputs, case.model.graph.input),
            ("output", outputs, case.model.graph.output),
        ):
            for index, (value, port) in enumerate(zip(values, ports, strict=True)):
                if port.type.HasField("tensor_type"):
                    is_stored = isinstance(value, onnx.TensorProto)
                    tensor = value if is_stored else onnx.numpy_helper.from_array(np.asarray(value))
                    (folder / f"{side}_{index}.pb").write_bytes(tensor.SerializeToString())


if __name__ == "__main__":
    main()
