"""Views of the engine's JSON that show as tables."""

import html
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

MOST_ROWS_SHOWN = 60


def text_of(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(text_of, value))
    text = "" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


def html_table(rows: Iterable[Sequence[object]], heading: Sequence[str] = ()) -> str:
    def line(tag: str, cells: Sequence[object]) -> str:
        return "".join(f'<{tag} style="text-align:left">{html.escape(text_of(cell))}</{tag}>' for cell in cells)

    lines = [line("th", heading), *(line("td", row) for row in rows)]
    # Without the classes, a notebook would set what lies between two dollar signs in a name as a formula.
    return f'<table class="tex2jax_ignore mathjax_ignore">{"".join(f"<tr>{x}</tr>" for x in lines if x)}</table>'


class Record:
    """One object of the command's JSON. Each of its fields is an attribute, and `json` has them all."""

    _columns: ClassVar[tuple[str, ...]] = ()
    # The attributes that a notebook shows as tables of their own.
    _parts: ClassVar[tuple[str, ...]] = ()

    def __init__(self, json: dict[str, Any]) -> None:
        self.json = json

    if not TYPE_CHECKING:  # so that a type checker still sees a misspelt field

        def __getattr__(self, name):
            try:
                return self.__dict__["json"][name]
            except KeyError:
                raise AttributeError(f"{type(self).__name__} has no field {name!r}") from None

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self.json})

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in self._columns)})"

    def _repr_html_(self) -> str:
        parts = [(name, getattr(self, name)) for name in self._parts]
        return html_table((name, getattr(self, name)) for name in self._columns) + "".join(
            f"<p><b>{name}</b></p>{part._repr_html_()}" for name, part in parts if part
        )


Row = TypeVar("Row", bound=Record)


class Table(list[Row]):
    """A list of records. `pandas.DataFrame(row.json for row in table)` has every field of every row."""

    def _cells(self) -> tuple[tuple[str, ...], list[list[str]]]:
        heading = self[0]._columns if self else ()
        rows = [[text_of(getattr(row, name)) for name in heading] for row in self[:MOST_ROWS_SHOWN]]
        if len(self) > MOST_ROWS_SHOWN:
            rows.append([f"and {len(self) - MOST_ROWS_SHOWN} more", *[""] * (len(heading) - 1)])
        return heading, rows

    def __str__(self) -> str:
        heading, rows = self._cells()
        widths = [max(map(len, column)) for column in zip(heading, *rows)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in [list(heading), *rows])

    def _repr_html_(self) -> str:
        heading, rows = self._cells()
        return html_table(rows, heading)
