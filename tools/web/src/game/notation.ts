// Names of cells and moves, and positions as text.
import type { Cell, Description } from '../reader/description';
import type { Position } from '../reader/locate';
import { bitsOf, has, maskOf } from '../reader/mask';

export function columnName(column: number): string {
  const letter = String.fromCharCode('a'.charCodeAt(0) + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export const cellName = ({ column, row }: Cell): string => `${columnName(column)}${row + 1}`;

/** The king's steps from one cell to another. */
export const stepsBetween = (a: Cell, b: Cell): number =>
  Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row));

/** Whether cells of one line, in order, leave none out. */
export const isRun = (line: Cell[]): boolean =>
  stepsBetween(line[0], line[line.length - 1]) === line.length - 1;

/** `b1`, `b1-a2` or `a1+c1+d1`. */
export function moveName({ cells }: Description, mask: bigint): string {
  const line = bitsOf(mask).map((cell) => cells[cell]);
  const names = line.map(cellName);
  return names.length > 1 && isRun(line) ? `${names[0]}-${names.at(-1)}` : names.join('+');
}

export function markAt({ filled, x }: Position, cell: number): 'X' | 'O' | '.' {
  if (!has(filled, cell)) return '.';
  return has(x, cell) ? 'X' : 'O';
}

/** A hexadecimal mask of dots, or rows of marks such as `X.O/.X./...`. */
export function positionText({ family, cells }: Description, position: Position): string {
  if (family === 'dots') return `0x${position.filled.toString(16)}`;
  const startsRow = (cell: number) => cell > 0 && cells[cell].row !== cells[cell - 1].row;
  return cells.map((_, cell) => (startsRow(cell) ? '/' : '') + markAt(position, cell)).join('');
}

export function parsePosition(description: Description, text: string): Position {
  const count = description.cells.length;
  if (description.family === 'dots') {
    if (!/^0x[\da-f]+$/i.test(text)) {
      throw new Error(`The position “${text}” is not a hexadecimal number such as 0x17de.`);
    }
    const filled = BigInt(text);
    if (filled >> BigInt(count)) {
      throw new Error(`The position “${text}” does not fit a board of ${count} cells.`);
    }
    return { filled, x: 0n };
  }
  const picture = text.toUpperCase();
  const marks = picture.replaceAll('/', '').split('').slice(0, count);
  const cellsWith = (mark: string) =>
    maskOf(marks.flatMap((m, cell) => (m === mark ? [cell] : [])));
  const position = { filled: cellsWith('X') | cellsWith('O'), x: cellsWith('X') };
  if (positionText(description, position) !== picture) {
    const empty = positionText(description, { filled: 0n, x: 0n });
    throw new Error(`The position “${text}” is not rows of X, O and . in the shape ${empty}`);
  }
  return position;
}
