"""The one way into the engine."""

import json
import os
import tempfile
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from . import _native
from ._options import Option, PathLike, words_of
from .errors import CompileError, Error, InputError, ModelWarning
from .results import Finding


def encoded(text: PathLike) -> bytes:
    data = os.fsencode(text)
    if b"\0" in data:
        raise InputError(f"{text!r} holds a null character")
    return data


def call(
    function: str, model: PathLike, options: Mapping[str, Option], path: PathLike | None = None, **choices: object
) -> tuple[dict[str, Any], _native.Reply]:
    """Gives the command's JSON, and what else the engine keeps of the call."""
    with tempfile.TemporaryDirectory(prefix="stagescope-") as scratch:
        words = list(map(encoded, words_of(function, options, Path(scratch))))
        # Arrays travel through that folder, whose name would mean nothing to the caller.
        prefix = scratch + os.sep
        try:
            reply = _native.call(function, encoded(model), words, json.dumps(choices), encoded(path or ""))
        except Error as error:
            raise type(error)(str(error).replace(prefix, "")) from None
    answer = json.loads(reply.json.replace(prefix, ""))
    if "failure" in answer:
        findings = list(map(Finding, answer["findings"]))
        causes = [f"{finding.message} {finding.remedy}".strip() for finding in findings if finding.severity == "error"]
        raise CompileError("\n".join([answer["failure"], *causes]), findings)
    for warning in answer["warnings"]:
        warnings.warn(warning, ModelWarning, stacklevel=3)
    return answer["result"], reply
