"""engine/stages/cost/schedule.cpp for all timed networks at once, so that a fit need not compile them again."""
# mypy: disable-error-code="import-not-found"

from dataclasses import dataclass
from typing import TypeAlias

import numpy
from measurements import Measurements

Array: TypeAlias = numpy.ndarray
LANES = ["start", "load", "arithmetic", "cmx-read", "cmx-write", "ddr"]
STREAMS = 2


@dataclass(frozen=True)
class Predicted:
    """In the order of the measurements."""

    layers: Array
    fps: Array
    round_trips: Array
    # What each stage adds to an inference that has the device to itself.
    added: Array


class Schedule:
    def __init__(self, measured: Measurements) -> None:
        model = next(iter(measured.profiles.values()))["model"]
        self.units = [unit["name"] for unit in model["units"]]
        self.unit_lanes = numpy.array([[unit["lane"] == lane for lane in LANES] for unit in model["units"]])
        self.stages = [(name, stage) for name, profile in measured.profiles.items() for stage in profile["stages"]]
        amounts = numpy.array([[stage["work"].get(unit, 0) for unit in self.units] for _, stage in self.stages])
        # Most stages are tiles, of which many are alike.
        self.amounts, kinds = numpy.unique(amounts, axis=0, return_inverse=True)
        self.kinds = kinds.ravel()
        self.runs = numpy.array([stage["runs"] for _, stage in self.stages])
        self.guests = numpy.flatnonzero([stage["host"] is not None for _, stage in self.stages])

        models = list(measured.profiles)
        self.models = numpy.array([models.index(name) for name, _ in self.stages])
        self.timed_models = [models.index(row.model) for row in measured.throughputs]
        rows = {(row.model, row.layer): index for index, row in enumerate(measured.layers)}
        self.layer_count = len(rows)
        self.layers = numpy.array([rows.get((name, stage["layer"]), len(rows)) for name, stage in self.stages])
        self.transfers = numpy.array(
            [measured.profiles[row.model]["model"]["transferred_bytes"] for row in measured.throughputs]
        )
        self.trip_bytes = numpy.array([trip.transferred_bytes for trip in measured.round_trips])

    def predict(self, prices: dict[str, float]) -> Predicted:
        unit_prices = numpy.array([prices[unit] for unit in self.units])
        lanes = self.amounts @ (self.unit_lanes * unit_prices[:, None])
        on_chip_cubed = ((lanes[:, 2:5] ** 8).sum(axis=1) ** (3 / 8))[self.kinds]
        start, load, ddr = (lanes[self.kinds, lane] for lane in (0, 1, 5))
        guests, hosts = self.guests, self.guests - 1

        def times(start_factor: float, ddr_factor: Array) -> tuple[Array, Array]:
            own = start * start_factor + load * ddr_factor + numpy.cbrt(on_chip_cubed + (ddr * ddr_factor) ** 3)
            in_ddr = (load + ddr) * ddr_factor
            slots = own.copy()
            pairs = own[hosts] ** 4 + own[guests] ** 4 + (in_ddr[hosts] + in_ddr[guests]) ** 4
            slots[hosts] = pairs**0.25 + prices["injection"]
            slots[guests] = 0
            own[guests] = slots[hosts] - own[hosts]
            return slots * self.runs, own * self.runs

        alone, added = times(1, numpy.ones(1))
        ddr_share = numpy.bincount(self.models, (load + ddr) * self.runs) / numpy.bincount(self.models, alone)
        shared, _ = times(1 + prices["startContention"], 1 + prices["ddrContention"] * ddr_share[self.models])
        device = (numpy.bincount(self.models, shared)[self.timed_models] + prices["streamPause"]) / STREAMS
        host = prices["hostTurn"] + self.transfers * prices["usbByte"]
        return Predicted(
            numpy.bincount(self.layers, alone)[: self.layer_count],
            1e6 / numpy.hypot(device, host),
            prices["roundTrip"] + self.trip_bytes * prices["usbByte"],
            added,
        )
