"""Draws positions uniformly: it numbers the candidates, draws numbers, and keeps those that fit."""

from __future__ import annotations

from math import comb

import numpy as np
from numpy.typing import NDArray

from ._arrays import Masks, pieces, probe_many
from ._errors import BadArgument
from ._open_table import OpenTable
from ._values import O_SHIFT, Outcome

# Candidates are made this many at a time, which takes a few hundredths of a second.
_BATCH = 1 << 16


class _Candidates:
    """All positions with one of some counts of dots. In k in a row, X has the larger half."""

    def __init__(self, table: OpenTable, counts: range) -> None:
        self._cells = cells = len(table.info.cells)
        self._os = np.array(counts) // 2 * (table.info.family == "mnk")
        self._xs = np.array(counts) - self._os
        self._every_mask = table.info.family == "dots" and len(counts) > 1
        # By cells, dots or X, and O. An index of -1 finds the zeros at the end.
        self._ways = np.zeros((cells + 1, cells + 2, self._os.max() + 2), np.uint64)
        for free, xs, os in np.ndindex(cells + 1, self._xs.max() + 1, self._os.max() + 1):
            self._ways[free, xs, os] = comb(free, xs) * comb(max(0, free - xs), os)
        sizes = self._ways[cells, self._xs, self._os]
        self._firsts = np.cumsum(sizes) - sizes
        self.count = sum(map(int, sizes))

    def numbered(self, numbers: Masks) -> Masks:
        if self._every_mask:
            return numbers
        group = np.searchsorted(self._firsts, numbers, side="right") - 1
        ranks, xs, os = numbers - self._firsts[group], self._xs[group], self._os[group]
        positions = np.zeros(len(numbers), np.uint64)
        for cell in reversed(range(self._cells)):
            # Those with this cell empty come first, then those with a dot or X, then those with O.
            empty = self._ways[cell, xs, os]
            not_o = empty + self._ways[cell, xs - 1, os]
            is_o = ranks >= not_o
            is_x = (ranks >= empty) & ~is_o
            ranks -= empty * is_x + not_o * is_o
            xs, os = xs - is_x, os - is_o
            positions |= (is_x + (is_o.astype(np.uint64) << np.uint64(O_SHIFT))) << np.uint64(cell)
        return positions


def _reachable(table: OpenTable, positions: Masks) -> NDArray[np.bool_]:
    """In k in a row, the player to move has no line, and one mark completes all of the other's."""
    xs, os = positions & np.uint64((1 << O_SHIFT) - 1), positions >> np.uint64(O_SHIFT)
    o_moves = np.zeros(len(positions), np.bool_)
    for cell in range(len(table.info.cells)):
        o_moves ^= (xs | os) & np.uint64(1 << cell) != 0
    mover, other = np.where(o_moves, os, xs), np.where(o_moves, xs, os)
    last_marks = ~np.zeros_like(positions)
    for line in np.array(table._masks, np.uint64):
        last_marks[other & line == line] &= line
        last_marks[mover & line == line] = 0
    return np.not_equal(last_marks, 0)


def _fitting(table: OpenTable, positions: Masks, outcome: Outcome | None) -> Masks:
    if table.info.family == "mnk":
        positions = positions[_reachable(table, positions)]
    if outcome is None:
        return positions
    fits = np.empty(len(positions), np.bool_)
    for piece in pieces(len(positions), _BATCH):
        fits[piece] = probe_many(table, positions[piece]) == outcome
    return positions[fits]


def _ruled_out(table: OpenTable, outcome: Outcome | None, counts: range) -> bool:
    if not counts or (outcome is Outcome.DRAW and table.info.family == "dots"):
        return True
    return (outcome is not None and table.info.positions != 0
            and not any(table._by_dots[outcome][count] for count in counts))


def sample(table: OpenTable, count: int, outcome: Outcome | None, dots: int | None,
           seed: int) -> Masks:
    counts = range(len(table.info.cells) + 1)
    if dots is not None:
        counts = counts[dots:dots + 1]
    wishes = [f"{name}={wish}" for name, wish in (("outcome", outcome), ("dots", dots))
              if wish is not None]
    none_fits = BadArgument(f"this game has no position with {' and '.join(wishes)}")
    if _ruled_out(table, outcome, counts):
        raise none_fits

    candidates, random = _Candidates(table, counts), np.random.default_rng(seed)
    positions, found, tried = np.empty(count, np.uint64), 0, 0

    def fitting(numbers: Masks) -> Masks:
        return _fitting(table, candidates.numbered(numbers), outcome)

    while found < count:
        batch = min(_BATCH, (count - found) * (tried + 1) // (found + 1))
        tried += batch
        if tried < candidates.count:
            more = fitting(random.integers(0, candidates.count, batch, np.uint64))[:count - found]
        else:  # looking at each candidate once is now no more work, and it ends if none fits
            every = np.concatenate([
                fitting(np.arange(first, min(first + _BATCH, candidates.count), dtype=np.uint64))
                for first in range(0, candidates.count, _BATCH)])
            if not len(every):
                raise none_fits
            more = random.choice(every, count - found)
        positions[found:found + len(more)] = more
        found += len(more)
    return positions
