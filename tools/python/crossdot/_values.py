"""What a table's calls take and give."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, SupportsIndex, TypeAlias

Position: TypeAlias = SupportsIndex | str
"""A mask of the cells, or a text: a number, or a picture with its rows on lines or between /."""

Level: TypeAlias = Literal["easy", "medium", "hard", "perfect"] | int
"""A number is how far the computer sees."""

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
ValueKind: TypeAlias = Literal["outcome", "distance", "grundy"]
VALUE_KINDS: tuple[ValueKind, ...] = ("outcome", "distance", "grundy")

O_SHIFT = 32
"""In k in a row, bit c is an X on cell c, and bit O_SHIFT + c is an O."""


def known(number: int) -> int | None:
    """The library gives -1 for a distance or a Grundy value that it does not have."""
    return None if number < 0 else number


class Outcome(IntEnum):
    """The result with perfect play. A larger one is better. It equals its number and its name."""

    LOSS = 1
    DRAW = 2
    WIN = 3

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, specification: str) -> str:
        return format(str(self), specification)

    def __bool__(self) -> bool:
        raise TypeError("an Outcome is neither true nor false: compare it with Outcome.WIN, or "
                        "test whether a result `is None`")

    def __eq__(self, other: object) -> bool:
        if isinstance(other, bool):
            return bool(self)  # raises, where LOSS as the number 1 would equal True
        return other.upper() == self.name if isinstance(other, str) else int.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        equal = self.__eq__(other)
        return equal if equal is NotImplemented else not equal

    __hash__ = int.__hash__


@dataclass(frozen=True)
class Value:
    """For the player to move. What the table does not have is None."""

    outcome: Outcome
    distance: int | None
    grundy: int | None


@dataclass(frozen=True)
class Move:
    """`outcome` is for the player who makes it, and `distance` counts it.

    `position` and `grundy` are those after it. What is not known is None.
    """

    name: str
    mask: int
    position: int
    outcome: Outcome | None
    distance: int | None
    grundy: int | None


@dataclass(frozen=True)
class Puzzle:
    """A won position, and its only winning move."""

    position: int
    solution: Move


@dataclass(frozen=True)
class Info:
    """A table's facts. With no file of its own, it has counted no positions."""

    game: str
    board: str
    family: Literal["dots", "mnk"]
    cells: tuple[tuple[int, int], ...]  # the column and row of each bit, from 0
    normal: bool
    value: ValueKind
    solve_up_to: int
    positions: int
    wins: int
    losses: int
    draws: int
    positions_by_value: tuple[int, ...] | None
