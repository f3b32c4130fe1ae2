"""A call from Python against the command that does the same, on MODEL or else on a chain of convolutions."""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import stagescope
from support import command, write_chain

MOST = 1.1
TURNS = 5


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main(folder):
    model = sys.argv[1] if sys.argv[1:] else write_chain(folder / "chain.onnx", 60, 64, 56)
    blob, given, saved = folder / "out.blob", folder / "in.npz", folder / "out.npz"
    random = np.random.default_rng(0)
    inputs = {port["name"]: random.random(port["shape"], np.float32) for port in stagescope.compile(model, blob).inputs}
    np.savez(given, **inputs)
    pairs = {
        "compile": (lambda: stagescope.compile(model, blob), ["-o", blob, "--json"]),
        "check": (lambda: stagescope.check(model), ["--json"]),
        "compare": (lambda: stagescope.compare(model, inputs), ["--input", given, "--json"]),
        "profile": (lambda: stagescope.profile(model), ["--json"]),
        "run": (lambda: stagescope.run(model, inputs), ["--input", given, "-o", saved]),
    }
    print(f"{'best of ' + str(TURNS):10} {'Python, s':>10} {'command, s':>10} {'ratio':>6}")
    worst = 0
    for name, (call, words) in pairs.items():
        times = [(seconds(call), seconds(lambda: command(name, model, *words))) for _ in range(TURNS)]
        ours, theirs = np.min(times, axis=0)
        print(f"{name:10} {ours:10.3f} {theirs:10.3f} {ours / theirs:6.2f}")
        worst = max(worst, ours / theirs)
    print(f"The worst ratio: {worst:.2f} (at most {MOST}): {'met' if worst <= MOST else 'MISSED'}")
    return worst > MOST


with tempfile.TemporaryDirectory() as scratch:
    sys.exit(int(main(Path(scratch))))
