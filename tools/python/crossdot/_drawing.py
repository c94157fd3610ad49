"""Draws a position: as text with the labels that name its cells, and as SVG for a notebook."""

from collections.abc import Iterator
from html import escape

from ._values import Info

_STEP = 32  # pixels from one cell to the next
_RING = 'fill="none" stroke="currentColor" stroke-width="3"'
_SHAPES = {
    "o": '<circle r="9"/>',
    ".": '<circle r="2" opacity="0.4"/>',
    "X": f'<path d="M-9 -9L9 9M-9 9L9 -9" {_RING}/>',
    "O": f'<circle r="9" {_RING}/>',
}


class Drawing(str):
    """Text, which a notebook shows as a picture."""

    svg: str

    def __repr__(self) -> str:
        return str(self)

    def _repr_svg_(self) -> str:
        return self.svg


def _column_name(column: int) -> str:
    return (_column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("a") + column % 26)


def _text(rows: list[str], columns: list[str]) -> str:
    margin, width = len(str(len(rows))), len(columns[-1])
    lines = [("", columns), *((str(number), list(row)) for number, row in enumerate(rows, 1))]
    return "\n".join("  ".join([label.rjust(margin), *(each.rjust(width) for each in cells)])
                     for label, cells in lines)


def _svg_parts(rows: list[str], columns: list[str], slant: float) -> Iterator[str]:
    def at(column: int, row: int, shape: str) -> str:
        x, y = column + 1.5 + slant * (len(rows) - 1 - row), row + 1.5
        return f'<g transform="translate({x * _STEP:g} {y * _STEP:g})">{shape}</g>'

    def label(column: int, row: int, text: str) -> str:
        return at(column, row, f'<text y="4" opacity="0.6">{text}</text>')

    for column, name in enumerate(columns):  # on a triangle, a column starts at its slanted side
        yield label(column, column - 1 if slant else -1, name)
    for row, symbols in enumerate(rows):
        yield label(-1, row, str(row + 1))
        yield from (at(column, row, _SHAPES[symbol]) for column, symbol in enumerate(symbols)
                    if symbol in _SHAPES)


def draw(info: Info, picture: str, triangular: bool) -> Drawing:
    """`picture` is the position's name."""
    cells = set(info.cells)
    rows = ["".join(symbol if (column, row) in cells else "#"
                    for column, symbol in enumerate(line.replace("1", "o").replace("0", ".")))
            for row, line in enumerate(picture.strip("/").split("/"))]
    columns = [_column_name(column) for column in range(max(map(len, rows)))]
    # The names come from a file or from the user, and XML has no way to write a control character.
    title = "".join(filter(str.isprintable, f"{info.game} on {info.board}: {picture}"))
    drawing = Drawing(_text(rows, columns))
    drawing.svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{(len(columns) + 1.5) * _STEP:g}" '
        f'height="{(len(rows) + 1) * _STEP}" role="img" color="#222" fill="currentColor" '
        f'font-family="sans-serif" font-size="13" text-anchor="middle">'
        f'<title>{escape(title)}</title><rect width="100%" height="100%" fill="white"/>'
        f'{"".join(_svg_parts(rows, columns, 0.5 if triangular else 0))}</svg>')
    return drawing
