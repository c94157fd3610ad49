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

export const MOST_CELLS = 64;

/** The columns and rows that a step along each direction goes. */
export const STEPS: Record<string, number[]> = { h: [1, 0], v: [0, 1], d: [1, 1], a: [-1, 1] };

export const readingOrder = (a: Cell, b: Cell): number => a.row - b.row || a.column - b.column;

/** The columns and rows of the smallest picture that holds the cells. */
export function extent({ cells, triangular }: Shape): { width: number; height: number } {
  const width = Math.max(...cells.map(({ column }) => column)) + 1;
  const height = cells[cells.length - 1].row + 1;
  const side = Math.max(width, height);
  return triangular ? { width: side, height: side } : { width, height };
}

/** The place of each cell among `cells`, or −1, once all are shifted so that `from` is on `to`. */
export const shiftedOnto = (cells: Cell[], moved: Cell[], from: Cell, to: Cell): number[] =>
  moved.map(({ column, row }) =>
    indexOfCell(cells, { column: column - from.column + to.column, row: row - from.row + to.row }),
  );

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

/** Undefined if the text is not the name of a board. */
export function namedShape(name: string): Shape | undefined {
  const board = name.trim().toLowerCase().replace('×', 'x');
  const sides = /^(\d+)x(\d+)$/.exec(board)?.slice(1).map(Number);
  if (sides) return { board, triangular: false, cells: rowsOf(board, sides[1], () => sides[0]) };
  if (/^tri\d+$/.test(board)) {
    const cells = rowsOf(board, Number(board.slice(3)), (row) => row + 1);
    return { board, triangular: true, cells };
  }
  if (board !== 'nimbi') return undefined;
  const isCorner = ({ column, row }: Cell) => row % 4 === 0 && column % 4 === 0;
  const cells = rowsOf(board, 5, (row) => row + 1).filter((cell) => !isCorner(cell));
  return { board, triangular: true, cells };
}
