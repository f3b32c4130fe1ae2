"""Indices and other integers."""
# mypy: disable-error-code="import-not-found"

import numpy
from drawing import Draft, Value

from .table import FLOAT, INT64, recipe


@recipe(computes=False, weight=2)
def best_place(d: Draft, x: Value) -> str:
    return d.node(d.choice(["ArgMax", "ArgMin"]), x, axis=d.axis(x), keepdims=d.randint(0, 1))


@recipe(computes=False)
def best_values(d: Draft, x: Value) -> str:
    axis = d.axis(x)
    places = d.node("TopK", x, d.integers([d.randint(1, x.shape[axis])]), results=2, axis=axis)
    return d.node("GatherElements", d.node("Neg", x), places, axis=axis)


@recipe(on_integers=True, computes=False, weight=3)
def integer_arithmetic(d: Draft, x: Value) -> str:
    operator = d.choice(["Add", "Sub", "Mul", "Div", "Mod", "Max", "Min"])
    if d.chance(20):
        return d.node(operator, x, d.constant(numpy.array(d.numbers.integers(1, 50, d.part(x)))))
    return d.node(operator, x, d.choice([3, 7, 96, -5, 1001]))


@recipe(on_integers=True, computes=False)
def integer_reduction(d: Draft, x: Value) -> str:
    if d.chance(25):
        return d.node("CumSum", x, d.axis(x))
    return d.reduced(d.choice(["ReduceSum", "ReduceMax", "ReduceMin"]), x, d.axes(x), d.chance(50))


@recipe(on_integers=True, computes=False)
def integer_choice(d: Draft, x: Value) -> str:
    holds = d.node(d.choice(["Greater", "Less", "Equal", "LessOrEqual"]), x, d.choice([0, 2, 2500]))
    return d.node("Where", holds, d.node(d.choice(["Abs", "Neg"]), x), d.choice([-1, 4097]))


@recipe(on_integers=True, weight=3)
def index_in_floats(d: Draft, x: Value) -> str:
    index, width = d.node("Cast", x, to=FLOAT), d.choice([3.0, 7.0, 64.0, 96.0])
    form = d.randrange(5)
    if form == 0:
        return d.node("Mod", index, width, fmod=1)
    quotient = d.node("Div", index, width)
    if form < 3:
        return d.node("Cast", quotient, to=INT64) if form == 1 else quotient
    row = d.node("Floor", quotient)
    return row if form == 3 else d.node("Sub", index, d.node("Mul", row, width))


@recipe(on_integers=True, computes=False)
def look_up(d: Draft, x: Value) -> str:
    rows = d.randint(2, 9)
    places = d.node("Mod", x, rows)
    if x.rank < 7 and d.chance(40):
        return d.node("OneHot", places, rows, d.constant(numpy.array([0, 1], numpy.float32)))
    return d.node("Gather", d.weights([rows] if x.rank == 7 else [rows, 3]), places)
