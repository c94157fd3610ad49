"""Rewrites the tables of docs/results.md from tables that it generates and verifies."""

import argparse
import json
import random
import re
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from programs import ROOT, run, summary

PAGE = ROOT / "docs" / "results.md"
MAX_CELLS_VERIFIED_IN_FULL = 33
SAMPLE = 20_000
LARGE_SAMPLE = 1_000_000
SHARED_POSITIONS = 20_000
# Each board that is larger than memory, and the smaller ones that it is held against.
LARGE_BOARDS = {"8x5": ["7x5"], "7x6": ["7x5", "6x6"]}

# What others found: the outcome, the number of lost positions if they give it, and who.
PUBLISHED: dict[str, tuple[str, int | None, str]] = {
    "4x4": ("win", 7183, "Java solver"),
    "3x3 --game tactix": ("", 89, "GamesmanClassic"),
    "3x3 --game tactix --normal": ("win", 88, "GamesmanClassic"),
    "4x4 --game tactix": ("loss", 8568, "GamesmanClassic, HAKMEM"),
    **{f"{n}x{n} --game tactix --normal": ("win" if n % 2 else "loss", None, "mirror strategy")
       for n in (2, 4, 5, 6)},
    "4x4 --game cram --normal": ("loss", None, "Schneider"),
    "5x4 --game cram --normal": ("win", None, "Schneider"),
    "5x5 --game cram --normal": ("loss", None, "Schneider"),
    **{f"{n}x{n} --game juvavum{end}": (outcome, None, "Schneider")
       for n in (3, 4) for end, outcome in (("", "win"), (" --normal", "loss"))},
    "20x1 --game kayles": ("loss", None, "CGSuite"),
    "tri7 --game triangular-nim --normal": ("win", 19765963, "gajoo0807"),
    "3x3 --game tic-tac-toe": ("draw", 1574, "GamesmanClassic"),
    "4x4 --game mnk --k 3": ("win", None, "two public solvers"),
    "4x4 --game mnk --k 4": ("draw", None, "OEIS"),
}


@dataclass(frozen=True)
class Entry:
    game: str
    board: str
    options: str = ""

    @property
    def arguments(self) -> str:
        game = "" if self.game == "crossing-dot" else f" --game {self.game}"
        return f"{self.board}{game} {self.options}".strip()

    @property
    def is_mnk(self) -> bool:
        return self.game in ("mnk", "tic-tac-toe")


def rectangles(max_width: int) -> list[str]:
    """Those of up to 36 cells. A board on its side has the same results."""
    return [f"{width}x{height}" for height in range(2, 7)
            for width in range(height, max_width + 1) if width * height <= 36]


def entries() -> Iterator[Entry]:
    for game, boards in (("crossing-dot", rectangles(18)), ("tactix", rectangles(6)),
                         ("triangular-nim", [f"tri{n}" for n in range(2, 9)]),
                         ("nimbi", ["nimbi"]), ("cram", rectangles(6)),
                         ("juvavum", ["3x3", "4x4"]), ("kayles", ["20x1"])):
        for options in ("", "--normal"):
            yield from (Entry(game, board, options) for board in boards)
    yield Entry("tic-tac-toe", "3x3")
    for board, k in (("4x4", 3), ("4x4", 4), ("5x4", 4)):
        yield Entry("mnk", board, f"--k {k}")


def sides(board: str) -> tuple[int, int]:
    width, height = board.split("x")
    return int(width), int(height)


def source(entry: Entry, outcome: str, losses: int) -> str:
    if entry.arguments not in PUBLISHED:
        return "no published figure found"
    their_outcome, their_losses, who = PUBLISHED[entry.arguments]
    if their_outcome not in ("", outcome) or their_losses not in (None, losses):
        sys.exit(f"{entry.arguments}: {outcome} with {losses} lost positions contradicts {who}")
    agrees = ["outcome"] * bool(their_outcome) + ["count"] * bool(their_losses)
    return f"{who} ({', '.join(agrees)})"


