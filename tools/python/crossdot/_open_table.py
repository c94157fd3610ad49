"""A C table and the facts about it, which are all that the calls on arrays need of a Table."""

from ctypes import c_int, c_uint64, c_void_p

from ._handle import Handle
from ._library import CInfo, check, lib
from ._values import VALUE_KINDS, Info, Outcome


def _cell(table: c_void_p, bit: int) -> tuple[int, int]:
    column, row = c_int(), c_int()
    check(lib.crossdot_bit_to_cell(table, bit, column, row))
    return column.value, row.value


class OpenTable:
    info: Info
    start: int
    """The full board of a dot game, or the empty one of k in a row."""

    def __init__(self, table: c_void_p) -> None:
        self._handle = Handle(table)
        facts, start = CInfo(), c_uint64()
        check(lib.crossdot_get_info(table, facts))
        check(lib.crossdot_start(table, start))
        by_value = facts.positions_by_value
        self.start = start.value
        self.info = Info(
            facts.game.decode(errors="replace"), facts.board.decode(errors="replace"),
            "mnk" if facts.family else "dots",
            tuple(_cell(table, bit) for bit in range(facts.cells)), bool(facts.normal_play),
            VALUE_KINDS[facts.value_kind], facts.solve_up_to, facts.positions, facts.wins,
            facts.losses, facts.draws, tuple(by_value[:facts.cells + 1]) if by_value else None)
        self._triangular = bool(facts.lattice)
        self._masks: list[int] = facts.masks[:facts.mask_count]
        self._actions = [1 << cell for cell in range(facts.cells)] if facts.family else self._masks
        counts = facts.losses_by_dots, facts.draws_by_dots, facts.wins_by_dots
        self._by_dots = {outcome: each[:facts.cells + 1] for outcome, each in zip(Outcome, counts)}
