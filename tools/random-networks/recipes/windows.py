"""Products and windows."""
# mypy: disable-error-code="import-not-found"

import math

import numpy
from drawing import Draft, Value

from .table import recipe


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


@recipe(range(2, 3))
def gemm(d: Draft, x: Value) -> str:
    turned, outputs = d.randint(0, 1), d.randint(1, 9)
    length = x.shape[1 - turned]
    weights, bias = d.weights([outputs, length], length**-0.5), d.weights(d.choice([[outputs], [1]]))
    return d.node(
        "Gemm", x, weights, bias, transA=turned, transB=1, alpha=d.choice([1.0, 0.5]), beta=d.choice([1.0, 2.0])
    )


@recipe(range(2, 6))
def einsum(d: Draft, x: Value) -> str:
    letters, axis = "abcde"[: x.rank], d.axis(x)
    result = "".join(d.sample(letters.replace(letters[axis], "z"), x.rank))
    weights = d.weights([x.shape[axis], d.randint(1, 5)], x.shape[axis] ** -0.5)
    return d.node("Einsum", x, weights, equation=f"{letters},{letters[axis]}z->{result}")


@recipe(range(4, 5), weight=2)
def wide_block(d: Draft, x: Value) -> str:
    """Many channels in the middle, as in a real network, with padding that the operator chooses."""
    channels, wide, kernel = x.shape[1], d.choice([16, 24, 40, 130]), d.choice([1, 2, 3, 5])
    first = d.weights([wide, channels, kernel, kernel], (channels * kernel**2) ** -0.5)
    y = d.node("Conv", x, first, auto_pad=d.choice(["SAME_UPPER", "SAME_LOWER"]), strides=[d.randint(1, 2)] * 2)
    y = d.node("BatchNormalization", y, *(d.weights([wide], signed=signed) for signed in (True, True, True, False)))
    y = d.node("Clip", y, 0.0, 6.0) if d.chance(30) else d.node(d.choice(["Relu", "LeakyRelu"]), y)
    if d.chance(40):
        y = d.node("Conv", y, d.weights([wide, 1, 3, 3], 1 / 3), group=wide, pads=[1] * 4)
    if d.chance(40):
        y = d.node(d.choice(["MaxPool", "AveragePool"]), y, results=1, kernel_shape=[3, 3], pads=[1] * 4)
    return d.node("Conv", y, d.weights([d.randint(1, 8), wide, 1, 1], wide**-0.5))
