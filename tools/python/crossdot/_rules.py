"""The keywords that say what a game is, which every way to solve one takes."""

from collections.abc import Sequence
from typing import TypedDict

from ._errors import BadArgument
from ._library import CRules, encoded, flag, unsigned
from ._values import VALUE_KINDS, ValueKind


class Rules(TypedDict, total=False):
    """These are the options of tbgen. One that is left out, 0 or None is as the game has it."""

    normal: bool
    value: ValueKind
    directions: str | None
    min_run: int
    max_run: int
    gaps: bool | None
    k: int
    pieces: str | Sequence[str] | None
    move_list: str | Sequence[str] | None


def _text(name: str, given: str | Sequence[str] | None, between: str = "") -> bytes | None:
    if between and isinstance(given, list | tuple):
        return between.encode().join(encoded(f"each of {name}", each) for each in given)
    return None if given is None else encoded(name, given)  # type: ignore[arg-type]


def c_rules(name: str | None, board: str | None, rules: Rules) -> CRules:
    for keyword in rules.keys() - Rules.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {keyword!r}; the rules are "
                        + ", ".join(Rules.__annotations__))
    value, gaps = rules.get("value", "outcome"), rules.get("gaps")
    if value not in VALUE_KINDS:
        raise BadArgument(f"value is outcome, distance or grundy, not {value!r}")
    return CRules(
        game=_text("the game", name), board=_text("the board", board),
        directions=_text("directions", rules.get("directions")),
        min_run=unsigned("min_run", rules.get("min_run", 0), 31),
        max_run=unsigned("max_run", rules.get("max_run", 0), 31),
        gaps=0 if gaps is None else 1 if flag("gaps", gaps) else -1,
        normal_play=flag("normal", rules.get("normal", False)),
        k=unsigned("k", rules.get("k", 0), 31), value_kind=VALUE_KINDS.index(value),
        pieces=_text("pieces", rules.get("pieces"), "\n\n"),
        move_list=_text("move_list", rules.get("move_list"), "\n"))
