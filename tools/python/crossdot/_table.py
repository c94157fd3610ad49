"""An open table, and the computer player."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from ctypes import c_int, c_size_t, c_uint64, c_void_p, create_string_buffer, sizeof
from functools import partial
from typing import TYPE_CHECKING, Any, SupportsIndex

from ._errors import BadPosition, IllegalMove, ReadError, Reason
from ._handle import Handle
from ._library import (
    CComputer,
    CInfo,
    CMove,
    CPuzzleOptions,
    CRefusal,
    CValue,
    check,
    encoded,
    lib,
    unsigned,
)
from ._progress import run
from ._values import VALUE_KINDS, Info, Level, Move, Outcome, Position, Puzzle, Value

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_TOO_SMALL = 11
_COUNT_BITS = 24  # room for that many puzzles takes 128 MiB


def _known(number: int) -> int | None:
    return None if number < 0 else number


def _seed(seed: int | None) -> int:
    return random.getrandbits(64) if seed is None else unsigned("the seed", seed)


def _name(call: Callable[..., int], table: c_void_p, bits: int) -> str:
    name, count = create_string_buffer(128), c_size_t()
    status = call(table, bits, name, len(name), count)
    if status == _TOO_SMALL:
        name = create_string_buffer(count.value)
        status = call(table, bits, name, len(name), count)
    check(status)
    return name.value.decode()


def _move(table: c_void_p, move: CMove) -> Move:
    return Move(_name(lib.crossdot_move_name, table, move.mask), move.mask, move.position,
                Outcome(move.outcome), _known(move.distance), _known(move.grundy))


def _bits(table: c_void_p, position: Position) -> int:
    if not isinstance(position, str):
        return unsigned("the position", position, error=BadPosition)
    bits, why = c_uint64(), CRefusal()
    text = encoded("the position", position, BadPosition)
    check(lib.crossdot_parse_position(table, text, bits, why), why)
    return bits.value


def _cell(table: c_void_p, bit: int) -> tuple[int, int]:
    column, row = c_int(), c_int()
    check(lib.crossdot_bit_to_cell(table, bit, column, row))
    return column.value, row.value


def _smaller(larger: Callable[[], Table], board: str) -> Table:
    with larger() as table:
        return table.smaller(board)


def _unpickled(recipe: Callable[[], Table], info: Info) -> Table:
    table = recipe()
    if table.info != info:
        raise ReadError(f"the file that held a table of {info.game} on {info.board} when it was "
                        "pickled now holds another table")
    return table


class Table:
    """From crossdot.open() or crossdot.game(). Any number of threads may use one.

    It is pickled as the call that made it. A copy shares its memory, and is closed by itself.
    """

    info: Info
    start: int
    """The full board of a dot game, or the empty one of k in a row."""

    def __init__(self, table: c_void_p, recipe: Callable[[], Table] | None = None) -> None:
        if not isinstance(table, c_void_p) or recipe is None:
            raise TypeError("a Table comes from crossdot.open() or crossdot.game()")
        self._handle = Handle(table)
        self._recipe = recipe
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
        self._most_moves: int = facts.cells if facts.family else facts.mask_count

    def __repr__(self) -> str:
        return f"<crossdot.Table of {self.info.game} on {self.info.board}>"

    def __reduce__(self) -> tuple[object, ...]:
        with self._handle.use():
            return _unpickled, (self._recipe, self.info)

    def __copy__(self) -> Table:
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), _handle=self._handle.copy())
        return copy

    def __deepcopy__(self, memo: object) -> Table:
        return self.__copy__()

    def __enter__(self) -> Table:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Later calls raise Closed. Those under way in other threads finish first."""
        self._handle.close()

    @property
    def closed(self) -> bool:
        return self._handle.closed

    def check(self) -> None:
        """Reads the whole file, and raises Damaged unless every checksum holds."""
        def read(report: object) -> None:
            with self._handle.use() as table:
                check(lib.crossdot_check(table, report, None))

        run(read)

    def smaller(self, board: str) -> Table:
        """The same dot game on a named or drawn board that fits into this one."""
        opened, why = c_void_p(), CRefusal()
        with self._handle.use() as table:
            check(lib.crossdot_open_smaller(table, encoded("the board", board), opened, why), why)
        return Table(opened, partial(_smaller, self._recipe, board))

    def probe(self, position: Position) -> Outcome:
        """For the player to move."""
        outcome = c_int()
        with self._handle.use() as table:
            check(lib.crossdot_probe(table, _bits(table, position), outcome))
        return Outcome(outcome.value)

    def value(self, position: Position) -> Value:
        """The outcome, with the distance or the Grundy value where the table has one."""
        value = CValue()
        with self._handle.use() as table:
            check(lib.crossdot_probe_value(table, _bits(table, position), value))
        return Value(Outcome(value.outcome), _known(value.distance), _known(value.grundy))

    def probe_many(self, positions: NDArray[np.integer[Any]] | Sequence[int]) -> NDArray[np.intc]:
        """An array of the same shape, whose numbers compare equal to Outcomes. It needs NumPy."""
        from ._arrays import probe_many

        with self._handle.use() as table:
            return probe_many(table, positions)

    def result(self, position: Position) -> Outcome | None:
        """None while the game goes on; then the outcome for the player whose turn it would be."""
        result = c_int()
        with self._handle.use() as table:
            check(lib.crossdot_result(table, _bits(table, position), result))
        return Outcome(result.value) if result.value else None

    def moves(self, position: Position) -> list[Move]:
        """All legal moves, best first."""
        moves, count = (CMove * (self._most_moves + 1))(), c_size_t()
        moves[0].size = sizeof(CMove)
        with self._handle.use() as table:
            check(lib.crossdot_moves(table, _bits(table, position), moves, len(moves), count))
            return [_move(table, move) for move in moves[:count.value]]

    def best_move(self, position: Position) -> Move:
        """The move of the level "perfect". Raises GameOver if there is none."""
        move = CMove()
        with self._handle.use() as table:
            check(lib.crossdot_best_move(table, _bits(table, position), move))
            return _move(table, move)

    def choose_move(self, position: Position, level: Level = "perfect",
                    seed: int | None = None) -> Move:
        """The first move of Computer(level, seed).

        One seed always makes the same choice between the best move and any move. So for a whole
        game keep a Computer, or give each move a seed of its own, or none.
        """
        return Computer(level, seed).choose_move(self, position)

    def parse_move(self, position: Position, text: str) -> Move:
        """A move as people type it, such as "b1-a2". Raises IllegalMove with the reason."""
        if isinstance(text, str) and "\0" in text:
            raise IllegalMove("the move has a NUL character", Reason.NOT_A_MOVE)
        return self._made(lib.crossdot_parse_move, position, encoded("the move", text))

    def check_move(self, position: Position, mask: SupportsIndex) -> Move:
        """The move that crosses out or marks these cells. Raises IllegalMove with the reason."""
        return self._made(lib.crossdot_check_move, position, unsigned("the mask", mask))

    def parse_position(self, text: str) -> int:
        """A number such as "0x17de", or a picture with its rows on lines or between slashes."""
        with self._handle.use() as table:
            return _bits(table, text)

    def position_name(self, position: Position) -> str:
        """A picture, such as "0111/1011/1110/1000" or "X.O/.X./..."."""
        with self._handle.use() as table:
            return _name(lib.crossdot_position_name, table, _bits(table, position))

    def puzzles(self, count: int, *, dots: int = 0, distance: int = 0, distinct: bool = False,
                seed: int | None = None) -> list[Puzzle]:
        """Won positions with exactly one winning move; fewer only if there are no more."""
        options = CPuzzleOptions(seed=_seed(seed), dots=unsigned("dots", dots, 31),
                                 distance=unsigned("distance", distance, 31),
                                 distinct=bool(distinct))
        positions = (c_uint64 * unsigned("count", count, _COUNT_BITS))()
        found, why = c_size_t(), CRefusal()

        def find(report: object) -> None:
            with self._handle.use() as table:
                check(lib.crossdot_puzzles(table, options, positions, len(positions), found, report,
                                           None, why), why)

        run(find)
        return [Puzzle(position, self.best_move(position)) for position in positions[:found.value]]

    def _made(self, call: Callable[..., int], position: Position, source: object) -> Move:
        move, why = CMove(), CRefusal()
        with self._handle.use() as table:
            check(call(table, _bits(table, position), source, move, why), why)
            return _move(table, move)


class Computer:
    """A player for one game. From the same level and seed it makes tbplay's moves."""

    def __init__(self, level: Level = "perfect", seed: int | None = None) -> None:
        self._state = CComputer(level=encoded("the level", level), seed=_seed(seed))

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self._state, name) for name, _ in CComputer._fields_}

    def __setstate__(self, state: dict[str, object]) -> None:
        self._state = CComputer(**state)

    def choose_move(self, table: Table, position: Position) -> Move:
        """Raises GameOver if there is no move."""
        return table._made(lib.crossdot_choose_move, position, self._state)
