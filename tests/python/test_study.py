"""Lines of best play, and drawings."""
import dataclasses
from xml.etree import ElementTree

import crossdot
from crossdot import Outcome

SVG = "{http://www.w3.org/2000/svg}"


def test_a_line_is_best_play_to_the_end(table):
    line = table.line(0x17DE)
    assert line[0].name == "b1-a2" and line[-1].position == 0 and table.line(0) == []
    assert [move.outcome for move in line] == [Outcome.WIN, Outcome.LOSS] * (len(line) // 2)
    marks = crossdot.game("tic-tac-toe")
    assert [move.distance for move in marks.line(marks.start)] == [9, 8, 7, 6, 5, 4, 3, 2, 1]


def test_text(table):
    drawing = table.smaller("ooo/o.o").draw("o.o/..o")
    assert drawing == repr(drawing) == "   a  b  c\n1  o  .  o\n2  .  #  o"
    assert crossdot.game("tic-tac-toe").draw("X.O/.../..X").splitlines()[1] == "1  X  .  O"
    assert crossdot.game("triangular-nim", "tri2").draw(5) == "   a  b\n1  o\n2  .  o"
    assert crossdot.game("kayles", "28x1").draw(1).splitlines()[0].endswith(" z  aa  ab")


def test_svg_has_each_dot_under_its_labels(table):
    picture = ElementTree.fromstring(table.draw("o.../..../..../..o.")._repr_svg_())
    places = {group.get("transform")[10:-1]: group[0] for group in picture.iter(SVG + "g")}
    labels = {shape.text: place.split() for place, shape in places.items() if shape.text}
    dots = [place.split() for place, shape in places.items() if shape.get("r") == "9"]
    assert dots == [[labels["a"][0], labels["1"][1]], [labels["c"][0], labels["4"][1]]]


def test_a_name_from_a_file_stays_text(table):
    table.info = dataclasses.replace(table.info, game="</title><script>&\x1b")
    picture = ElementTree.fromstring(table.draw(1).svg)
    assert picture.find(SVG + "title").text.startswith("</title><script>& on 4x4")
    assert "script" not in table.draw(1)
