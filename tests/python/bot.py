"""Plays whole games through an installed package, with nothing else but the standard library."""
import crossdot


def play(table: crossdot.Table) -> list[str]:
    """The side that should win plays perfectly, and must win."""
    winner = 0 if table.probe(table.start) == crossdot.Outcome.WIN else 1
    position, names = table.start, []
    while table.result(position) is None:
        level: crossdot.Level = "perfect" if len(names) % 2 == winner else "easy"
        names.append(table.choose_move(position, level, seed=len(names)).name)
        position = table.parse_move(position, names[-1].upper()).position
    assert (table.result(position) == crossdot.Outcome.WIN) == (len(names) % 2 == winner)
    return names


if __name__ == "__main__":
    for each in crossdot.shipped("6x6-compact"), crossdot.game("crossing-dot", "5x5"):
        with each:
            print(f"{each.info.board}:", *play(each))
