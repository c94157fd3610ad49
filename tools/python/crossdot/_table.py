"""An open table, and the computer player."""

from __future__ import annotations

from collections.abc import Callable
from ctypes import c_int, c_size_t, c_uint64, c_void_p, create_string_buffer, sizeof
from functools import partial
from typing import TYPE_CHECKING, SupportsIndex

from ._drawing import Drawing, draw
from ._errors import BadArgument, BadPosition, IllegalMove, ReadError, Reason
from ._library import (
    CComputer,
    CMove,
    CPuzzleOptions,
    CRefusal,
    CValue,
    check,
    chosen_seed,
    encoded,
    flag,
    lib,
    unsigned,
)
from ._open_table import OpenTable
from ._progress import run
from ._values import (
    O_SHIFT,
    Difficulty,
    Info,
    Level,
    Move,
    Outcome,
    Position,
    Puzzle,
    Value,
    known,
)

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from ._arrays import Positions

_TOO_SMALL = 11
_COUNT_BITS = 24  # room for that many puzzles takes 128 MiB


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
                Outcome(move.outcome) if move.outcome else None, known(move.distance),
                known(move.grundy))


def _bits(table: c_void_p, position: Position) -> int:
    if not isinstance(position, str):
        return unsigned("the position", position, error=BadPosition)
    bits, why = c_uint64(), CRefusal()
    text = encoded("the position", position, BadPosition)
    check(lib.crossdot_parse_position(table, text, bits, why), why)
    return bits.value


def _smaller(larger: Callable[[], Table], board: str) -> Table:
    with larger() as table:
        return table.smaller(board)


def _unpickled(recipe: Callable[[], Table], info: Info) -> Table:
    table = recipe()
    if table.info != info:
        raise ReadError(f"the file that held a table of {info.game} on {info.board} when it was "
                        "pickled now holds another table")
    return table


