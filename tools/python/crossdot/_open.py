"""The ways to get a table."""

from __future__ import annotations

import os
from copy import deepcopy
from ctypes import c_size_t, c_void_p, sizeof
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ._errors import BadArgument, NotFound
from ._library import BUILT, COptions, CRefusal, check, encoded, flag, lib, unsigned
from ._rules import Rules, c_rules
from ._table import Table

if TYPE_CHECKING:
    from typing_extensions import Unpack


def shipped_tables() -> dict[str, Path]:
    """The tables that come with the package, by file name."""
    return {path.name: path for path in sorted((BUILT / "tables").glob("*.cdtb"))}


def _options(cache_bytes: int, preload: bool, solver_bytes: int) -> COptions:
    bits = 8 * sizeof(c_size_t)
    return COptions(cache_bytes=unsigned("cache_bytes", cache_bytes, bits),
                    preload=flag("preload", preload),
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


def game(name: str | None = None, board: str | None = None, *, solver_bytes: int = 0,
         effort: int = 0, **rules: Unpack[Rules]) -> Table:
    """A game with no table, whose positions are solved when they are asked for.

    The name is "crossing-dot" unless it is given, or there are `pieces` or a `move_list`. The board
    is a name such as "5x5" or "tri5", or a picture whose dots are the cells.
    """
    handle, why, options = c_void_p(), CRefusal(), _options(0, False, solver_bytes)
    options.effort = unsigned("effort", effort)
    check(lib.crossdot_open_game(c_rules(name, board, rules), options, handle, why), why)
    return Table(handle, partial(game, name, board, solver_bytes=solver_bytes, effort=effort,
                                 **deepcopy(rules)))
