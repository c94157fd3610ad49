"""Batches as NumPy arrays. Nothing else in the package needs NumPy."""

from collections.abc import Sequence
from ctypes import c_void_p
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import BadPosition
from ._library import check, lib, unsigned


def _masks(positions: NDArray[np.integer[Any]] | Sequence[int]) -> NDArray[np.uint64]:
    """Copies only an array that is not already aligned 64-bit words in a row."""
    if isinstance(positions, list | tuple | range):
        words = [unsigned("a position", each, error=BadPosition) for each in positions]
        return np.array(words, np.uint64)
    if not isinstance(positions, np.ndarray):
        raise TypeError(f"positions must be an array or a list, not {type(positions).__name__}")
    if positions.dtype.kind not in "iu":
        raise TypeError(f"positions must be integers, not {positions.dtype}")
    if positions.dtype.kind == "i" and positions.size and positions.min() < 0:
        raise BadPosition("a position is negative")
    masks = positions.view(np.uint64) if positions.dtype == np.int64 else positions
    return np.require(masks, np.uint64, ["C_CONTIGUOUS", "ALIGNED"])


def probe_many(table: c_void_p,
               positions: NDArray[np.integer[Any]] | Sequence[int]) -> NDArray[np.intc]:
    masks = _masks(positions)
    outcomes = np.empty(masks.shape, np.intc)
    check(lib.crossdot_probe_batch(table, masks.ctypes.data, masks.size, outcomes.ctypes.data))
    return outcomes
