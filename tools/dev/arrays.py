"""Times the Python package's calls on arrays, and its generator.

It needs NumPy, build/bin/tbgen and the installed package: python3 tools/dev/arrays.py
"""

import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import crossdot
from crossdot._library import lib

COUNT = 1_000_000


def seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def ratio(call: Callable[[], object], baseline: Callable[[], object], rounds: int) -> float:
    """The median, with the two run in turn."""
    return statistics.median(seconds(call) / seconds(baseline) for _ in range(rounds))


def time_arrays() -> None:
    table, grundy = crossdot.shipped("5x5"), crossdot.game(board="5x5", value="grundy")
    positions, outcomes = table.sample(COUNT, seed=1), np.zeros(COUNT, np.intc)
    for call in table.probe_many, table.legal, grundy.values, table.optimal:
        taken = statistics.median(seconds(partial(call, positions)) for _ in range(3))
        print(f"{call.__name__} of {COUNT:,} positions of 5x5: {taken:.2f} s")
    with table._handle.use() as handle:
        bare = partial(lib.crossdot_probe_batch, handle, positions.ctypes.data, COUNT,
                       outcomes.ctypes.data)
        times = ratio(partial(table.probe_many, positions), bare, 15)
    print(f"probe_many takes {times:.2f} times as long as the C call")


def time_solve() -> None:
    command = [str(Path(__file__).parents[2] / "build/bin/tbgen"), "7x5", "--no-table", "--quiet"]
    times = ratio(lambda: crossdot.solve(board="7x5").close(),
                  partial(subprocess.run, command, check=True), 5)
    print(f"solve of 7x5 takes {times:.2f} times as long as tbgen 7x5 --no-table")


if __name__ == "__main__":
    time_arrays()
    time_solve()
