// The names of cells and of sets of cells, whatever the board: b1, b1-a2 and a1+c1+d1.
import { quoted } from './arguments.js';
import { IllegalMove } from './illegal_move.js';
import { type Cell, indexOfCell, readingOrder, stepsBetween } from './shape.js';

export function columnName(column: number): string {
  const letter = String.fromCharCode('a'.charCodeAt(0) + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export const cellName = ({ column, row }: Cell): string => `${columnName(column)}${row + 1}`;

export function parseCell(name: string): Cell | undefined {
  const parts = /^([a-z]{1,3})(\d{1,5})$/.exec(name.trim().toLowerCase());
  if (!parts) return undefined;
  const count = Array.from(parts[1]).reduce((sum, l) => 26 * sum + parseInt(l, 36) - 9, 0);
  return { column: count - 1, row: Number(parts[2]) - 1 };
}

/** The cells from one to another, or none if no row, column or diagonal joins them. */
export function runBetween(first: Cell, last: Cell): Cell[] {
  const [across, down] = [last.column - first.column, last.row - first.row];
  if (across !== 0 && down !== 0 && Math.abs(across) !== Math.abs(down)) return [];
  return Array.from({ length: stepsBetween(first, last) + 1 }, (_, step) => ({
    column: first.column + step * Math.sign(across),
    row: first.row + step * Math.sign(down),
  }));
}

/** Whether cells in reading order lie on one line and leave none out. */
export function isRun(cells: Cell[]): boolean {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  if (stepsBetween(first, last) !== cells.length - 1) return false;
  const run = runBetween(first, last);
  return cells.every((cell) => indexOfCell(run, cell) >= 0);
}

export function nameOfCells(cells: Cell[]): string {
  const names = cells.map(cellName);
  return names.length > 1 && isRun(cells) ? `${names[0]}-${names.at(-1)}` : names.join('+');
}

/** The cells that a text names, in reading order. A run may also be typed as `b1 a2`. */
export function typedCells(text: string): Cell[] {
  const isList = text.includes('+');
  const names = text.trim().split(isList ? '+' : /\s*-\s*|\s+/);
  const cells = names.flatMap((name) => parseCell(name) ?? []).sort(readingOrder);
  if (cells.length < names.length || (!isList && cells.length > 2)) {
    const advice = isList
      ? 'put one cell after each +, as in a1+b1+b2'
      : 'type a cell such as b1, or the two ends of a run such as b1-a2';
    throw new IllegalMove('not-a-move', `${quoted(text.trim())} is not a move: ${advice}.`);
  }
  const twice = isList && cells.find((cell, place) => indexOfCell(cells, cell) < place);
  if (twice) throw new IllegalMove('not-a-move', `${cellName(twice)} is named twice.`);
  const taken = isList ? cells : runBetween(cells[0], cells[cells.length - 1]);
  if (taken.length > 0) return taken;
  const ends = cells.map(cellName).join(' and ');
  throw new IllegalMove('not-in-line', `${ends} are not in one row, column or diagonal.`);
}
