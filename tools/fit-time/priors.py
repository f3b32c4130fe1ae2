"""What each constant is expected to be, in microseconds, and by what factor that may be off.

They hold the constants that the measurements say little about, above all when a family is left out.
"""

CYCLE = 1 / 700  # the chip runs at 700 MHz
BURST = 64  # bytes


def at(gigabytes_a_second: float, size: int = 1) -> float:
    return size / (1000 * gigabytes_a_second)


UNITS = {
    "engine-start": (3, 2.5),
    "descriptor": (100 * CYCLE, 2.5),
    "weight-byte": (at(10), 1.3),
    "first-ddr-burst": (at(6, BURST), 2.5),
    "first-cmx-word": (0.5 * CYCLE, 2.5),
    "multiply-cycle": (CYCLE, 1.01),
    "pixel-in-mode-0": (15 * CYCLE, 1.6),
    "pixel-in-mode-1": (20 * CYCLE, 1.6),
    "pixel-in-mode-2": (30 * CYCLE, 1.6),
    "pixel-in-mode-3": (35 * CYCLE, 1.6),
    "pixel-in-mode-4": (45 * CYCLE, 1.6),
    "convolution-row": (10 * CYCLE, 2.5),
    "maximum-pixel": (14 * CYCLE, 2),
    "average-pixel": (20 * CYCLE, 2),
    "pooling-row": (10 * CYCLE, 2.5),
    "pooling-input": (5 * CYCLE, 1.3),
    "engine-input": (CYCLE / 16, 2),
    "engine-output": (0.75 * CYCLE, 1.1),
    "engine-ddr-burst": (at(6, BURST), 2),
    "copy-start": (10, 2.5),
    "copy-row": (7 * CYCLE, 2.5),
    "copy-byte": (CYCLE / 8, 2),
    "copy-read-burst": (at(6, BURST), 2),
    "copy-write-burst": (at(5, BURST), 2),
    "shave-start": (15, 2),
    "shave-row": (5 * CYCLE, 4),
    "shave-cmx-burst": (BURST * CYCLE / 16, 2),
    "shave-read-burst": (at(6, BURST), 2),
    "shave-write-burst": (at(5, BURST), 2),
    "simple": (CYCLE, 2),
    "combined": (2 * CYCLE, 2),
    "converted": (2 * CYCLE, 2),
    "exponential": (5 * CYCLE, 1.6),
    "swish": (6 * CYCLE, 2),
    "hard-swish": (2 * CYCLE, 2),
    "moved": (CYCLE, 2.5),
    "permuted": (4 * CYCLE, 2.5),
    "interpolated": (6 * CYCLE, 2.5),
    "reduced": (2 * CYCLE, 2.5),
    "normalized": (8 * CYCLE, 2.5),
    "soft-maxed": (15 * CYCLE, 2.5),
    "searched": (20 * CYCLE, 2.5),
    # A SHAVE multiplies eight FP16 numbers in a cycle.
    "dense-product": (CYCLE / 4, 2),
    "depthwise-product": (CYCLE, 2.5),
    "pooling-tap": (CYCLE / 4, 2),
    "detection": (1000, 2.5),
    "score": (50 * CYCLE, 2.5),
    "anchor": (500 * CYCLE, 2.5),
}

# By the names of the members of Prices. The two for contention are plain numbers.
SCHEDULE = {
    "injection": (3, 2.5),
    "ddrContention": (1, 2),
    "startContention": (1, 2.5),
    "streamPause": (1000, 2),
    "hostTurn": (1800, 1.3),
    "roundTrip": (1600, 1.3),
    "usbByte": (at(0.35), 1.3),
}
