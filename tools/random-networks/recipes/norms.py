"""Reductions and norms."""
# mypy: disable-error-code="import-not-found"

import numpy
from drawing import Draft, Value

from .table import EPSILONS, recipe


@recipe(weight=2)
def reduction(d: Draft, x: Value) -> str:
    operator = "Reduce" + d.choice(["Mean", "Sum", "Max", "Min", "L1", "L2", "SumSquare", "LogSumExp"])
    return d.reduced(operator, x, d.axes(x), d.chance(50))


@recipe()
def running_sum(d: Draft, x: Value) -> str:
    return d.node("CumSum", x, d.axis(x), exclusive=d.randint(0, 1), reverse=d.randint(0, 1))


@recipe()
def softmax(d: Draft, x: Value) -> str:
    if d.chance(60):
        return d.node(d.choice(["Softmax", "LogSoftmax"]), x, axis=d.axis(x))
    powers = d.node("Exp", x)
    return d.node("Div", powers, d.reduced("ReduceSum", powers, d.axes(x)))


@recipe()
def norm(d: Draft, x: Value) -> str:
    axis = d.axis(x)
    if d.chance(40):
        return d.node("LpNormalization", x, axis=axis, p=d.choice([1, 2, 2]))
    shape = x.shape[axis:]
    return d.node("LayerNormalization", x, d.weights(shape), d.weights(shape), axis=axis, epsilon=d.choice(EPSILONS))


@recipe(range(3, 6))
def channel_norm(d: Draft, x: Value) -> str:
    scale, bias, mean = (d.weights([x.shape[1]]) for _ in range(3))
    if d.chance(50):
        return d.node("InstanceNormalization", x, scale, bias, epsilon=d.choice(EPSILONS))
    return d.node("BatchNormalization", x, scale, bias, mean, d.weights([x.shape[1]], signed=False))


@recipe(range(4, 5))
def response_norm(d: Draft, x: Value) -> str:
    return d.node("LRN", x, size=d.choice([3, 5]), bias=d.choice([1.0, 1.5, 2.0]), alpha=d.choice([2e-5, 1e-4, 0.5]))


@recipe(weight=2)
def spelt_norm(d: Draft, x: Value) -> str:
    axes, epsilon = d.axes(x), d.choice(EPSILONS)
    if d.chance(25):
        length = d.node("Clip", d.reduced("ReduceL2", x, axes), epsilon)
        return d.node("Div", x, d.node("Expand", length, d.node("Shape", x)))
    y = d.node("Sub", x, d.reduced("ReduceMean", x, axes)) if d.chance(40) else x.name
    square = d.node("Mul", y, y) if d.chance(50) else d.node("Pow", y, 2.0)
    total, guard = d.reduced(d.choice(["ReduceSum", "ReduceMean"]), square, axes), d.choice(["Add", "Add", "Max"])
    inside = d.chance(60)
    root = d.node("Sqrt", d.node(guard, total, epsilon)) if inside else d.node(guard, d.node("Sqrt", total), epsilon)
    return d.node("Div", y, root) if d.chance(70) else d.node("Mul", y, d.node("Reciprocal", root))


@recipe()
def standard_score(d: Draft, x: Value) -> str:
    """As TensorFlow writes a layer normalisation. Without any deviation, its terms would cancel even in FP32."""
    axes = d.axes(x)
    if all(x.shape[axis] == 1 for axis in axes):
        return ""
    mean = d.reduced("ReduceMean", x, axes)
    centred = d.node("Sub", x, mean)
    variance = d.reduced("ReduceMean", d.node("Mul", centred, centred), axes)
    inverse = d.node("Reciprocal", d.node("Sqrt", d.node("Add", variance, d.choice(EPSILONS[1:]))))
    scale = d.node("Mul", inverse, d.weights(d.part(x)))
    return d.node("Add", d.node("Mul", x, scale), d.node("Sub", d.weights(d.part(x)), d.node("Mul", mean, scale)))


@recipe(range(3, 6))
def group_norm(d: Draft, x: Value) -> str:
    groups = d.choice([size for size in (1, 2, 3, 4) if x.shape[1] % size == 0])
    ones, zeros = (d.constant(numpy.full(groups, number, numpy.float32)) for number in (1, 0))
    rows = d.node("Reshape", x, d.integers([0, groups, -1]))
    scores = d.node("InstanceNormalization", rows, ones, zeros, epsilon=d.choice(EPSILONS))
    return d.node("Reshape", scores, d.node("Shape", x))


@recipe()
def short_product(d: Draft, x: Value) -> str:
    axis = d.axis(x)
    return d.reduced("ReduceProd", x, [axis], d.chance(50)) if x.shape[axis] <= 4 else ""
