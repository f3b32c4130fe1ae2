"""What a random network is made of. A recipe gives the name of its result, or nothing if it does not suit x."""
# mypy: disable-error-code="import-not-found"

import math
from collections.abc import Callable

import numpy
from drawing import Draft, Recipe, Value
from onnx import TensorProto

Build = Callable[[Draft, Value], str]
RECIPES: list[Recipe] = []
EPSILONS = [1e-12, 1e-8, 1e-6, 1e-5, 1e-5, 1e-3]
FLOAT, INT64 = TensorProto.FLOAT, TensorProto.INT64


def recipe(
    ranks: range = range(1, 8), on_integers: bool = False, computes: bool = True, weight: int = 1
) -> Callable[[Build], Build]:
    def enter(build: Build) -> Build:
        RECIPES.extend([Recipe(build, ranks, on_integers, computes)] * weight)
        return build

    return enter


# Element by element


@recipe(weight=3)
def activation(d: Draft, x: Value) -> str:
    operators = (
        "Relu Sigmoid Tanh Abs Neg Erf HardSwish HardSigmoid Softplus Softsign Elu Selu LeakyRelu Exp Sign Floor"
    )
    return d.node(d.choice(operators.split()), x)


@recipe()
def bounded(d: Draft, x: Value) -> str:
    return d.node("Clip", x, d.choice([-1.0, 0.0]), d.choice([0.5, 6.0]))


@recipe()
def spelt_activation(d: Draft, x: Value) -> str:
    ramp = d.node("Clip", d.node("Add", x, 3.0), 0.0, d.choice([4.0, 6.0])) if d.chance(50) else None
    return d.node("Mul", x, d.node("Div", ramp, 6.0) if ramp else d.node("Sigmoid", x))


@recipe()
def slopes(d: Draft, x: Value) -> str:
    return d.node("PRelu", x, d.weights(d.part(x)))


@recipe(weight=3)
def with_constant(d: Draft, x: Value) -> str:
    shape = [size if size > 1 or d.chance(90) else 2 for size in x.shape] if d.chance(15) else d.part(x)
    operator, constant = d.choice(["Add", "Sub", "Mul", "Div", "Max", "Min"]), d.weights(shape, 2)
    return d.node(operator, constant, x) if d.chance(25) else d.node(operator, x, constant)


@recipe(weight=3)
def with_earlier(d: Draft, x: Value) -> str:
    fitting = [y for y in d.earlier if all(a == b or 1 in (a, b) for a, b in zip(x.shape[::-1], y.shape[::-1]))]
    return d.node(d.choice(["Add", "Sub", "Mul", "Max", "Min"]), x, d.choice(fitting))


@recipe()
def guarded(d: Draft, x: Value) -> str:
    positive = d.node("Relu", x)
    if d.chance(40):
        return d.node(d.choice(["Log", "Sqrt"]), d.node("Add", positive, d.choice(EPSILONS)))
    total = d.reduced(d.choice(["ReduceSum", "ReduceMax"]), positive, d.axes(x))
    return d.node("Div", positive, d.node(d.choice(["Add", "Max"]), total, d.choice(EPSILONS)))


@recipe(computes=False)
def choice(d: Draft, x: Value) -> str:
    holds = d.node(d.choice(["Greater", "Less", "GreaterOrEqual", "LessOrEqual"]), x, d.weights(d.part(x)))
    if d.chance(30):
        holds = d.node(d.choice(["And", "Or", "Xor"]), holds, d.node("Not", d.node("Greater", x, 0.0)))
    if d.chance(30):
        return d.reduced("ReduceSum", d.node("Cast", holds, to=d.choice([FLOAT, INT64])), d.axes(x))
    return d.node("Where", holds, x, d.weights(d.part(x)))


# Reductions and norms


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


# Movements, of floats and of integers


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


for movement in (reshaping, transposition, slicing, splitting, joining, repeating, gathering, padding):
    recipe(computes=False, weight=2 if movement in (reshaping, transposition) else 1)(movement)
    recipe(computes=False, on_integers=True)(movement)


@recipe(range(4, 5), computes=False)
def shuffling(d: Draft, x: Value) -> str:
    if x.shape[1] % 4 == 0:
        return d.node("DepthToSpace", x, blocksize=2, mode=d.choice(["DCR", "CRD"]))
    return d.node("SpaceToDepth", x, blocksize=2) if x.shape[2] % 2 == x.shape[3] % 2 == 0 else ""


# Products and windows


