"""Stands in for the few calls of DepthAI that a capture's script makes. It touches no device.

STAND_IN_VERSION chooses the API. STAND_IN_CAMERA is a program that runs a blob on the simulator. STAND_IN_FAULT is
"refuse" (the third blob does not load), "mute" (nothing comes back) or "mangle" (the input's first byte changes).
"""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from types import SimpleNamespace

__version__ = os.environ["STAND_IN_VERSION"]
_IS_V2 = __version__.startswith("2.")
_FAULT = os.environ.get("STAND_IN_FAULT")
_devices = []


class DeviceInfo:
    def __init__(self, name):
        print("camera", name)


class Buffer:
    def setData(self, data):
        self.data = bytes(data)


class _Input:
    data = None
    limit = 1 << 30

    def send(self, message):
        assert len(message.data) <= self.limit
        self.data = message.data

    if not _IS_V2:

        def createInputQueue(self):
            return self


class _Inputs(dict):
    def __missing__(self, name):
        return self.setdefault(name, _Input())


class _Output:
    def __init__(self, network):
        self.network = network

    def link(self, sink):
        sink.source = self

    if not _IS_V2:

        def createOutputQueue(self):
            return self

    def tryGet(self):
        network = self.network
        assert network.pipeline.running and network.frames <= 2
        if _FAULT == "mute":
            return None
        with tempfile.TemporaryDirectory() as folder:
            program = [os.environ["STAND_IN_CAMERA"], "--camera", network.blob]
            ports = json.loads(subprocess.check_output(program))
            packet = bytearray(ports["input_bytes"])
            for name, offset in ports["inputs"].items():
                data = (network.input if len(ports["inputs"]) == 1 else network.inputs[name]).data
                packet[offset : offset + len(data)] = data
            packet[0] ^= _FAULT == "mangle"
            Path(folder, "in").write_bytes(packet)
            subprocess.check_call([*program, Path(folder, "in"), Path(folder, "out")])
            # The script must go by the layers' own offsets.
            data = bytes(64) + Path(folder, "out").read_bytes()
        layers = [SimpleNamespace(name=name, offset=64 + offset) for name, offset in ports["outputs"].items()]
        return SimpleNamespace(getData=lambda: data, getAllLayers=lambda: layers)


class _NeuralNetwork:
    frames = 8

    def __init__(self):
        self.input, self.inputs, self.out = _Input(), _Inputs(), _Output(self)

    def setBlobPath(self, path):
        self.blob = path

    def setNumInferenceThreads(self, count):
        assert count == 1

    def setNumPoolFrames(self, count):
        self.frames = count


class _XLink:
    limit = 0

    def __init__(self):
        self.input = self.out = self

    def setStreamName(self, name):
        self.pipeline.streams[name] = self

    def setMaxDataSize(self, size):
        self.limit = size

    def setNumFrames(self, count):
        assert count > 0

    def link(self, port):
        self.port = port
        port.limit = self.limit


node = SimpleNamespace(NeuralNetwork=_NeuralNetwork, **({"XLinkIn": _XLink, "XLinkOut": _XLink} if _IS_V2 else {}))


class _Closing:
    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.running = False


class Pipeline(_Closing):
    running = False

    def __init__(self, *device):
        assert len(device) == (0 if _IS_V2 else 1)
        self.streams = {}

    def create(self, kind):
        made = kind()
        made.pipeline = self
        return made

    def start(self):
        if _FAULT == "refuse" and len(_devices) == 3:
            raise RuntimeError("out of memory")
        self.running = True


class Device(_Closing):
    def __init__(self, *arguments):
        assert not any(device.running for device in _devices), "the camera is in use"
        assert all(isinstance(each, DeviceInfo) for each in arguments[1 if _IS_V2 else 0 :])
        _devices.append(self)
        self.running = False
        if _IS_V2:
            self.pipeline = arguments[0]
            self.pipeline.start()
        self.running = True

    def getInputQueue(self, name):
        return self.pipeline.streams[name].port

    def getOutputQueue(self, name):
        return self.pipeline.streams[name].source
