"""The computer player."""

from dataclasses import dataclass

from ._library import chosen_seed
from ._table import Table
from ._values import Level, Move, Position


@dataclass(frozen=True, init=False)
class Computer:
    """A level and a seed, from which it makes tbplay's moves. With no seed, it draws one."""

    level: Level
    seed: int

    def __init__(self, level: Level = "perfect", seed: int | None = None) -> None:
        vars(self).update(level=level, seed=chosen_seed(seed))

    def choose_move(self, table: Table, position: Position) -> Move:
        """Raises GameOver if there is no move."""
        return table.choose_move(position, self.level, self.seed)