def describe(entry: Entry, folder: Path, sample: int) -> list[str]:
    """Verifies t.cdtb, and returns its row."""
    info = json.loads(run("tbprobe --table t.cdtb --info --json", folder))
    in_full = info["cells"] <= MAX_CELLS_VERIFIED_IN_FULL or entry.arguments == "6x6"
    run("tbverify t.cdtb" + ("" if in_full else f" --sample {sample} --seed 1"), folder)
    if entry.is_mnk:
        width, height = sides(entry.board)
        start = ("." * width + "/") * height
    else:
        start = hex(2 ** info["cells"] - 1)
    answer = json.loads(run(f"tbprobe --table t.cdtb --moves --json {start}", folder))
    openings = [move["move"] for move in answer["moves"] if move["outcome"] == "win"]
    shown = ", ".join(openings[:2] + ["…"] * (len(openings) > 2))
    ending = entry.options.replace("--k", "k =").replace("--", "")
    return [entry.game + ("" if entry.game == "tic-tac-toe" else f", {ending or 'misère'}"),
            entry.board, answer["outcome"], f"{len(openings)}: {shown}" if openings else "0",
            f"{info['losses']:,}", "full" if in_full else f"sample of {sample:,}",
            source(entry, answer["outcome"], info["losses"]), f"`tbgen {entry.arguments}`"]


def compare_with_smaller(large: str, small: str, folder: Path) -> None:
    """Puts positions of every density at random places on the large board, in t.cdtb."""
    (large_width, large_height), (width, height) = sides(large), sides(small)
    run(f"tbgen {small} -o small.cdtb", folder)
    rng = random.Random(1)
    on_small, on_large = "", ""
    for index in range(SHARED_POSITIONS):
        dots = rng.sample(range(width * height), index % (width * height + 1))
        corner = rng.randint(0, large_height - height) * large_width
        corner += rng.randint(0, large_width - width)
        on_small += hex(sum(1 << dot for dot in dots)) + "\n"
        on_large += hex(sum(1 << corner + dot // width * large_width + dot % width
                            for dot in dots)) + "\n"
    if (run("tbprobe --table small.cdtb --batch", folder, on_small)
            != run("tbprobe --table t.cdtb --batch", folder, on_large)):
        sys.exit(f"{large} and {small} disagree")


def put_row(table: str, key_column: int, cells: list[str]) -> None:
    """Replaces the row with the same key in the table after <!-- TABLE -->, or appends it."""
    page = PAGE.read_text(encoding="utf-8")
    found = re.search(rf"<!-- {table} -->\n((?:\|.*\n)+)", page)
    if not found:
        sys.exit(f"{PAGE} has no table marked '{table}'")
    rows = {row[2:-2].split(" | ")[key_column]: row for row in found[1].splitlines()}
    rows[cells[key_column]] = f"| {' | '.join(cells)} |"
    print(rows[cells[key_column]], flush=True)
    PAGE.write_text(page[:found.start(1)] + "\n".join(rows.values()) + "\n" + page[found.end(1):],
                    encoding="utf-8")


def solve_large(board: str, folder: Path) -> None:
    entry = Entry("crossing-dot", board)
    made = summary(run(f"tbgen {board} -o t.cdtb", folder))
    put_row("large", 0, [f"`tbgen {board}`", made["time"], made["peak memory"], made["size"],
                         made["bits per position"]])
    run("tbverify t.cdtb --bytes-only", folder)
    for small in LARGE_BOARDS[board]:
        compare_with_smaller(board, small, folder)
    put_row("results", -1, describe(entry, folder, LARGE_SAMPLE))


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/results", description=__doc__)
    parser.add_argument("--large", choices=LARGE_BOARDS,
                        help="do this board alone, in place of all those of up to 36 cells")
    large = parser.parse_args().large
    with tempfile.TemporaryDirectory(dir=ROOT / "build") as name:
        if large:
            solve_large(large, Path(name))
            return
        for entry in entries():
            run(f"tbgen {entry.arguments} -o t.cdtb", Path(name))
            put_row("results", -1, describe(entry, Path(name), SAMPLE))


if __name__ == "__main__":
    main()
