// A position from a caller: as a value in any of its forms, or as text.
import { checkKind, quoted, toMask, wrongType } from './arguments.js';
import { cellName } from './cell_names.js';
import type { Game } from './game.js';
import { bitsOf, has, lowBits, maskOf } from './mask.js';
import { numberOf, ofDots, type Position } from './moves.js';
import { checkLength, isPicture, type Picture, readPicture } from './picture.js';
import { type Cell, extent, indexOfCell } from './shape.js';

/** A `Position`, or the number that the C library has for it. A number must be a safe integer. */
export type PositionLike = { filled: bigint | number; x?: bigint | number } | bigint | number;

export function checkGame(game: Game): void {
  const given = game as Partial<Game> | null | undefined;
  if (!Array.isArray(given?.masks)) throw wrongType('game', 'the game of a table', game);
}

function ofNumber(game: Game, number: bigint): Position {
  if (game.family === 'dots' || number < 0n) return ofDots(number);
  const [x, o] = [number & lowBits(32), number >> 32n];
  const cell = game.cells.at(bitsOf(x & o).at(0) ?? Infinity);
  if (cell) throw new RangeError(`The position has both X and O on ${cellName(cell)}.`);
  return { filled: x | o, x };
}

export function toPosition(game: Game, given: PositionLike): Position {
  checkGame(game);
  const { filled, x } =
    typeof given === 'object' && (given as unknown)
      ? { filled: toMask('position.filled', given.filled), x: toMask('position.x', given.x ?? 0n) }
      : ofNumber(game, toMask('position', given));
  const { family, cells, board } = game;
  if (filled >> BigInt(cells.length)) {
    const size = `the board ${board}, which has ${cells.length} cells`;
    throw new RangeError(`The position does not fit: it has bits outside ${size}.`);
  }
  if (x & ~(family === 'mnk' ? filled : 0n))
    throw new RangeError('“position.x” has a cell that holds no mark.');
  return { filled, x };
}

export function markAt({ filled, x }: Position, cell: number): 'X' | 'O' | '.' {
  if (!has(filled, cell)) return '.';
  return has(x, cell) ? 'X' : 'O';
}

/** A hexadecimal mask of dots, or rows of marks such as `X.O/.X./...`. */
export function positionText(game: Game, given: PositionLike): string {
  const position = toPosition(game, given);
  const { family, cells } = game;
  if (family === 'dots') return `0x${numberOf(game, position).toString(16)}`;
  const startsRow = (cell: number) => cell > 0 && cells[cell].row !== cells[cell - 1].row;
  return cells.map((_, cell) => (startsRow(cell) ? '/' : '') + markAt(position, cell)).join('');
}

/** One line with no slash that starts as a number does. */
export const isNumber = (text: string): boolean =>
  /^(-?\d|$)/.test(text.trim()) && !isPicture(text.trim());

function readNumber({ cells }: Game, word: string): bigint {
  if (word === '') throw new Error('The position is empty: give a number or a picture.');
  if (/^[01]{2,}$/.test(word) && (word.startsWith('0') || word.length === cells.length)) {
    throw new Error(
      `${quoted(word)} could be a number or a picture: put 0b before a number, or a slash after ` +
        'each row of a picture.',
    );
  }
  const isGood = /^(0x[\da-f]+|0b[01]+|\d+)$/i.test(word);
  if (isGood && BigInt(word) < 2n ** 64n) return BigInt(word);
  let cause = 'give a number (6110, 0x17de, 0b1011) or a picture (0111/1011/1110/1000)';
  if (isGood) cause = 'it does not fit in 64 bits';
  if (/^0[xb]$/i.test(word)) cause = 'no digits follow the prefix';
  if (word.startsWith('-')) cause = 'it is negative';
  throw new Error(`${quoted(word)} is not a position: ${cause}.`);
}

function positionOn(game: Game, picture: Picture): Position {
  const { family, board, triangular, cells } = game;
  const { width, height } = extent(game);
  if (family === 'mnk' && (picture.width !== width || picture.height !== height))
    throw new Error(`The picture is ${picture.board}, but the board is ${board}.`);
  // One cell is a rectangle and a triangle alike.
  if (picture.triangular !== triangular && picture.cells.length > 1) {
    throw new Error(
      triangular
        ? `The board ${board} is a triangle: draw rows of 1, 2, 3, … cells.`
        : `The picture is a triangle, but the board ${board} is not.`,
    );
  }
  const indexOf = (cell: Cell) => {
    const index = indexOfCell(cells, cell);
    if (index < 0) throw new Error(`${cellName(cell)} is not a cell of the board ${board}.`);
    return index;
  };
  return { filled: maskOf(picture.filled.map(indexOf)), x: maskOf(picture.xs.map(indexOf)) };
}

/** Reads a number such as `0x17de`, or a picture such as `011/110` or `X.O/.X./...`. */
export function parsePosition(game: Game, text: string): Position {
  checkGame(game);
  checkKind('text', 'a string', text);
  checkLength(text);
  if (isNumber(text)) return toPosition(game, readNumber(game, text.trim()));
  const picture = readPicture(text, game.family);
  if (picture.height > 1 || picture.width !== game.cells.length || text.includes('/'))
    return positionOn(game, picture);
  // One line with no slash may list all cells of the board.
  const maskAlong = (row: Cell[]) => maskOf(row.map(({ column }) => column));
  return { filled: maskAlong(picture.filled), x: maskAlong(picture.xs) };
}
