"""Compiles, checks and simulates networks for the Myriad X.

Each function does what the command of its name does. Options are keywords named like the flags, such as `shaves=6`,
`ip="U8"` or `as_intel=True`; `keywords()` lists them.
"""

import functools
import json
from pathlib import Path
from typing import Any

import numpy as np

from . import _native
from ._calls import call
from ._options import Array, Option, PathLike, keywords
from .errors import CompileError, DeviceError, Error, InputError, ModelWarning
from .results import Check, Comparison, Compiled, Finding, Graph, Pass, Profile, Table

__version__ = _native.version
__all__ = [
    "Check",
    "Comparison",
    "CompileError",
    "Compiled",
    "DeviceError",
    "Error",
    "Finding",
    "Graph",
    "InputError",
    "ModelWarning",
    "Pass",
    "Profile",
    "Table",
    "check",
    "compare",
    "compile",
    "graph",
    "keywords",
    "passes",
    "profile",
    "run",
]


def compile(
    model: PathLike, output: PathLike | None = None, *, verify: bool = True, depthai: bool = False, **options: Option
) -> Compiled:
    """Compiles the network, checks the result against it, and writes `output`: by default its name with .blob, here.

    The suffix chooses a .blob, a .superblob or an NN Archive (.tar.xz); `for_="oak"` is the preset for a camera.
    If there can be no blob, this raises CompileError and writes none. To cut the network, name layers in `outputs`.
    """
    path = Path(output if output is not None else Path(model).stem + ".blob").absolute()
    return Compiled(call("compile", model, options, path, verify=bool(verify), depthai=bool(depthai))[0], path)


def check(model: PathLike, **options: Option) -> Check:
    """Lists what does not compile, would be wrong, or is slow."""
    return Check(call("check", model, options)[0])


def compare(model: PathLike, inputs: Option = None, *, after: str = "", **options: Option) -> Comparison:
    """Says whether the blob does what the FP32 network does, and if not, why."""
    return Comparison(call("compare", model, {"inputs": inputs, **options}, after=after or "")[0])


def profile(model: PathLike, *, counters: PathLike | None = None, **options: Option) -> Profile:
    """Predicts FPS and latency, and says where the time goes. `counters` is a report of benchmark_app -pc."""
    return Profile(call("profile", model, options, counters)[0])


def run(
    model: PathLike, inputs: Option = None, *, after: str = "", all_layers: bool = False, **options: Option
) -> dict[str, Array]:
    """Runs the network `on` the simulator, the reference or usb, and gives its outputs by name. Floats are FP32."""
    reply = call("run", model, {"inputs": inputs, **options}, after=after or "", all_layers=bool(all_layers))[1]
    kinds = {"F": "float", "I": "int", "U": "uint", "B": "bool"}
    return {
        name: np.frombuffer(data, kinds[precision[0]] + "".join(filter(str.isdigit, precision))).reshape(shape).copy()
        for name, precision, shape, data in reply.tensors()
    }


def passes(model: PathLike, *, after: str = "", **options: Option) -> Table[Pass]:
    """What each pass did, and the `graph` that it left. If one fails it is the last, and its `failure` says why."""
    result, reply = call("passes", model, options, after=after or "")

    def describe_graph(index: int) -> Any:
        return json.loads(reply.graph(index))

    table = Table(
        Pass(row | {"failure": None}, functools.partial(describe_graph, index))
        for index, row in enumerate(result["passes"])
    )
    table[-1].json["failure"] = result["failure"]
    return table


def graph(model: PathLike, after: str = "", **options: Option) -> Graph:
    """The stages and data after a pass, by default the last."""
    last = passes(model, after=after, **options)[-1]
    if last.failure:
        raise CompileError(last.failure)
    return last.graph
