"""Movements, of floats and of integers."""
# mypy: disable-error-code="import-not-found"

import math

import numpy
from drawing import Draft, Value

from .table import recipe


def reshaping(d: Draft, x: Value) -> str:
    shape, rest = [], math.prod(x.shape)
    for _ in range(d.choice([0, 1, 2, 2, 3, 3, 3, 4, 5, 6])):
        shape.append(d.choice([size for size in range(1, 9) if rest % size == 0]))
        rest //= shape[-1]
    return d.node("Reshape", x, d.integers([*shape, -1]))


def transposition(d: Draft, x: Value) -> str:
    return d.node("Transpose", x, perm=d.sample(range(x.rank), x.rank))


def slicing(d: Draft, x: Value) -> str:
    axis = d.axis(x)
    size, step = x.shape[axis], d.choice([1, 1, 2, -1])
    start, end = (d.randrange(size), d.choice([size, -1, 1000])) if step > 0 else (-1, -1000)
    return d.node("Slice", x, *(d.integers([number]) for number in (start, end, axis, step)))


def splitting(d: Draft, x: Value) -> str:
    axis = d.axis(x)
    first = d.randrange(x.shape[axis])
    return d.node("Split", x, d.integers([first, x.shape[axis] - first]), results=2, axis=axis) if first else ""


def joining(d: Draft, x: Value) -> str:
    others = [y for y in d.earlier if y.shape == x.shape]
    return d.node("Concat", x, *d.choices(others, k=d.randint(1, 2)), axis=d.axis(x))


def repeating(d: Draft, x: Value) -> str:
    if d.chance(50):
        return d.node("Tile", x, d.integers([d.choice([1, 1, 1, 2, 3]) for _ in x.shape]))
    return d.node("Expand", x, d.integers([size if size > 1 else d.randint(1, 3) for size in x.shape]))


def gathering(d: Draft, x: Value) -> str:
    axis = d.axis(x)
    size = x.shape[axis]
    if d.chance(30):
        return d.node("GatherElements", x, d.constant(d.numbers.integers(0, size, x.shape)), axis=axis)
    shape = d.choice([(), (3,), (2, 2)] if x.rank < 7 else [(), (3,)])
    return d.node("Gather", x, d.constant(numpy.array(d.numbers.integers(-size, size, shape))), axis=axis)


def padding(d: Draft, x: Value) -> str:
    mode = d.choice(["constant", "edge", "reflect"])
    pads = [d.randint(0, min(2, size - 1)) if d.chance(40) else 0 for size in x.shape * 2]
    return d.node("Pad", x, d.integers(pads), mode=mode)


def cropping(d: Draft, x: Value) -> str:
    pads = [d.randint(-((size - 1) // 2), 1) for size in x.shape * 2]
    return d.node("Pad", x, d.integers(pads))


def squeezing(d: Draft, x: Value) -> str:
    if d.chance(30):
        return d.node("Flatten", x, axis=d.axis(x))
    if 1 in x.shape and x.rank > 1 and d.chance(50):
        return d.node("Squeeze", x, d.integers([x.shape.index(1)]))
    return d.node("Unsqueeze", x, d.integers([d.axis(x)])) if x.rank < 7 else ""


def scattering(d: Draft, x: Value) -> str:
    rows = d.integers(d.sample(range(x.shape[0]), d.randint(1, x.shape[0])))
    places = d.node("Unsqueeze", rows, d.integers([1]))
    return d.node("ScatterND", x, places, d.node("Neg", d.node("GatherND", x, places)))


def triangle(d: Draft, x: Value) -> str:
    return d.node("Trilu", x, upper=d.randint(0, 1)) if x.rank > 1 else ""


for movement in (
    cropping,
    squeezing,
    scattering,
    triangle,
    reshaping,
    transposition,
    slicing,
    splitting,
    joining,
    repeating,
    gathering,
    padding,
):
    recipe(computes=False, weight=2 if movement in (reshaping, transposition) else 1)(movement)
    recipe(computes=False, on_integers=True)(movement)


@recipe(range(4, 5), computes=False)
def shuffling(d: Draft, x: Value) -> str:
    if x.shape[1] % 4 == 0:
        return d.node("DepthToSpace", x, blocksize=2, mode=d.choice(["DCR", "CRD"]))
    return d.node("SpaceToDepth", x, blocksize=2) if x.shape[2] % 2 == x.shape[3] % 2 == 0 else ""
