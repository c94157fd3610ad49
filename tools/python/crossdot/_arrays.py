"""A table's calls on NumPy arrays of positions. Only this file and _sample.py need NumPy."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from ctypes import sizeof
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import BadArgument, BadPosition, Error, IllegalMove
from ._library import CValue, Sized, check, lib, unsigned
from ._open_table import OpenTable
from ._values import O_SHIFT

Masks = NDArray[np.uint64]
Positions: TypeAlias = NDArray[np.integer[Any]] | Sequence[int] | np.integer[Any] | int

# The library lists the successors of all positions of a call, in about 50 bytes each.
_MOST_SUCCESSORS = 1 << 22
_PIECE_SECONDS = 0.2


def _integers(name: str, numbers: Positions, error: type[Error]) -> Masks:
    """Copies only an array that is not already aligned 64-bit words in a row."""
    if isinstance(numbers, list | tuple | range):
        return np.array([unsigned(f"one of the {name}", each, error=error) for each in numbers],
                        np.uint64)
    if isinstance(numbers, int | np.integer):
        return _integers(name, [int(numbers)], error).reshape(())
    if not isinstance(numbers, np.ndarray):
        raise TypeError(f"the {name} must be an array or a list, not {type(numbers).__name__}")
    if numbers.dtype.kind not in "iu":
        raise TypeError(f"the {name} must be integers, not {numbers.dtype}")
    if numbers.dtype.kind == "i" and numbers.size and numbers.min() < 0:
        raise error(f"one of the {name} is negative")
    words = numbers.view(np.uint64) if numbers.dtype == np.int64 else numbers
    return np.require(words, np.uint64, ["C_CONTIGUOUS", "ALIGNED"])


def _masks(positions: Positions) -> Masks:
    return _integers("positions", positions, BadPosition)


def _on_board(table: OpenTable, positions: Positions) -> Masks:
    """For the calls that the library does not see."""
    masks, board = _masks(positions), (1 << len(table.info.cells)) - 1
    if table.info.family == "mnk":
        if np.any(masks & (masks >> np.uint64(O_SHIFT))):
            raise BadPosition("a position has X and O on one cell")
        board |= board << O_SHIFT
    if np.any(masks & ~np.uint64(board)):
        raise BadPosition("a position does not fit the board")
    return masks


def pieces(count: int, most: int) -> Iterator[slice]:
    """Cuts work into pieces that end soon enough for Ctrl-C, whatever a position costs."""
    start, size = 0, 16
    while start < count:
        began, size = time.monotonic(), max(1, min(size, most))
        yield slice(start, start + size)
        start += size
        size = size * 2 if time.monotonic() - began < _PIECE_SECONDS else size // 2


def probe_many(table: OpenTable, positions: Positions) -> NDArray[np.intc]:
    masks = _masks(positions)
    outcomes = np.empty(masks.shape, np.intc)
    with table._handle.use() as handle:
        check(lib.crossdot_probe_batch(handle, masks.ctypes.data, masks.size, outcomes.ctypes.data))
    return outcomes


def values(table: OpenTable, positions: Positions) -> NDArray[np.intc]:
    if table.info.value == "outcome":
        raise BadArgument("this table has only outcomes, which probe_many gives; for values, make "
                          'it with value="distance" or value="grundy"')
    masks = _masks(positions)
    found = np.empty(masks.size, np.dtype(Sized._fields_ + CValue._fields_, align=True))
    found["size"][:1] = sizeof(CValue)
    with table._handle.use() as handle:
        check(lib.crossdot_probe_values(handle, masks.ctypes.data, masks.size, found.ctypes.data))
    return np.array(found[table.info.value]).reshape(masks.shape)


def actions(table: OpenTable) -> Masks:
    return np.array(table._actions, np.uint64)


def mark_moves(table: OpenTable, positions: Positions, *, optimal: bool) -> NDArray[np.bool_]:
    masks, width = _masks(positions), len(table._actions)
    flat, marks = masks.reshape(-1), np.empty((masks.size, width), np.bool_)
    with table._handle.use() as handle:
        for piece in pieces(masks.size, _MOST_SUCCESSORS // max(1, width)):
            check(lib.crossdot_mark_moves(handle, flat[piece].ctypes.data, len(flat[piece]),
                                          optimal, marks[piece].ctypes.data))
    return marks.reshape(*masks.shape, width)


def play(table: OpenTable, positions: Positions, action_numbers: Positions,
         check_move: Callable[[SupportsIndex, SupportsIndex], object]) -> Masks:
    """`check_move` gives the reason for the first action that is not legal."""
    before = _on_board(table, positions)
    numbers = _integers("action numbers", action_numbers, BadArgument)
    # A column against a row would broadcast to a square, which nobody means.
    if before.shape != numbers.shape and before.ndim and numbers.ndim:
        raise BadArgument(f"the positions have the shape {before.shape}, but the action numbers "
                          f"have {numbers.shape}")
    if np.any(numbers >= len(table._actions)):
        raise BadArgument(f"there is no action {numbers.max()}: they are numbered from 0, and "
                          f"there are {len(table._actions)}")
    shape = before.shape or numbers.shape
    before, numbers = (np.broadcast_to(each, shape).reshape(-1) for each in (before, numbers))
    moves = change = actions(table)[numbers]
    if table.info.family == "dots":
        allowed = (before & moves) == moves
    else:
        legal = mark_moves(table, before, optimal=False)
        allowed = legal[np.arange(len(before)), numbers]
        o_moves = (len(table.info.cells) - legal.sum(axis=1)) % 2 == 1
        change = np.where(o_moves, moves << np.uint64(O_SHIFT), moves)
    if not allowed.all():
        first = int(allowed.argmin())
        try:
            check_move(before[first], moves[first])
        except IllegalMove as error:
            raise IllegalMove(f"action {numbers[first]}, at index {first}: {error}", error.reason,
                              error.cell) from None
    return (before ^ change).reshape(shape)


def _bits(masks: Masks) -> NDArray[np.int8]:
    octets = masks.astype("<u8").reshape(*masks.shape, 1).view(np.uint8)
    return np.unpackbits(octets, axis=-1, bitorder="little").view(np.int8)


def _places(table: OpenTable) -> tuple[NDArray[Any], NDArray[Any], tuple[int, int]]:
    """The row and the column of each cell, and the height and the width of the grid."""
    columns, rows = np.array(table.info.cells).T
    return rows, columns, (int(rows.max()) + 1, int(columns.max()) + 1)


def to_grid(table: OpenTable, positions: Positions) -> NDArray[np.int8]:
    bits = _bits(_on_board(table, positions))
    rows, columns, size = _places(table)
    cells = bits[..., :len(rows)]
    if table.info.family == "mnk":
        cells = cells - bits[..., O_SHIFT:O_SHIFT + len(rows)]
    grids = np.zeros(bits.shape[:-1] + size, np.int8)
    grids[..., rows, columns] = cells
    return grids


def from_grid(table: OpenTable, given: ArrayLike) -> Masks:
    grids = np.asarray(given)
    rows, columns, size = _places(table)
    if grids.dtype.kind not in "biuf":
        raise TypeError(f"grids must be numbers, not {grids.dtype}")
    if grids.shape[-2:] != size:
        raise BadPosition(f"a grid of this board has {size[0]} rows and {size[1]} columns, but the "
                          f"array has the shape {grids.shape}")
    cells = grids[..., rows, columns]
    bits = np.zeros(grids.shape[:-2] + (64,), np.bool_)
    bits[..., :len(rows)] = cells == 1
    meaning = "1 for a dot, and 0"
    if table.info.family == "mnk":
        bits[..., O_SHIFT:O_SHIFT + len(rows)] = cells == -1
        meaning = "1 for X, -1 for O, and 0"
    if np.count_nonzero(bits) != np.count_nonzero(grids):
        raise BadPosition(f"a grid has only {meaning} for an empty cell or a hole in the board")
    words = np.packbits(bits, axis=-1, bitorder="little").view("<u8")
    return words.reshape(grids.shape[:-2]).astype(np.uint64)
