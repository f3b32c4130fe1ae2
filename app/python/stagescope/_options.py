"""From keywords to the words of a command line."""

import difflib
import functools
import json
import numbers
import os
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Union

import numpy as np
from numpy.typing import NDArray

from . import _native
from .errors import InputError
from .results import Keyword, Table

PathLike = Union[str, "os.PathLike[str]"]
Array = NDArray[Any]
Option = Union[None, bool, int, float, PathLike, Array, Sequence[Any], Mapping[str, Any]]

# These flags take .npz files, so their keywords take arrays too.
TAKE_ARRAYS = ("input", "expected", "observed")


@functools.cache
def keywords() -> Table[Keyword]:
    """Every option that the functions take as a keyword."""
    return Table(map(Keyword, json.loads(_native.options())))


def row_of(function: str, keyword: str) -> Keyword:
    rows = {name.replace("-", "_"): row for row in keywords() for name in (row.keyword, *row.names)}
    row = rows.get(keyword)
    if row is None:
        nearest = difflib.get_close_matches(keyword, rows, n=1, cutoff=0)[0]
        raise TypeError(f"{function}() has no keyword {keyword!r}; the nearest is {nearest!r}")
    if row.only and function not in row.only:
        raise TypeError(f"{keyword!r} has no effect in {function}(); it is for {', '.join(row.only)}")
    return row


def is_path(value: object) -> bool:
    return isinstance(value, (str, os.PathLike))


def text_of(value: Any) -> str:
    if isinstance(value, (bool, np.bool_)):
        return "YES" if value else "NO"
    if is_path(value):
        return os.fsdecode(value)
    return ",".join(map(text_of, value)) if np.iterable(value) else str(value)


def values_of(row: Keyword, value: Any) -> list[str]:
    """One for each time that the flag is to be given."""
    if isinstance(value, Mapping):
        separator = ":" if row.value.startswith("NAME:") else "="
        return [f"{name}{separator}{text_of(item)}" for name, item in value.items()]
    if is_path(value) or not np.iterable(value):
        return [text_of(value)]
    items = list(value)
    return [text_of(items)] if items and isinstance(items[0], numbers.Number) else list(map(text_of, items))


def numbers_of(value: Any) -> Array:
    array = np.asarray(value)
    if array.dtype.kind not in "biuf":
        raise InputError(f"an array of numbers is needed, not a {type(value).__name__} of {array.dtype}")
    return array.astype(array.dtype.newbyteorder("="), order="C", copy=False)


def save(value: Any, stem: Path) -> str:
    """An array, or arrays by name, as a file."""
    if not isinstance(value, Mapping):
        np.save(f"{stem}.npy", numbers_of(value))
        return f"{stem}.npy"
    # np.savez() would take an input called "file" for its own argument.
    with zipfile.ZipFile(f"{stem}.npz", "w") as archive:
        for name, item in value.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, numbers_of(item))
    return f"{stem}.npz"


def sources_of(row: Keyword, value: Any, stem: Path) -> list[str]:
    """As values_of(), with arrays saved under `stem`. A list of arrays or of mappings is a folder of samples."""
    if isinstance(value, Mapping):
        files = {name: item for name, item in value.items() if is_path(item)}
        arrays = {name: item for name, item in value.items() if name not in files}
        if not files:
            return [save(arrays, stem)]
        saved = {name: save(item, Path(f"{stem}{index}")) for index, (name, item) in enumerate(arrays.items())}
        return values_of(row, files | saved)
    if not isinstance(value, (list, tuple)):
        return [text_of(value) if is_path(value) else save(value, stem)]
    if value and all(map(is_path, value)):
        return values_of(row, value)
    stem.mkdir()
    for index, sample in enumerate(value):
        save(sample, stem / f"{index:0{len(str(len(value) - 1))}}")
    return [str(stem)]


def words_of(function: str, options: Mapping[str, Option], scratch: Path) -> Iterable[str]:
    for keyword, value in options.items():
        row = row_of(function, keyword)
        name = row.names[0]
        if value is None:
            continue
        if row.value:
            values = sources_of(row, value, scratch / keyword) if name in TAKE_ARRAYS else values_of(row, value)
            yield from (f"--{name}={item}" for item in values)
        elif not isinstance(value, (bool, np.bool_)):
            raise TypeError(f"{keyword!r} is True or False, not {value!r}")
        elif value:
            yield f"--{name}"
