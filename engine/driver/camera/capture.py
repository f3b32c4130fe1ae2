#!/usr/bin/env python3
# mypy: disable-error-code="import-not-found"
"""Runs this folder's blobs on an OAK camera and saves their outputs, for `stagescope-cli compare --captured`.

It needs only DepthAI, v2 or v3. Run again, it goes on where it stopped.
"""

from __future__ import annotations

import argparse
import json
import sys
import time
from pathlib import Path
from typing import Any, TypedDict

import depthai as dai

FOLDER = Path(__file__).resolve().parent


class Port(TypedDict):
    name: str
    offset: int
    bytes: int


class Run(TypedDict):
    blob: str
    result: str
    bytes: int
    outputs: list[Port]


def add_network(pipeline: Any, run: Run, names: list[str]) -> tuple[Any, list[Any]]:
    """Gives the node's output and its inputs."""
    network = pipeline.create(dai.node.NeuralNetwork)
    network.setBlobPath(FOLDER / run["blob"])
    network.setNumInferenceThreads(1)
    network.setNumPoolFrames(2)  # the usual eight may not fit with taps
    return network.out, [network.input] if len(names) == 1 else [network.inputs[name] for name in names]


def infer(senders: list[Any], receiver: Any, inputs: dict[str, bytes], run: Run, timeout: float) -> bytes:
    for sender, data in zip(senders, inputs.values()):
        message = dai.Buffer()
        message.setData(list(data))
        sender.send(message)
    deadline = time.monotonic() + timeout
    while (answer := receiver.tryGet()) is None:
        if time.monotonic() > deadline:
            raise RuntimeError(f"the camera gave no result within {timeout:g} s")
        time.sleep(0.01)
    return packet_of(answer, run)


def packet_of(answer: Any, run: Run) -> bytes:
    """Takes raw bytes, since DepthAI has no order for five axes."""
    data = bytes(answer.getData())
    offsets: dict[str, int] = {layer.name: layer.offset for layer in answer.getAllLayers()}
    packet = bytearray(run["bytes"])
    for port in run["outputs"]:
        name, offset, size = port["name"], port["offset"], port["bytes"]
        start = offsets.get(name, offset if "@shape" in name else len(data))  # DepthAI hides such names
        if start + size > len(data):
            raise RuntimeError(f"the camera's answer lacks the output {name!r}")
        packet[offset : offset + size] = data[start : start + size]
    return bytes(packet)


def run_v2(run: Run, inputs: dict[str, bytes], camera: list[Any], timeout: float) -> bytes:
    pipeline = dai.Pipeline()
    output, ports = add_network(pipeline, run, list(inputs))
    for index, (port, data) in enumerate(zip(ports, inputs.values())):
        source = pipeline.create(dai.node.XLinkIn)
        source.setStreamName(f"in{index}")
        source.setMaxDataSize(len(data))
        source.setNumFrames(2)
        source.out.link(port)
    sink = pipeline.create(dai.node.XLinkOut)
    sink.setStreamName("out")
    output.link(sink.input)
    with dai.Device(pipeline, *camera) as device:
        senders = [device.getInputQueue(f"in{index}") for index in range(len(ports))]
        return infer(senders, device.getOutputQueue("out"), inputs, run, timeout)


def run_v3(run: Run, inputs: dict[str, bytes], camera: list[Any], timeout: float) -> bytes:
    with dai.Device(*camera) as device, dai.Pipeline(device) as pipeline:
        output, ports = add_network(pipeline, run, list(inputs))
        senders = [port.createInputQueue() for port in ports]
        receiver = output.createOutputQueue()
        pipeline.start()
        return infer(senders, receiver, inputs, run, timeout)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", help="a camera's id, USB port or IP address; by default the first that is found")
    parser.add_argument("--timeout", type=float, default=60, help="the seconds that one inference may take")
    options = parser.parse_args()
    camera = [dai.DeviceInfo(options.device)] if options.device else []
    run_once = run_v2 if dai.__version__.startswith("2.") else run_v3

    manifest = json.loads((FOLDER / "capture.json").read_text(encoding="utf-8"))
    packet = (FOLDER / "input.bin").read_bytes()
    inputs = {port["name"]: packet[port["offset"] :][: port["bytes"]] for port in manifest["inputs"]}
    runs: list[Run] = manifest["runs"]
    failures = 0
    for number, run in enumerate(runs, 1):
        result = FOLDER / run["result"]
        if result.exists():
            continue
        print(f"Blob {number} of {len(runs)}", flush=True)
        try:
            outputs = run_once(run, inputs, camera, options.timeout)
        except RuntimeError as error:
            print(f"Blob {number} failed: {error}", file=sys.stderr)
            if number == 1:  # it has no taps, so the others would fail too
                return 1
            failures += 1
            continue
        result.parent.mkdir(exist_ok=True)
        result.with_suffix(".part").write_bytes(outputs)
        result.with_suffix(".part").replace(result)
    print(f"Saved {len(runs) - failures} of {len(runs)} results. Give this folder to compare, as --captured.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
