"""A whole game of Crossing-dot against the computer, up to 6x6: python3 play.py 5x4 medium"""
import argparse
import sys

import crossdot


def ask(table: crossdot.Table, position: int) -> crossdot.Move:
    print("  ", *"abcdef"[:max(column for column, _ in table.info.cells) + 1])
    for number, row in enumerate(table.position_name(position).strip("/").split("/"), 1):
        print(f"{number:2}", *row.replace("1", "o").replace("0", "."))
    while True:
        try:
            return table.parse_move(position, input("Your move, such as b1 or a1-b1: "))
        except crossdot.IllegalMove as error:
            print(f"{error}.")


def play(table: crossdot.Table, computer: crossdot.Computer) -> None:
    position, your_turn = table.start, True
    while (result := table.result(position)) is None:
        if your_turn:
            move = ask(table, position)
        else:
            move = computer.choose_move(table, position)
            print(f"The computer plays {move.name}.")
        position, your_turn = move.position, not your_turn
    print("You win." if your_turn == (result == crossdot.Outcome.WIN) else "The computer wins.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("board")
    parser.add_argument("level", choices=["easy", "medium", "hard", "perfect"])
    arguments = parser.parse_args()
    try:
        with crossdot.shipped("6x6-compact") as largest, largest.smaller(arguments.board) as game:
            play(game, crossdot.Computer(arguments.level))
    except crossdot.Error as error:
        sys.exit(str(error))
    except (EOFError, KeyboardInterrupt):
        print()
