"""Plays the matches of docs/play.md. Each seed is played with both colours.

It needs the installed Python package: python3 tools/dev/matches.py
"""

import random
from collections.abc import Callable
from functools import partial

import crossdot

Player = Callable[[int], crossdot.Move]
PAIRS = (("easy", "random"), ("medium", "easy"), ("hard", "medium"), ("perfect", "hard"))


def player(table: crossdot.Table, level: str, seed: int) -> Player:
    if level != "random":
        return partial(table.choose_move, level=level, seed=seed)  # type: ignore[arg-type]
    dice = random.Random(seed)
    return lambda position: dice.choice(table.legal_moves(position))


def winner(table: crossdot.Table, players: tuple[Player, Player]) -> Player:
    position, turn = table.start, 0
    while (result := table.result(position)) is None:
        position, turn = players[turn](position).position, 1 - turn
    return players[turn if result == crossdot.Outcome.WIN else 1 - turn]


def score(table: crossdot.Table, level: str, against: str, games: int) -> str:
    wins = 0
    for seed in range(games // 2):
        one, other = player(table, level, 2 * seed), player(table, against, 2 * seed + 1)
        wins += sum(winner(table, seats) is one for seats in ((one, other), (other, one)))
    return f"{wins / games:.0%}"


def main() -> None:
    for board in ("4x4", "5x5", "6x6"):
        table = crossdot.solve(board=board)
        print(board, *(f"{one} against {other}: {score(table, one, other, 400)}"
                       for one, other in PAIRS), sep="; ", flush=True)
    print("8x8; perfect against hard:", score(crossdot.game(board="8x8"), "perfect", "hard", 40))


if __name__ == "__main__":
    main()
