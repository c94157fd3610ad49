"""Prints how long Table.probe_many takes beside the bare C batch call on the same arrays.

It needs NumPy and the installed package: python3 tools/dev/probe_many.py
"""

import time
from collections.abc import Callable
from functools import partial

import numpy as np

import crossdot
from crossdot._library import lib

ROUNDS = 15


def seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def compare(table: crossdot.Table, count: int) -> str:
    positions = np.random.default_rng(1).integers(0, table.start, count, np.uint64)
    outcomes = np.zeros(count, np.intc)
    with table._handle.use() as handle:
        bare = partial(lib.crossdot_probe_batch, handle, positions.ctypes.data, count,
                       outcomes.ctypes.data)
        rounds = [(seconds(bare), seconds(partial(table.probe_many, positions)))
                  for _ in range(ROUNDS)]
    if not np.array_equal(outcomes, table.probe_many(positions)):
        raise SystemExit("the two calls disagree")
    c, python = (min(times) for times in zip(*rounds, strict=True))
    return f"C {c / count * 1e9:.1f} ns each, probe_many {python / c:.2f} times that"


if __name__ == "__main__":
    for preload in False, True:
        with crossdot.shipped("5x5", preload=preload) as opened:
            for size in 10_000, 1_000_000:
                print(f"{size:>9,} {'preloaded' if preload else 'cached':9}", compare(opened, size))
