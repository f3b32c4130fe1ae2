"""Small ONNX files, written without the onnx package, and the command line to hold results against."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np

CHECKOUT = Path(__file__).resolve().parents[2]
OVERFLOW = CHECKOUT / "resources/samples/overflow.xml"
PROGRAMS = Path(os.environ["PROGRAMS"])


def varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def message(*fields):
    """A protobuf message of (number, value) pairs."""
    data = b""
    for number, value in fields:
        if isinstance(value, int):
            data += varint(number << 3) + varint(value)
        else:
            value = value.encode() if isinstance(value, str) else value
            data += varint(number << 3 | 2) + varint(len(value)) + value
    return data


def write_onnx(path, shape, nodes, constants=None, source="images"):
    """Each node is (operator, inputs, output), and is named like its output. The last gives the network's."""
    dims = message(*((1, message((1, size))) for size in shape))
    graph = [(1, message(*((1, x) for x in inputs), (2, out), (3, out), (4, op))) for op, inputs, out in nodes]
    for name, values in (constants or {}).items():
        graph.append((5, message(*((1, size) for size in values.shape), (2, 1), (8, name), (9, values.tobytes()))))
    graph.append((11, message((1, source), (2, message((1, message((1, 1), (2, dims))))))))
    graph.append((12, message((1, nodes[-1][2]))))
    Path(path).write_bytes(message((1, 8), (7, message(*graph)), (8, message((2, 13)))))
    return Path(path)


def write_chain(path, length, channels, size):
    weights = np.random.default_rng(0).normal(0, channels**-0.5, (channels, channels, 1, 1)).astype(np.float32)
    nodes = [("Conv", [f"x{index}", "w"], f"x{index + 1}") for index in range(length)]
    return write_onnx(path, (1, channels, size, size), nodes, {"w": weights}, source="x0")


def command(*words):
    """What stagescope-cli prints."""
    return subprocess.run([PROGRAMS / "stagescope-cli", *map(str, words)], capture_output=True, text=True).stdout


def command_json(*words):
    return json.loads(command(*words, "--json"))


class Case(unittest.TestCase):
    """Has `model`, a 1x1 convolution by `weights` and a ReLU, and `picture`, an input for it."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        random = np.random.default_rng(1)
        self.weights = random.uniform(-1, 1, (8, 3, 1, 1)).astype(np.float32)
        self.picture = random.integers(0, 256, (1, 3, 8, 8)).astype(np.uint8)
        nodes = [("Conv", ["images", "w"], "conv"), ("Relu", ["conv"], "out")]
        self.model = write_onnx(self.folder / "model.onnx", (1, 3, 8, 8), nodes, {"w": self.weights})

    def convolved(self, picture):
        return np.einsum("oi,nihw->nohw", self.weights[:, :, 0, 0], picture.astype(np.float32))

    def assert_close(self, actual, expected, error=0.01):
        self.assertEqual(actual.shape, expected.shape)
        self.assertLess(np.linalg.norm(actual - expected), error * np.linalg.norm(expected))
