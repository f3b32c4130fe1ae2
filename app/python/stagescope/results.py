"""What the functions return. The fields are those of the commands' JSON; the usual ones are typed here."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Literal

from ._tables import Record as Record
from ._tables import Table as Table


class Finding(Record):
    _columns = ("severity", "kind", "layer", "message", "remedy")
    severity: Literal["error", "warning", "note"]
    kind: str
    layer: str | None
    message: str
    remedy: str
    fix: list[str] | None


class WithFindings(Record):
    _parts: ClassVar[tuple[str, ...]] = ("findings",)

    @cached_property
    def findings(self) -> Table[Finding]:
        return Table(map(Finding, self.json["findings"]))


class Compiled(WithFindings):
    """A file that `compile` wrote. It can be passed wherever a path can."""

    _columns = ("path", "bytes", "shaves", "cmx_slices", "stages")
    bytes: int
    shaves: int
    cmx_slices: int
    stages: int

    def __init__(self, json: dict[str, Any], path: Path) -> None:
        super().__init__(json | json["blob"])
        self.path = path

    def __fspath__(self) -> str:
        return str(self.path)


class Check(WithFindings):
    _columns = ("compiles",)
    compiles: bool


class FirstBad(Record):
    _columns = ("stage", "type", "layer", "cause", "explanation", "remedy")
    stage: str
    type: str
    layer: str
    cause: Literal["overflow", "underflow", "drift", "compiler", "device"]
    explanation: str
    remedy: str
    fix: list[str] | None


class ComparedOutput(Record):
    _columns = ("name", "matches", "error", "min", "max")
    name: str
    matches: bool
    error: float | None


class ComparedStage(Record):
    _columns = ("name", "type", "layer", "health", "error", "own_error")
    name: str
    type: str
    layer: str | None
    health: str
    error: float | None
    own_error: float | None


class Comparison(WithFindings):
    _columns = ("verdict", "error")
    _parts = ("first_bad", "outputs", "findings", "stages")
    verdict: Literal["match", "differs"]
    error: float | None
    notes: list[str]

    @cached_property
    def first_bad(self) -> FirstBad | None:
        return FirstBad(self.json["first_bad"]) if self.json["first_bad"] else None

    @cached_property
    def outputs(self) -> Table[ComparedOutput]:
        return Table(map(ComparedOutput, self.json["outputs"]))

    @cached_property
    def stages(self) -> Table[ComparedStage]:
        return Table(map(ComparedStage, self.json["stages"]))


class LayerTime(Record):
    _columns = ("name", "microseconds")
    name: str
    microseconds: float


class StageTime(Record):
    _columns = ("name", "layer", "engine", "microseconds")
    name: str
    layer: str
    engine: str
    microseconds: float


class Profile(Record):
    """Predicted times."""

    _columns = ("source", "fps", "fps_low", "fps_high", "latency_ms", "memory_bytes")
    _parts = ("layers",)
    fps: float
    fps_low: float
    fps_high: float
    latency_ms: float
    memory_bytes: int
    fits: bool

    @cached_property
    def layers(self) -> Table[LayerTime]:
        return Table(map(LayerTime, self.json["layers"]))

    @cached_property
    def stages(self) -> Table[StageTime]:
        return Table(map(StageTime, self.json["stages"]))


class Stage(Record):
    _columns = ("id", "name", "type", "layer", "shaves", "inputs", "outputs")
    id: int
    name: str
    type: str
    layer: str | None
    shaves: int
    inputs: list[int]
    outputs: list[int]
    parameters: dict[str, str]


class Data(Record):
    _columns = ("id", "name", "type", "dims", "order", "location", "offset")
    id: int
    name: str
    type: str
    dims: list[int]
    order: str
    strides: list[int]
    location: str | None
    offset: int | None


class Graph(Record):
    _columns = ("after",)
    _parts = ("stages",)

    @property
    def after(self) -> str:
        """The name of the pass that left this graph."""
        return str(self.json["pass"])

    @cached_property
    def stages(self) -> Table[Stage]:
        return Table(map(Stage, self.json["stages"]))

    @cached_property
    def data(self) -> Table[Data]:
        return Table(map(Data, self.json["data"]))


class Pass(Record):
    _columns = ("name", "stages", "added", "removed", "changed", "seconds", "failure")
    name: str
    stages: int
    added: int
    removed: int
    changed: int
    seconds: float
    failure: str | None

    def __init__(self, json: dict[str, Any], describe_graph: Callable[[], dict[str, Any]]) -> None:
        super().__init__(json)
        self._describe_graph = describe_graph

    @cached_property
    def graph(self) -> Graph:
        """The graph after this pass."""
        return Graph(self._describe_graph())


class Keyword(Record):
    """A row of the table of options."""

    _columns = ("keyword", "value", "help", "only")
    names: list[str]
    value: str
    help: str
    only: list[str]

    @property
    def keyword(self) -> str:
        name = self.names[0].replace("-", "_")
        return {"for": "for_", "input": "inputs", "output": "outputs"}.get(name, name)
