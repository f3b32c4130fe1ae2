"""A recipe gives the name of its result, or nothing if it does not suit x."""
# mypy: disable-error-code="import-not-found"

from collections.abc import Callable

from drawing import Draft, Recipe, Value
from onnx import TensorProto

Build = Callable[[Draft, Value], str]
RECIPES: list[Recipe] = []
EPSILONS = [1e-12, 1e-8, 1e-6, 1e-5, 1e-5, 1e-3]
BOOL, FLOAT, INT64 = TensorProto.BOOL, TensorProto.FLOAT, TensorProto.INT64


def recipe(
    ranks: range = range(1, 8), on_integers: bool = False, computes: bool = True, weight: int = 1
) -> Callable[[Build], Build]:
    def enter(build: Build) -> Build:
        RECIPES.extend([Recipe(build, ranks, on_integers, computes)] * weight)
        return build

    return enter
