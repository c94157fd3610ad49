// Boards: their cells, and the boards that have a name.

export interface Cell {
  column: number;
  row: number;
}

export interface Shape {
  /** Such as `5x4` or `tri5`. */
  board: string;
  triangular: boolean;
  /** In reading order. */
  cells: Cell[];
}

const MOST_CELLS = 64;

/** The king's steps from one cell to another. */
export const stepsBetween = (a: Cell, b: Cell): number =>
  Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row));

export const indexOfCell = (cells: Cell[], { column, row }: Cell): number =>
  cells.findIndex((cell) => cell.column === column && cell.row === row);

function rowsOf(board: string, height: number, width: (row: number) => number): Cell[] {
  const cells = [];
  if (height === 0 || width(0) === 0) {
    throw new Error(`The board ${board} has no cells: a side must be at least 1.`);
  }
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width(row); column++) {
      if (cells.push({ column, row }) > MOST_CELLS) {
        throw new Error(`The board ${board} is too large: it has over ${MOST_CELLS} cells.`);
      }
    }
  }
  return cells;
}

export function namedShape(name: string): Shape {
  const board = name.trim().toLowerCase().replace('×', 'x');
  const sides = /^(\d+)x(\d+)$/.exec(board)?.slice(1).map(Number);
  if (sides) return { board, triangular: false, cells: rowsOf(board, sides[1], () => sides[0]) };
  if (/^tri\d+$/.test(board)) {
    const cells = rowsOf(board, Number(board.slice(3)), (row) => row + 1);
    return { board, triangular: true, cells };
  }
  if (board !== 'nimbi') throw new Error(`“${name}” is not a board, such as 5x4 or tri5.`);
  const isCorner = ({ column, row }: Cell) => row % 4 === 0 && column % 4 === 0;
  return { board, triangular: true, cells: namedShape('tri5').cells.filter((c) => !isCorner(c)) };
}
