"""Perfect play in dot-crossing games and k in a row, from tables or with none."""

from ._computer import Computer
from ._drawing import Drawing
from ._errors import (
    BadArgument,
    BadPosition,
    Closed,
    Damaged,
    Error,
    GameOver,
    IllegalMove,
    NoGenerator,
    NotATable,
    NotFound,
    OutOfMemory,
    ReadError,
    Reason,
    TooLarge,
    TooNew,
    Unknown,
    Unreachable,
)
from ._evaluate import Answer, evaluate
from ._generator import Estimate, estimate, generate, solve
from ._library import version as _version
from ._open import game, open, shipped, shipped_tables
from ._table import Table
from ._values import Difficulty, Info, Level, Move, Outcome, Position, Puzzle, Value, ValueKind

__version__ = _version()
__all__ = [
    "Answer", "BadArgument", "BadPosition", "Closed", "Computer", "Damaged", "Difficulty",
    "Drawing", "Error", "Estimate", "GameOver", "IllegalMove", "Info", "Level", "Move",
    "NoGenerator", "NotATable", "NotFound", "OutOfMemory", "Outcome", "Position", "Puzzle",
    "ReadError", "Reason", "Table", "TooLarge", "TooNew", "Unknown", "Unreachable", "Value",
    "ValueKind", "estimate", "evaluate", "game", "generate", "open", "shipped", "shipped_tables",
    "solve",
]
