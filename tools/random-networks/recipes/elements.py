"""Element by element."""

from drawing import Draft, Value

from .table import BOOL, EPSILONS, FLOAT, INT64, recipe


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


@recipe()
def rare_activation(d: Draft, x: Value) -> str:
    operator = d.choice("Celu ThresholdedRelu Shrink Ceil Round Sinh Cosh Reciprocal Identity".split())
    return d.node(operator, x)


@recipe()
def gelu(d: Draft, x: Value) -> str:
    integral = d.node("Add", d.node("Erf", d.node("Div", x, 2**0.5)), 1.0)
    return d.node("Mul", d.node("Mul", x, integral), 0.5)


@recipe()
def power(d: Draft, x: Value) -> str:
    if d.chance(50):
        return d.node("Pow", x, d.choice([2.0, 3.0]))
    return d.node("Pow", d.node("Abs", x), d.choice([0.5, 1.5]) if d.chance(50) else d.weights(d.part(x), 2, False))


@recipe()
def several(d: Draft, x: Value) -> str:
    others = d.choices([y for y in d.earlier if y.shape == x.shape], k=2)
    return d.node(d.choice(["Sum", "Mean", "Max", "Min"]), x, *others, d.weights(d.part(x)))


@recipe()
def extreme_factor(d: Draft, x: Value) -> str:
    """The factors are too small for FP16 constants, or their product is."""
    if d.chance(50):
        return d.node("Div", d.node("Mul", d.node("Mul", x, 1000.0), d.weights(d.part(x), 2**-7)), 255.0)
    return d.node("Mul", d.node("Mul", x, 1000.0), d.weights(d.part(x), 2**-14))


@recipe(computes=False)
def truth(d: Draft, x: Value) -> str:
    holds = d.node("Equal", d.node("Sign", x), 1.0) if d.chance(50) else d.node("Cast", d.node("Relu", x), to=BOOL)
    turned = d.node("Transpose", holds) if d.chance(50) else d.node("Concat", holds, holds, axis=d.axis(x))
    return d.node("Cast", turned, to=d.choice([FLOAT, INT64]))
