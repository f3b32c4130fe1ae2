"""Stands in for Luxonis's blobconverter, with its defaults, and without its web service.

    from stagescope import blobconverter
    path = blobconverter.from_onnx(model="model.onnx", shaves=6)
"""

import hashlib
import os
import re
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from . import compile, keywords
from ._options import Option, PathLike
from .errors import InputError, ModelWarning

__all__ = ["from_onnx", "from_openvino"]

RELEASE = "2021.4"
COMPILE_PARAMS = ("-ip U8",)
OPTIMIZER_PARAMS = ("--mean_values=127.5", "--scale_values=255")
# They choose the precision or the name of an IR, and no IR is made.
IDLE_FLAGS = ("data_type", "compress_to_fp16", "model_name")


def from_onnx(
    model: PathLike,
    data_type: str = "FP16",
    optimizer_params: Sequence[str] | None = None,
    *,
    shaves: int | None = None,
    version: str | None = None,
    compile_params: Sequence[str] | None = None,
    output_dir: PathLike | None = None,
    use_cache: bool = True,
) -> Path:
    """Compiles an ONNX file and gives the blob's path.

    Unless `optimizer_params` is given, the blob subtracts 127.5 from its pictures and divides them by 255.
    """
    options = options_of(OPTIMIZER_PARAMS if optimizer_params is None else optimizer_params)
    return convert(model, options, data_type, shaves, version, compile_params, output_dir)


def from_openvino(
    xml: PathLike,
    bin: PathLike,
    *,
    data_type: str = "FP16",
    optimizer_params: Sequence[str] | None = None,
    shaves: int | None = None,
    version: str | None = None,
    compile_params: Sequence[str] | None = None,
    output_dir: PathLike | None = None,
    use_cache: bool = True,
) -> Path:
    """Compiles an IR and gives the blob's path. An IR has been through the optimizer, so nothing is added to it."""
    if optimizer_params:
        warnings.warn("optimizer_params have no effect on an IR, as in blobconverter", ModelWarning, stacklevel=2)
    return convert(xml, {"weights": bin}, data_type, shaves, version, compile_params, output_dir)


def options_of(params: Sequence[str]) -> dict[str, Any]:
    """The keywords for flags of Model Optimizer or compile_tool, however they are spread over the list."""
    rows = {name: row for row in keywords() for name in row.names if name != "input"}  # theirs means something else
    options: dict[str, Any] = {}
    line = params if isinstance(params, str) else " ".join(params)
    for flag in filter(None, re.split(r"\s+(?=--?[A-Za-z])", line.strip())):
        name, value = [*re.split(r"[=\s]+", flag.lstrip("-"), maxsplit=1), ""][:2]
        value = value.strip("\"'")
        if name in IDLE_FLAGS:
            continue
        if name not in rows or not flag.startswith("-") or bool(value) != bool(rows[name].value):
            raise InputError(f"Stagescope has nothing that does what {flag!r} does")
        if value:
            options.setdefault(rows[name].keyword, []).extend(value.split(",") if name == "output" else [value])
        else:
            options[rows[name].keyword] = True
    return options


def convert(
    model: PathLike,
    options: dict[str, Option],
    data_type: str,
    shaves: int | None,
    version: str | None,
    compile_params: Sequence[str] | None,
    output_dir: PathLike | None,
) -> Path:
    if data_type not in ("FP16", "FP32"):
        raise InputError(f"data_type is FP16 or FP32, not {data_type!r}; the device computes in FP16 with either")
    if version is not None and not re.fullmatch(r"2021\.4|2022\.[123]", version):
        raise InputError(f"Stagescope writes the blobs of OpenVINO 2021.4 to 2022.3 for RVC2, not those of {version}")
    shaves = 4 if shaves is None else shaves
    options = {"shaves": shaves, "streams": 1} | options
    options |= options_of(COMPILE_PARAMS if compile_params is None else compile_params)
    if output_dir is None:
        # Models of one name, and one model under other options, must not replace each other's blobs.
        digest = hashlib.sha256(Path(model).read_bytes() + ascii((Path(model).resolve(), options)).encode())
        cache = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
        output_dir = Path(cache, "stagescope", "blobs", digest.hexdigest()[:16])
    Path(output_dir).mkdir(parents=True, exist_ok=True)
    output = Path(output_dir, f"{Path(model).stem}_openvino_{version or RELEASE}_{shaves}shave.blob")
    return compile(model, output, verify=True, depthai=True, **options).path
