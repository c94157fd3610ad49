"""The ways to get a table."""

import os
from ctypes import c_size_t, c_void_p, sizeof
from functools import partial
from pathlib import Path

from ._errors import BadArgument, NotFound
from ._library import BUILT, COptions, CRefusal, CRules, check, encoded, lib, unsigned
from ._table import Table
from ._values import VALUE_KINDS, ValueKind


def shipped_tables() -> dict[str, Path]:
    """The tables that come with the package, by file name."""
    return {path.name: path for path in sorted((BUILT / "tables").glob("*.cdtb"))}


def _options(cache_bytes: int, preload: bool, solver_bytes: int) -> COptions:
    bits = 8 * sizeof(c_size_t)
    return COptions(cache_bytes=unsigned("cache_bytes", cache_bytes, bits), preload=bool(preload),
                    solver_bytes=unsigned("solver_bytes", solver_bytes, bits))


def _opened(path: str, options: COptions) -> c_void_p:
    handle = c_void_p()
    check(lib.crossdot_open(os.fsencode(path), options, handle), subject=path)
    return handle


def open(path: str | bytes | os.PathLike[str], *, cache_bytes: int = 0, preload: bool = False,
         solver_bytes: int = 0) -> Table:
    """Opens the table in a file. A size of 0 means the default: 16 MiB of cache, 64 for solving."""
    name = os.fsdecode(path)
    if "\0" in name:
        raise BadArgument("the path has a NUL character")
    if name in shipped_tables() and not os.path.lexists(name):
        raise NotFound(f"{name}: no such file; the table that comes with the package is "
                       f'crossdot.shipped("{Path(name).stem}")')
    recipe = partial(open, os.path.realpath(name), cache_bytes=cache_bytes, preload=preload,
                     solver_bytes=solver_bytes)
    return Table(_opened(name, _options(cache_bytes, preload, solver_bytes)), recipe)


def shipped(name: str, *, cache_bytes: int = 0, preload: bool = False,
            solver_bytes: int = 0) -> Table:
    """Opens a table that comes with the package, such as "4x4" or "6x6-compact"."""
    encoded("the name", name)
    paths = {path.stem: path for path in shipped_tables().values()}
    path = paths.get(name.lower().removesuffix(".cdtb"))
    if path is None:
        raise NotFound(f"no shipped table is named {name!r}; there are {', '.join(paths)}")
    recipe = partial(shipped, name, cache_bytes=cache_bytes, preload=preload,
                     solver_bytes=solver_bytes)
    return Table(_opened(str(path), _options(cache_bytes, preload, solver_bytes)), recipe)


def game(name: str = "crossing-dot", board: str | None = None, *, normal: bool = False,
         value: ValueKind = "outcome", directions: str | None = None, min_run: int = 0,
         max_run: int = 0, gaps: bool | None = None, k: int = 0, solver_bytes: int = 0) -> Table:
    """A game with no table, solved in memory. The rules are tbgen's; 0 and None keep the game's.

    The board is a name such as "5x5" or "tri5", or a picture whose dots are the cells.
    """
    if value not in VALUE_KINDS:
        raise BadArgument(f"value is outcome, distance or grundy, not {value!r}")
    rules = CRules(
        game=encoded("the game", name),
        board=None if board is None else encoded("the board", board),
        directions=None if directions is None else encoded("directions", directions),
        min_run=unsigned("min_run", min_run, 31), max_run=unsigned("max_run", max_run, 31),
        gaps=0 if gaps is None else 1 if gaps else -1, normal_play=bool(normal),
        k=unsigned("k", k, 31), value_kind=VALUE_KINDS.index(value))
    handle, why = c_void_p(), CRefusal()
    check(lib.crossdot_open_game(rules, _options(0, False, solver_bytes), handle, why), why)
    return Table(handle, partial(
        game, name, board, normal=normal, value=value, directions=directions, min_run=min_run,
        max_run=max_run, gaps=gaps, k=k, solver_bytes=solver_bytes))
