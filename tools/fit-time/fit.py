"""Fits the prices of the predicted times to measurements, and judges them with one family left out at a time."""
# mypy: disable-error-code="import-not-found"

import argparse
import collections
import math
import textwrap
from pathlib import Path

import measurements
import numpy
import plot
import priors
from schedule import Array, Predicted, Schedule
from scipy.optimize import least_squares

ROOT = Path(__file__).resolve().parents[2]
# The usual error of each kind of measurement, as a fraction. Beyond it an error counts in proportion, not squared.
LAYER_ERROR, FPS_ERROR, ROUND_TRIP_ERROR = 0.04, 0.05, 0.03
# Many layers are repeats of one shape, and all are of three families.
LAYER_WEIGHT = 0.35
# A measured time supports the price of a stage type that takes this share of it.
SUPPORTING_SHARE = 0.1


class Fit:
    def __init__(self, measured: measurements.Measurements) -> None:
        self.schedule = Schedule(measured)
        expected = {unit: priors.UNITS[unit] for unit in self.schedule.units} | priors.SCHEDULE
        self.names = list(expected)
        self.centres, self.widths = numpy.log(list(expected.values())).T
        self.layers = numpy.array([row.microseconds for row in measured.layers])
        self.fps = numpy.array([row.fps for row in measured.throughputs])
        self.round_trips = numpy.array([row.microseconds for row in measured.round_trips])
        self.layer_families = numpy.array([measurements.family_of(row.model) for row in measured.layers])
        self.fps_families = numpy.array([measurements.family_of(row.model) for row in measured.throughputs])

    def prices(self, without: str = "") -> dict[str, float]:
        """Always starts from the priors, so that nothing of the family that is left out gets in."""

        def softened(predicted: Array, measured: Array, error: float) -> Array:
            ratio = numpy.log(numpy.maximum(predicted, 1e-3) / measured) / error
            return numpy.asarray(numpy.sign(ratio) * 2 * numpy.sqrt(numpy.hypot(1, ratio) - 1))

        def residuals(logs: Array) -> Array:
            predicted = self.schedule.predict(dict(zip(self.names, numpy.exp(logs), strict=True)))
            return numpy.concatenate(
                [
                    softened(predicted.layers, self.layers, LAYER_ERROR)[self.layer_families != without] * LAYER_WEIGHT,
                    softened(predicted.fps, self.fps, FPS_ERROR)[self.fps_families != without],
                    softened(predicted.round_trips, self.round_trips, ROUND_TRIP_ERROR),
                    (logs - self.centres) / self.widths,
                ]
            )

        return dict(zip(self.names, numpy.exp(least_squares(residuals, self.centres, ftol=1e-5).x), strict=True))

    def left_out(self) -> tuple[Array, Array]:
        layers, fps = numpy.zeros_like(self.layers), numpy.zeros_like(self.fps)
        for family in {*self.layer_families, *self.fps_families}:
            predicted = self.schedule.predict(self.prices(without=family))
            layers = numpy.where(self.layer_families == family, predicted.layers, layers)
            fps = numpy.where(self.fps_families == family, predicted.fps, fps)
        return layers, fps

    def supported_types(self, predicted: Predicted) -> list[str]:
        schedule = self.schedule
        times: dict[tuple[str, int], collections.Counter[str]] = collections.defaultdict(collections.Counter)
        for index, (_, stage) in enumerate(schedule.stages):
            if schedule.models[index] in schedule.timed_models:
                times["network", schedule.models[index]][stage["type"]] += predicted.added[index]
            if schedule.layers[index] < schedule.layer_count:
                times["layer", schedule.layers[index]][stage["type"]] += predicted.added[index]
        return sorted(
            {
                name
                for by_type in times.values()
                for name, time in by_type.items()
                if time >= SUPPORTING_SHARE * by_type.total()
            }
        )


def expect_same_formulas(fit: Fit, measured: measurements.Measurements) -> None:
    """Under the program's own prices, this tool must predict what the program does."""
    model = next(iter(measured.profiles.values()))["model"]
    ours = fit.schedule.predict({unit["name"]: unit["microseconds"] for unit in model["units"]} | model["schedule"])
    theirs = [measured.profiles[row.model]["fps"] for row in measured.throughputs]
    if not numpy.allclose(ours.fps, theirs, rtol=1e-6):
        raise SystemExit("schedule.py no longer computes what engine/analysis/timing does")


def summary(predicted: Array, measured: Array) -> str:
    errors = numpy.abs(predicted / measured - 1)
    return (
        f"median error {numpy.median(errors):.1%}, {numpy.mean(errors <= 0.1):.0%} within 10%, "
        f"{numpy.mean(errors <= 0.25):.0%} within 25%, worst {errors.max():.0%}"
    )


def source_of(prices: dict[str, float], spread: float, types: list[str]) -> str:
    units = "".join(f"            {value:.3e}, // {name}\n" for name, value in prices.items() if name in priors.UNITS)
    members = "".join(f"        .{name} = {prices[name]:.4g},\n" for name in priors.SCHEDULE)
    names = textwrap.indent(textwrap.fill(", ".join(f'"{name}"' for name in types), 108), " " * 12)
    return f"""// Written by tools/fit-time.
#include "stages/cost/prices.h"

namespace stagescope {{

const Prices& fittedPrices() {{
    // clang-format off
    static const Prices kPrices{{
        .units = {{
{units}        }},
{members}        .spread = {spread:.3g},
        .supportedTypes = {{
{names}
        }},
    }};
    // clang-format on
    return kPrices;
}}

}} // namespace stagescope
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="with layers.tsv, throughput.tsv, latency.tsv and xml/")
    parser.add_argument("--program", type=Path, default=ROOT / "build/bin/stagescope-cli")
    parser.add_argument("--cache", type=Path, help="keeps each network's work; empty it when a cost changes")
    parser.add_argument("--write", action="store_true", help="replace the engine's prices and the plot in the docs")
    options = parser.parse_args()

    measured = measurements.read(options.folder, options.program, options.cache)
    fit = Fit(measured)
    expect_same_formulas(fit, measured)
    prices = fit.prices()
    fitted = fit.schedule.predict(prices)
    layers, fps = fit.left_out()
    print(f"{'network':46}{'measured':>9}{'fitted':>8}{'left out':>10}")
    for row, inside, outside in zip(measured.throughputs, fitted.fps, fps, strict=True):
        print(f"{row.model:46}{row.fps:9.1f}{inside / row.fps - 1:+8.0%}{outside / row.fps - 1:+10.0%}")
    print("layers, fitted:  ", summary(fitted.layers, fit.layers))
    print("layers, left out:", summary(layers, fit.layers))
    print("FPS, fitted:     ", summary(fitted.fps, fit.fps))
    print("FPS, left out:   ", summary(fps, fit.fps))
    if options.write:
        spread = math.exp(numpy.quantile(numpy.abs(numpy.log(fps / fit.fps)), 0.9, method="higher"))
        source = source_of(prices, spread, fit.supported_types(fitted))
        (ROOT / "engine/stages/cost/fitted_prices.cpp").write_text(source, encoding="utf-8")
        panels = {f"FPS of {len(fps)} networks": (fit.fps, fps), f"µs of {len(layers)} layers": (fit.layers, layers)}
        plot.draw(ROOT / "docs/images/timing.png", panels)


if __name__ == "__main__":
    main()