@recipe(weight=2)
def product(d: Draft, x: Value) -> str:
    if x.rank > 1 and d.chance(30):
        return d.node("MatMul", x, d.node("Transpose", x, perm=[*range(x.rank - 2), x.rank - 1, x.rank - 2]))
    if x.rank > 1 and d.chance(20):
        return d.node("MatMul", d.weights([d.randint(1, 6), x.shape[-2]]), x)
    outputs = d.randint(1, 9)
    result = d.node("MatMul", x, d.weights([x.shape[-1], outputs], x.shape[-1] ** -0.5))
    return d.node("Add", result, d.weights([outputs])) if d.chance(50) else result


@recipe(range(3, 6), weight=5)
def convolution(d: Draft, x: Value) -> str:
    channels, sizes = x.shape[1], x.shape[2:]
    groups = d.choice([1, 1, 1, channels, 2 if channels % 2 == 0 else 1])
    outputs = groups * d.randint(1, 6 if groups == 1 else 2)
    kernel, dilation = [d.choice([1, 2, 3, 3]) for _ in sizes], d.choice([1, 1, 1, 2])
    pads = [d.choice([size // 2, d.randrange(size)]) for size in kernel * 2]
    if any(
        size + pads[axis] + pads[axis + len(sizes)] <= (kernel[axis] - 1) * dilation for axis, size in enumerate(sizes)
    ):
        return ""
    weights = d.weights([outputs, channels // groups, *kernel], (channels // groups * math.prod(kernel)) ** -0.5)
    strides = [d.choice([1, 1, 2])] * len(sizes) if d.chance(80) else [d.randint(1, 3) for _ in sizes]
    inputs = [weights, d.weights([outputs])] if d.chance(60) else [weights]
    result = d.node("Conv", x, *inputs, group=groups, pads=pads, strides=strides, dilations=[dilation] * len(sizes))
    return d.node("Relu", result) if d.chance(40) else result


@recipe(range(3, 5))
def deconvolution(d: Draft, x: Value) -> str:
    axes, kernel, stride = x.rank - 2, d.randint(2, 4), d.randint(1, 2)
    weights = d.weights([x.shape[1], d.randint(1, 4), *[kernel] * axes], x.shape[1] ** -0.5)
    pads, extra = [d.randint(0, (kernel - 1) // 2)] * 2 * axes, [d.randrange(stride)] * axes
    return d.node("ConvTranspose", x, weights, strides=[stride] * axes, pads=pads, output_padding=extra)


@recipe(range(3, 6), weight=3)
def pooling(d: Draft, x: Value) -> str:
    if d.chance(20):
        return d.node(d.choice(["GlobalAveragePool", "GlobalMaxPool"]), x)
    kernel = [min(d.randint(2, 3), size) for size in x.shape[2:]]
    pads = [d.randint(0, size // 2) for size in kernel * 2]
    # Runtimes disagree about a last window that reaches past the padding.
    window = {"kernel_shape": kernel, "pads": pads, "strides": [d.randint(1, 2)] * len(kernel)}
    ceil_mode = int(min(kernel) > 1 and not any(pads) and d.chance(50))
    if d.chance(50):
        return d.node("MaxPool", x, results=1, ceil_mode=ceil_mode, **window)
    return d.node(
        "AveragePool",
        x,
        results=1,
        ceil_mode=ceil_mode,
        count_include_pad=int(not ceil_mode and d.chance(50)),
        **window,
    )


@recipe(range(3, 5))
def resizing(d: Draft, x: Value) -> str:
    sizes = d.integers([*x.shape[:2], *(d.choice([size * 2, d.randint(2, 12)]) for size in x.shape[2:])])
    if d.chance(40):
        doubled = d.constant(numpy.array([1, 1, *[d.choice([2, 3])] * (x.rank - 2)], numpy.float32))
        return d.node("Resize", x, "", doubled, nearest_mode="floor", coordinate_transformation_mode="asymmetric")
    places = d.choice(["half_pixel", "align_corners", "asymmetric"])
    return d.node("Resize", x, "", "", sizes, mode="linear", coordinate_transformation_mode=places)


@recipe(range(3, 4))
def recurrence(d: Draft, x: Value) -> str:
    operator, gates = d.choice([("LSTM", 4), ("GRU", 3)])
    direction, hidden = d.choice(["forward", "reverse", "bidirectional"]), d.randint(2, 5)
    count = 2 if direction == "bidirectional" else 1
    weights = [d.weights([count, gates * hidden, size], size**-0.5) for size in (x.shape[2], hidden)]
    bias = d.weights([count, 2 * gates * hidden], 0.3)
    return d.node(operator, x, *weights, bias, results=d.randint(1, 2), hidden_size=hidden, direction=direction)


# Integers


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
