"""Solves every position of a game, into memory or into a file."""

from __future__ import annotations

import os
from copy import deepcopy
from ctypes import c_void_p
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from ._errors import BadArgument, NoGenerator
from ._library import (
    HAS_GENERATOR,
    CCost,
    CGenerateOptions,
    CRefusal,
    check,
    flag,
    lib,
    size_in_bytes,
    unsigned,
)
from ._progress import Progress, run
from ._rules import Rules, c_rules
from ._table import Table

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Estimate:
    """What `generate` would take on this machine. `solve_bytes` is the memory for `solve`."""

    seconds: float
    memory_bytes: int
    disk_bytes: int
    solve_bytes: int


def _options(memory: int | str, threads: int, compact: bool = False, solve_up_to: int = 0,
             level: int = 0, force: bool = False) -> CGenerateOptions:
    if not HAS_GENERATOR:
        raise NoGenerator("this package was built without the generator. Install a compiler with "
                          "OpenMP, and the headers of Highway and xxHash (on Debian: libhwy-dev "
                          "libxxhash-dev). Then install the package again, with --no-cache-dir")
    return CGenerateOptions(
        memory_bytes=size_in_bytes(memory), threads=unsigned("threads", threads, 31),
        level=unsigned("level", level, 31), compact=flag("compact", compact),
        solve_up_to=unsigned("solve_up_to", solve_up_to, 31), force=flag("force", force))


def estimate(name: str | None = None, board: str | None = None, *, memory: int | str = 0,
             threads: int = 0, compact: bool = False, solve_up_to: int = 0, level: int = 0,
             **rules: Unpack[Rules]) -> Estimate:
    """The time, memory and disk of a job, whether or not this machine has them."""
    options = _options(memory, threads, compact, solve_up_to, level)
    game, cost, why = c_rules(name, board, rules), CCost(), CRefusal()
    # LLVM's OpenMP may pin the thread that calls it, so that is not the user's.
    run(lambda _: check(lib.crossdot_estimate(game, options, cost, why), why))
    return Estimate(cost.seconds, cost.memory_bytes, cost.disk_bytes, cost.solve_bytes)


def solve(name: str | None = None, board: str | None = None, *, memory: int | str = 0,
          threads: int = 0, progress: Progress = None, **rules: Unpack[Rules]) -> Table:
    """A full table in memory. Raises TooLarge at once if it does not fit."""
    options, game = _options(memory, threads), c_rules(name, board, rules)
    recipe = partial(solve, name, board, memory=memory, threads=threads, **deepcopy(rules))
    tables = []  # made in the call's thread, so that it is freed even if this one is interrupted

    def call(report: c_void_p) -> None:
        handle, why = c_void_p(), CRefusal()
        options.progress = report
        check(lib.crossdot_solve(game, options, handle, why), why)
        tables.append(Table(handle, recipe))

    run(call, progress)
    return tables.pop()


def generate(path: str | bytes | os.PathLike[str], name: str | None = None,
             board: str | None = None, *, memory: int | str = 0, threads: int = 0,
             compact: bool = False, solve_up_to: int = 0, level: int = 0, force: bool = False,
             progress: Progress = None, **rules: Unpack[Rules]) -> None:
    """Writes a table as tbgen does. If a large job is stopped, the same call resumes it."""
    options = _options(memory, threads, compact, solve_up_to, level, force)
    game, file = c_rules(name, board, rules), os.fsencode(path)
    if b"\0" in file:
        raise BadArgument("the path has a NUL character")

    def call(report: c_void_p) -> None:
        why = CRefusal()
        options.progress = report
        check(lib.crossdot_generate(file, game, options, why), why)

    run(call, progress)