class Table(OpenTable):
    """From open(), shipped(), game() or solve(). Any number of threads may use one.

    It is pickled as the call that made it. A copy shares its memory, and is closed by itself.
    """

    def __init__(self, table: c_void_p, recipe: Callable[[], Table] | None = None) -> None:
        if not isinstance(table, c_void_p) or recipe is None:
            raise TypeError("a Table comes from open(), shipped(), game() or solve()")
        super().__init__(table)
        self._recipe = recipe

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
        return Value(Outcome(value.outcome), known(value.distance), known(value.grundy))

    def result(self, position: Position) -> Outcome | None:
        """None while the game goes on; then the outcome for the player whose turn it would be."""
        result = c_int()
        with self._handle.use() as table:
            check(lib.crossdot_result(table, _bits(table, position), result))
        return Outcome(result.value) if result.value else None

    def legal_moves(self, position: Position) -> list[Move]:
        """All legal moves, by mask. It solves nothing, so they have no values."""
        masks, count = (c_uint64 * len(self._actions))(), c_size_t()
        with self._handle.use() as table:
            bits = _bits(table, position)
            check(lib.crossdot_legal_moves(table, bits, masks, len(masks), count))
            shift = O_SHIFT if self.info.family == "mnk" and bits.bit_count() % 2 else 0
            return [Move(_name(lib.crossdot_move_name, table, mask), mask, bits ^ mask << shift,
                         None, None, None) for mask in masks[:count.value]]

    def moves(self, position: Position) -> list[Move]:
        """All legal moves, best first."""
        moves, count = (CMove * (len(self._actions) + 1))(), c_size_t()
        moves[0].size = sizeof(CMove)
        with self._handle.use() as table:
            check(lib.crossdot_moves(table, _bits(table, position), moves, len(moves), count))
            return [_move(table, move) for move in moves[:count.value]]

    def best_move(self, position: Position) -> Move:
        """One best move, always the same. Raises GameOver if there is none."""
        move = CMove()
        with self._handle.use() as table:
            check(lib.crossdot_best_move(table, _bits(table, position), move))
            return _move(table, move)

    def choose_move(self, position: Position, level: Level = "perfect",
                    seed: int | None = None) -> Move:
        """The computer's move, which depends on the position, the level and the seed alone."""
        name = level if isinstance(level, str) else str(unsigned("the level", level))
        computer = CComputer(level=encoded("the level", name), seed=chosen_seed(seed))
        return self._made(lib.crossdot_choose_move, position, computer)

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

    def sight(self, position: Position) -> int | None:
        """The least sight that wins the position, which is its difficulty; None if none does."""
        least = c_int()
        with self._handle.use() as table:
            check(lib.crossdot_sight(table, _bits(table, position), least))
        return least.value or None

    def puzzles(self, count: int, *, dots: int = 0, distance: int = 0, distinct: bool = False,
                connected: bool = False, difficulty: Difficulty | None = None,
                seed: int | None = None) -> list[Puzzle]:
        """Won positions with exactly one winning move; fewer only if there are no more."""
        options = CPuzzleOptions(seed=chosen_seed(seed), dots=unsigned("dots", dots, 31),
                                 distance=unsigned("distance", distance, 31),
                                 distinct=flag("distinct", distinct),
                                 connected=flag("connected", connected),
                                 difficulty=None if difficulty is None
                                 else encoded("the difficulty", difficulty))
        positions = (c_uint64 * unsigned("count", count, _COUNT_BITS))()
        found, why = c_size_t(), CRefusal()

        def find(report: object) -> None:
            with self._handle.use() as table:
                check(lib.crossdot_puzzles(table, options, positions, len(positions), found, report,
                                           None, why), why)

        run(find)
        return [Puzzle(position, self.best_move(position)) for position in positions[:found.value]]

    def line(self, position: Position) -> list[Move]:
        """The best moves of both players, from here to the end of the game."""
        moves = []
        while self.result(position) is None:
            moves.append(self.best_move(position))
            position = moves[-1].position
        return moves

    def draw(self, position: Position) -> Drawing:
        """The board with its labels as a str, which a notebook shows as the picture in `.svg`."""
        return draw(self.info, self.position_name(position), self._triangular)

    # The calls on arrays import NumPy, which nothing else needs, when they are first used.

    def probe_many(self, positions: Positions) -> NDArray[np.intc]:
        """An array of the same shape, whose numbers compare equal to Outcomes."""
        from ._arrays import probe_many
        return probe_many(self, positions)

    def values(self, positions: Positions) -> NDArray[np.intc]:
        """The distances or the Grundy values, whichever the table has."""
        from ._arrays import values
        return values(self, positions)

    @property
    def actions(self) -> NDArray[np.uint64]:
        """The masks of all moves of the game, ascending. An action's number is its index here."""
        from ._arrays import actions
        return actions(self)

    def legal(self, positions: Positions) -> NDArray[np.bool_]:
        """For each position, and along a last axis for each action, whether it is a legal move."""
        from ._arrays import mark_moves
        return mark_moves(self, positions, optimal=False)

    def optimal(self, positions: Positions) -> NDArray[np.bool_]:
        """As `legal`, for the moves that keep the outcome. In a lost position, that is all."""
        from ._arrays import mark_moves
        return mark_moves(self, positions, optimal=True)

    def play(self, positions: Positions, action_numbers: Positions) -> NDArray[np.uint64]:
        """The positions after one action in each. Raises IllegalMove if any is not legal."""
        from ._arrays import play
        return play(self, positions, action_numbers, self.check_move)

    def to_grid(self, positions: Positions) -> NDArray[np.int8]:
        """Two more axes, of rows and columns: 1 for a dot or an X, -1 for an O, and otherwise 0."""
        from ._arrays import to_grid
        return to_grid(self, positions)

    def from_grid(self, grids: ArrayLike) -> NDArray[np.uint64]:
        """The inverse of `to_grid`."""
        from ._arrays import from_grid
        return from_grid(self, grids)

    def sample(self, n: int, *, outcome: Outcome | str | None = None, dots: int | None = None,
               seed: int | None = None) -> NDArray[np.uint64]:
        """Independent draws, uniform among the positions with this outcome and this many dots."""
        from ._sample import sample
        named = next((each for each in Outcome if each == outcome), None)
        if named is None and outcome is not None:
            raise BadArgument(f"the outcome is win, loss or draw, not {outcome!r}")
        return sample(self, unsigned("n", n), named,
                      None if dots is None else unsigned("dots", dots), chosen_seed(seed))

    def _made(self, call: Callable[..., int], position: Position, source: object) -> Move:
        move, why = CMove(), CRefusal()
        with self._handle.use() as table:
            check(call(table, _bits(table, position), source, move, why), why)
            return _move(table, move)
