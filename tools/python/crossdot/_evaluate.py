"""Answers one position of any size, with no table."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_int, c_void_p
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ._library import (
    HAS_GENERATOR,
    CAnswer,
    CQuestion,
    CRefusal,
    check,
    encoded,
    lib,
    size_in_bytes,
    unsigned,
)
from ._progress import Progress, run
from ._rules import Rules, c_rules
from ._values import Outcome, Value, known

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Answer(Value):
    """A value, and the name of a best move unless the game is over."""

    best_move: str | None


def evaluate(picture: str | None = None, *, heaps: Iterable[int] | None = None,
             game: str | None = None, effort: int = 0, memory: int | str = 0, threads: int = 0,
             progress: Progress = None, **rules: Unpack[Rules]) -> Answer:
    """The exact value of a picture or of heaps in a dot game.

    Raises Unknown after the work of searching `effort` positions, by default about a minute.
    """
    question = CQuestion(effort=unsigned("effort", effort), memory_bytes=size_in_bytes(memory))
    if picture is not None:
        question.picture = encoded("the picture", picture)
    if heaps is not None:
        sizes = [unsigned("a heap", size, 31) for size in heaps]
        question.heaps, question.heap_count = (c_int * len(sizes))(*sizes), len(sizes)
    played, answer, why = c_rules(game, None, rules), CAnswer(), CRefusal()
    most_threads = unsigned("threads", threads, 31)

    def call(report: c_void_p) -> None:
        question.progress = report
        check(lib.crossdot_evaluate_threaded(played, question, most_threads, answer, why)
              if HAS_GENERATOR else lib.crossdot_evaluate(played, question, answer, why), why)

    run(call, progress)
    return Answer(Outcome(answer.outcome), known(answer.distance), known(answer.grundy),
                  answer.best_move.decode() or None)
