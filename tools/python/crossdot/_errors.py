"""An exception for each kind of failure."""

from enum import IntEnum


class Reason(IntEnum):
    """Why a move is illegal."""

    NOT_A_MOVE = 1
    GAME_OVER = 2
    OUTSIDE = 3
    HOLE = 4
    TAKEN = 5
    NOT_IN_LINE = 6
    LENGTH = 7
    GAP = 8
    SHAPE = 9


class Error(Exception):
    """The base of this package's exceptions. An argument of the wrong type is a TypeError."""


class BadArgument(Error, ValueError):
    """An unknown game, board or level, or a number out of range."""


class NotFound(Error, FileNotFoundError):
    """No file has this path."""


class ReadError(Error, OSError):
    """The system could not read or write the table, or another file is in its way."""


class NotATable(Error):
    """Some other kind of file."""


class TooNew(Error):
    """An intact table that needs a later version of the package."""


class Damaged(Error):
    """The table is cut short, or a checksum does not hold."""


class OutOfMemory(Error, MemoryError):
    """The table, if there is one, stays usable."""


class BadPosition(Error, ValueError):
    """Not a position of this board."""


class Unreachable(BadPosition):
    """Legal play of k in a row cannot reach the position."""


class GameOver(Error):
    """There is no move to choose."""


class TooLarge(Error, ValueError):
    """The board needs a table, or a larger one."""


class Unknown(Error):
    """The value could not be found within the effort allowed."""


class NoGenerator(Error, ImportError):
    """The package was built where the generator could not be."""


class Closed(Error, ValueError):
    """The table has been closed."""


class IllegalMove(Error, ValueError):
    """`cell` is the column and row, from 0, of the cell to blame, if there is one."""

    def __init__(self, text: str, reason: Reason, cell: tuple[int, int] | None = None) -> None:
        super().__init__(text, reason, cell)
        self.reason = reason
        self.cell = cell

    def __str__(self) -> str:
        return str(self.args[0])


ILLEGAL_MOVE = 15
BY_STATUS: dict[int, type[Error]] = {
    1: BadArgument, 2: NotFound, 3: ReadError, 4: NotATable, 5: TooNew, 6: Damaged,
    7: OutOfMemory, 8: BadPosition, 9: Unreachable, 10: GameOver, 16: TooLarge, 17: Unknown,
}
