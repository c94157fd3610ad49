// Names of cells and moves, and positions as text.
import { bitsOf, has, maskOf } from './mask.js';
import { legalMoves, type Position } from './moves.js';
import { isPicture, readPicture } from './picture.js';
import type { Game } from './rules.js';
import { type Cell, indexOfCell, stepsBetween } from './shape.js';

export function columnName(column: number): string {
  const letter = String.fromCharCode('a'.charCodeAt(0) + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export const cellName = ({ column, row }: Cell): string => `${columnName(column)}${row + 1}`;

/** The cells from one to another, or none if no row, column or diagonal joins them. */
function runBetween(first: Cell, last: Cell): Cell[] {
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

/** `b1`, `b1-a2` or `a1+c1+d1`. */
export function moveName({ cells }: Game, mask: bigint): string {
  const line = bitsOf(mask).map((cell) => cells[cell]);
  const names = line.map(cellName);
  return names.length > 1 && isRun(line) ? `${names[0]}-${names.at(-1)}` : names.join('+');
}

/** The legal move with that name, in either letter case and from either end. */
export function parseMove(game: Game, position: Position, text: string): bigint {
  const isList = text.includes('+');
  const names = text.split(isList ? '+' : '-').map((name) => name.trim().toLowerCase());
  if (!names.every((name) => /^[a-z]+\d+$/.test(name)) || (!isList && names.length > 2)) {
    throw new Error(`“${text}” is not a move, such as b1 or b1-a2.`);
  }
  const named = names.map((name, place) => {
    const cell = game.cells.find((candidate) => cellName(candidate) === name);
    if (!cell) throw new Error(`${name} is not on the board.`);
    if (isList && names.indexOf(name) < place) throw new Error(`${name} is named twice.`);
    return cell;
  });
  const cells = isList ? named : runBetween(named[0], named[named.length - 1]);
  if (cells.length === 0) throw new Error(`${names.join(' and ')} are not on one line.`);
  const indexes = cells.map((cell) => {
    const index = indexOfCell(game.cells, cell);
    if (index < 0) throw new Error(`${cellName(cell)} is a hole.`);
    if (has(position.filled, index) === (game.family === 'dots')) return index;
    throw new Error(
      `${cellName(cell)} is already ${game.family === 'dots' ? 'crossed out' : 'taken'}.`,
    );
  });
  if (legalMoves(game, position).includes(maskOf(indexes))) return maskOf(indexes);
  throw new Error(`The rules do not allow ${text.trim()} here.`);
}

export function markAt({ filled, x }: Position, cell: number): 'X' | 'O' | '.' {
  if (!has(filled, cell)) return '.';
  return has(x, cell) ? 'X' : 'O';
}

/** A hexadecimal mask of dots, or rows of marks such as `X.O/.X./...`. */
export function positionText({ family, cells }: Game, position: Position): string {
  if (family === 'dots') return `0x${position.filled.toString(16)}`;
  const startsRow = (cell: number) => cell > 0 && cells[cell].row !== cells[cell - 1].row;
  return cells.map((_, cell) => (startsRow(cell) ? '/' : '') + markAt(position, cell)).join('');
}

function dotsOfPicture({ cells, board }: Game, text: string): bigint {
  const indexes = readPicture(text).dots.map((dot) => {
    const index = indexOfCell(cells, dot);
    if (index < 0)
      throw new Error(`The picture has a dot on ${cellName(dot)}, off the board ${board}.`);
    return index;
  });
  return maskOf(indexes);
}

/** Reads what `positionText` writes, or a picture of dots such as `011/110`. */
export function parsePosition(game: Game, text: string): Position {
  const count = game.cells.length;
  if (game.family === 'dots') {
    if (isPicture(text)) return { filled: dotsOfPicture(game, text), x: 0n };
    if (!/^0x[\da-f]+$/i.test(text)) {
      throw new Error(
        `The position “${text}” is not a hexadecimal number such as 0x17de, or a picture such as 011/110.`,
      );
    }
    const filled = BigInt(text);
    if (filled >> BigInt(count)) {
      throw new Error(`The position “${text}” does not fit a board of ${count} cells.`);
    }
    return { filled, x: 0n };
  }
  const picture = text
    .trim()
    .replace(/\s*\n\s*/g, '/')
    .replace(/\s/g, '')
    .toUpperCase();
  const marks = picture.replaceAll('/', '').split('').slice(0, count);
  const cellsWith = (mark: string) =>
    maskOf(marks.flatMap((m, cell) => (m === mark ? [cell] : [])));
  const position = { filled: cellsWith('X') | cellsWith('O'), x: cellsWith('X') };
  if (positionText(game, position) !== picture) {
    const empty = positionText(game, { filled: 0n, x: 0n });
    throw new Error(`The position “${text}” is not rows of X, O and . in the shape ${empty}`);
  }
  return position;
}
