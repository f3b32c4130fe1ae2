"""Draws an ONNX network recipe by recipe, and runs it with ONNX Runtime, exactly or with errors like FP16's."""
# mypy: disable-error-code="import-not-found"

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy
import onnx
import onnxruntime

OPSET = 17
MOST_ELEMENTS = 1500
Tensors = dict[str, numpy.ndarray]


@dataclass(frozen=True)
class Value:
    name: str
    shape: tuple[int, ...]

    @property
    def rank(self) -> int:
        return len(self.shape)


class Draft(random.Random):
    """The nodes of one recipe. Its constants are exact in FP16, unless they are given as single numbers."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.numbers = numpy.random.default_rng(seed)
        self.prefix = ""
        self.earlier: list[Value] = []
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def chance(self, percent: int) -> bool:
        return self.randrange(100) < percent

    def node(self, operator: str, *inputs: str | Value | float, results: int = 1, **attributes: Any) -> str:
        """Gives the name of the last result."""
        names = [self.name_of(operand) for operand in inputs]
        name = f"{self.prefix}{operator.lower()}{len(self.nodes)}"
        outputs = [name] if results == 1 else [f"{name}_{index}" for index in range(results)]
        self.nodes.append(onnx.helper.make_node(operator, names, outputs, name, **attributes))
        return outputs[-1]

    def name_of(self, operand: str | Value | float) -> str:
        if isinstance(operand, Value):
            return operand.name
        if isinstance(operand, str):
            return operand
        return self.constant(numpy.array(operand, numpy.int64 if isinstance(operand, int) else numpy.float32))

    def constant(self, values: numpy.ndarray) -> str:
        name = f"{self.prefix}c{len(self.constants)}"
        self.constants.append(onnx.numpy_helper.from_array(values, name))
        return name

    def integers(self, values: Sequence[int]) -> str:
        return self.constant(numpy.array(values, numpy.int64))

    def weights(self, shape: Sequence[int], size: float = 1, signed: bool = True) -> str:
        signs = self.numbers.choice([-1, 1] if signed else [1], shape)
        return self.constant(halved(numpy.array(self.numbers.uniform(0.1, 1, shape) * signs * size)))

    def reduced(self, operator: str, x: str | Value, axes: Sequence[int], keep: bool = True) -> str:
        if operator == "ReduceSum":
            return self.node(operator, x, self.integers(axes), keepdims=int(keep))
        return self.node(operator, x, axes=list(axes), keepdims=int(keep))

    def axis(self, x: Value) -> int:
        return self.randrange(-x.rank, x.rank)

    def axes(self, x: Value) -> list[int]:
        return [axis for axis in range(x.rank) if self.chance(35)] or [self.choice([-1, self.axis(x)])]

    def part(self, x: Value) -> list[int]:
        """A shape that broadcasts to that of x."""
        return [size if self.chance(50) else 1 for size in x.shape[self.choice([0, self.randint(0, x.rank)]) :]]


@dataclass(frozen=True)
class Recipe:
    build: Callable[[Draft, Value], str]
    ranks: range = range(1, 8)
    on_integers: bool = False
    computes: bool = True


@dataclass
class Step:
    recipe: Recipe
    nodes: list[onnx.NodeProto]
    constants: list[onnx.TensorProto]
    inputs: list[str]
    output: str
    session: onnxruntime.InferenceSession

    def run(self, values: Tensors) -> numpy.ndarray:
        return numpy.asarray(self.session.run(None, {name: values[name] for name in self.inputs})[0])


def halved(values: numpy.ndarray) -> numpy.ndarray:
    return numpy.asarray(values.astype(numpy.float16).astype(numpy.float32))


def described(name: str, values: numpy.ndarray) -> onnx.ValueInfoProto:
    return onnx.helper.make_tensor_value_info(name, onnx.helper.np_dtype_to_tensor_dtype(values.dtype), values.shape)


def model_of(graph: onnx.GraphProto) -> onnx.ModelProto:
    return onnx.helper.make_model(graph, opset_imports=[onnx.helper.make_opsetid("", OPSET)], ir_version=8)


def session_of(model: onnx.ModelProto) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])


def some_inputs(draft: Draft) -> Tensors:
    rank = draft.choice([1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 5, 6, 7])
    while True:
        shape = [draft.choice([1, 2, 3, 4, 5, 6, 8, 9, 16]) for _ in range(rank)]
        shape[0] = draft.choice([1, 1, 1, 2, 3]) if rank > 1 else draft.randint(4, 40)
        if 4 <= numpy.prod(shape) <= MOST_ELEMENTS / 2:
            break
    centre, spread = draft.choice([(0, 1), (0, 1), (0, 1), (0, 20), (0, 0.005), (0.5, 0.01)])
    x = halved(draft.numbers.normal(centre, spread, shape))
    if rank > 1 and draft.chance(30):
        x.reshape(-1, shape[-1])[0] = 0
    inputs = {"x": x}
    if draft.chance(25):
        inputs["y"] = halved(draft.numbers.normal(0, 1, draft.part(Value("x", x.shape)) or [1]))
    if draft.chance(15):
        inputs["k"] = draft.numbers.integers(draft.choice([0, -5000]), draft.choice([9, 9000]), shape)
    return inputs


def fits_half(values: numpy.ndarray) -> bool:
    return bool(2 <= values.size <= MOST_ELEMENTS and numpy.all(numpy.abs(values) < 6e4) and values.any())


class Network:
    """Several recipes in a row, with branches. Every recipe's result fits FP16 on the inputs that come with it."""

    def __init__(self, seed: int, recipes: Sequence[Recipe]) -> None:
        draft = Draft(seed)
        self.inputs = some_inputs(draft)
        self.values = dict(self.inputs)
        self.steps: list[Step] = []
        for wanted in range(draft.randint(3, 8)):
            while len(self.steps) <= wanted:
                self.try_to_add(draft, draft.choice(recipes))
        self.outputs = [step.output for step in self.steps if step is self.steps[-1] or draft.chance(20)]

        needed = set(self.outputs)
        for step in self.steps[::-1]:
            if step.output in needed:
                needed.update(step.inputs)
        self.steps = [step for step in self.steps if step.output in needed]
        self.inputs = {name: values for name, values in self.inputs.items() if name in needed}

    def try_to_add(self, draft: Draft, recipe: Recipe) -> None:
        draft.prefix, draft.nodes, draft.constants = f"s{len(self.steps)}", [], []
        draft.earlier = [
            Value(name, values.shape)
            for name, values in self.values.items()
            if (values.dtype == numpy.int64) == recipe.on_integers
        ]
        if not draft.earlier:
            return
        x = draft.earlier[-1] if self.steps and draft.chance(75) else draft.choice(draft.earlier)
        if x.rank not in recipe.ranks or not (output := recipe.build(draft, x)):
            return
        read = sorted({name for node in draft.nodes for name in node.input} & self.values.keys())
        inputs = [described(name, self.values[name]) for name in read]
        result = onnx.helper.make_empty_tensor_value_info(output)
        graph = onnx.helper.make_graph(draft.nodes, "recipe", inputs, [result], draft.constants)
        step = Step(recipe, draft.nodes, draft.constants, read, output, session_of(model_of(graph)))
        if fits_half(values := step.run(self.values)):
            self.values[output] = values
            self.steps.append(step)

    def model(self) -> onnx.ModelProto:
        return model_of(
            onnx.helper.make_graph(
                [node for step in self.steps for node in step.nodes],
                "random",
                [described(name, values) for name, values in self.inputs.items()],
                [described(name, self.values[name]) for name in self.outputs],
                [constant for step in self.steps for constant in step.constants],
            )
        )

    def rounded_run(self, turn: int) -> Tensors:
        """Rounds each recipe's result to FP16, and nothing inside a recipe. From turn 1 on, it is first moved by up to
        one unit in the last place, as a second rounding would; equal values stay equal."""
        values = dict(self.inputs)
        for step in self.steps:
            result = step.run(values)
            if step.recipe.computes and result.dtype == numpy.float32:
                noise = numpy.sin(result.astype(numpy.float64) * 12345.678 * turn)
                result = halved(result + noise * numpy.abs(result) * 2**-10)
            values[step.output] = result
        return values
