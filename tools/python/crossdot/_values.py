"""What a table's calls take and give."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, SupportsIndex, TypeAlias

Position: TypeAlias = SupportsIndex | str
"""A mask of the cells, or a text: a number, or a picture with its rows on lines or between /."""

Level: TypeAlias = Literal["easy", "medium", "hard", "perfect"]
ValueKind: TypeAlias = Literal["outcome", "distance", "grundy"]
VALUE_KINDS: tuple[ValueKind, ...] = ("outcome", "distance", "grundy")


class Outcome(IntEnum):
    """The result with perfect play. A larger one is better."""

    LOSS = 1
    DRAW = 2
    WIN = 3

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, specification: str) -> str:
        return format(str(self), specification)


@dataclass(frozen=True)
class Value:
    """For the player to move. What the table does not have is None."""

    outcome: Outcome
    distance: int | None
    grundy: int | None


@dataclass(frozen=True)
class Move:
    """`outcome` is for the player who makes it, and `distance` counts it.

    `position` and `grundy` are those after it.
    """

    name: str
    mask: int
    position: int
    outcome: Outcome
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
