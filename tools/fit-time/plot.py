"""Draws predicted against measured."""
# mypy: disable-error-code="import-not-found"

from pathlib import Path

import numpy
from matplotlib import pyplot


def draw(path: Path, panels: dict[str, tuple[numpy.ndarray, numpy.ndarray]]) -> None:
    figure, all_axes = pyplot.subplots(1, len(panels), figsize=(10, 4.8), layout="constrained")
    for axes, (title, (measured, predicted)) in zip(all_axes, panels.items(), strict=True):
        ends = numpy.array([measured.min() / 1.5, measured.max() * 1.5])
        axes.fill_between(ends, ends * 0.75, ends * 1.25, color="#dbe6f3", linewidth=0, label="within 25%")
        axes.plot(ends, ends, color="#777777", linewidth=0.8)
        axes.scatter(measured, predicted, s=14, color="#1f5fa8", alpha=0.75, linewidths=0)
        axes.set(xscale="log", yscale="log", xlim=ends, ylim=ends, title=title)
        axes.set(xlabel="measured", ylabel="predicted, with its family left out of the fit")
        axes.legend(loc="upper left", frameon=False)
    figure.savefig(path, dpi=90)
