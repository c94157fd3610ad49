"""The examples, and the code in the manual."""
import re

import pytest
from conftest import ROOT, python


def test_the_learning_example_scores_its_policies():
    path = ROOT / "tools/python/examples/learn.py"
    assert len(path.read_text().splitlines()) < 60
    output = python(path)
    assert output.startswith("training set: (8000, 5, 5), ")
    won, first, first_games, learnt, learnt_games = map(int, re.findall(r"(\d+)%", output))
    assert 48 <= won <= 52 and 0 < first < learnt < 50
    assert first_games < first and learnt_games < learnt


def test_the_example_plays_a_whole_game():
    cells = "".join(f"{column}{row}\n" for row in "1234" for column in "abcd")
    output = python(ROOT / "probe/examples/play.py", "4x4", "perfect", typed="z9\n" + cells)
    assert "z9 is outside the board." in output and "The computer plays" in output
    assert output.endswith("The computer wins.\n")


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/research.md"])
def test_the_manual_prints_what_its_comments_say(page, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(ROOT / "build/bin"), prepend=":")
    code = "".join(re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S))
    expected = re.findall(r"print\(.*  # (.*)", code)
    assert expected and python("-c", code, cwd=tmp_path).splitlines() == expected
