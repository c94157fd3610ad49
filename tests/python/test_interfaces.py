"""The same seeded questions through every interface. It needs the build of tools/test."""
import json
import random
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import ROOT

import crossdot

GAMES = ["crossing-dot", "tactix", "cram", "kayles"]
# No table holds these boards, and the generator does not take them, so all have the same reach.
BOARDS = [("cram", "7x4", True), ("tactix", "9x3", False), ("crossing-dot", "8x5", False)]


def output(*command):
    return subprocess.run([str(word) for word in command], text=True, check=True,
                          stdout=subprocess.PIPE, stdin=subprocess.DEVNULL, timeout=300).stdout


def tool(name, game, normal, *arguments):
    return output(ROOT / "build/bin" / name, "--game", game, *["--normal"] * normal, *arguments)


@pytest.fixture(scope="module")
def ask_c(tmp_path_factory):
    program = tmp_path_factory.mktemp("c") / "ask"
    output("cc", Path(__file__).with_name("ask.c"), "-I", ROOT / "probe/include", "-o", program,
           ROOT / "build/probe/libcrossdot.a", "-lzstd", "-lstdc++", "-lm", "-pthread")
    return lambda verb, game, normal, *more: output(program, verb, game, int(normal), *more)


@pytest.fixture(scope="module")
def ask_js(tmp_path_factory):
    """Builds a copy of the package, since the page's tests may be building the original."""
    root = tmp_path_factory.mktemp("js")
    package = root / "probe/js"
    shutil.copytree(ROOT / "probe/js", package,
                    ignore=shutil.ignore_patterns("dist", "node_modules"))
    shutil.copytree(ROOT / "data", root / "data")
    output("npm", "--prefix", package, "ci", "--prefer-offline", "--no-audit", "--no-fund")
    output("npm", "--prefix", package, "run", "prepack")
    script = shutil.copy(Path(__file__).with_name("ask.mjs"), package)
    return lambda verb, game, normal, *more: output("node", script, verb, game, int(normal), *more)


def question(seed):
    """A position of 7x7 that is too large to be solved at once."""
    generator = random.Random(seed)
    kind = "grundy" if seed % 3 == 0 else "outcome"
    count = generator.randint(21, 24) if kind == "grundy" else generator.randint(26, 30)
    dots = generator.sample(range(49), count)
    rows = ("".join(".o"[7 * row + column in dots] for column in range(7)) for row in range(7))
    return GAMES[seed % 4], generator.random() < 0.5, "/".join(rows), kind


@pytest.mark.parametrize("seed", range(16))
def test_all_give_the_same_value_and_a_move_that_keeps_it(ask_c, ask_js, seed):
    game, normal, picture, kind = question(seed)
    told = json.loads(tool("tbprobe", game, normal, "--value", kind, "--json", "--moves", picture))
    keeping = {move["move"] for move in told["moves"] if move["outcome"] == told["outcome"]}

    from_c = ask_c("evaluate", game, normal, picture, kind)
    assert ask_js("evaluate", game, normal, picture, kind) == from_c
    outcome, grundy, move = from_c.split()
    assert (outcome, int(grundy)) == (told["outcome"], told.get("grundy", -1))
    assert move in keeping

    answer = crossdot.evaluate(picture, game=game, normal=normal, value=kind)
    assert (answer.outcome, answer.grundy) == (told["outcome"], told.get("grundy"))
    assert answer.best_move in keeping


@pytest.mark.parametrize(("game", "board", "normal"), BOARDS)
def test_perfect_plays_the_same_game(ask_c, ask_js, game, board, normal):
    shown = tool("tbplay", game, normal, "--board", board, "--seed", 1,
                 "--first", "computer", "--second", "computer")
    played = re.findall(r"Computer \d plays (\S+)\.", shown)
    assert len(played) > 3
    for ask in ask_c, ask_js:
        assert ask("play", game, normal, board, 1).split() == played

    with crossdot.game(game, board, normal=normal) as table:
        position = table.start
        for name in played:
            move = table.choose_move(position, "perfect", seed=1)
            assert move.name == name
            position = move.position


@pytest.mark.parametrize(("game", "board", "normal"), BOARDS)
def test_all_find_the_same_puzzles(ask_c, ask_js, game, board, normal):
    lines = tool("tbprobe", game, normal, "--board", board, "--puzzles", 3, "--dots", 14,
                 "--connected", "--seed", 2, "--json").splitlines()
    found = [(each["position"], each["sight"]) for each in map(json.loads, lines)]
    assert len(found) == 3
    for ask in ask_c, ask_js:
        assert ask("puzzles", game, normal, board, 2, 14).splitlines() == [
            f"{position} {sight}" for position, sight in found]

    with crossdot.game(game, board, normal=normal) as table:
        assert [(hex(each.position), table.sight(each.position))
                for each in table.puzzles(3, dots=14, connected=True, seed=2)] == found
