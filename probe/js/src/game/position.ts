// A position in a caller's forms, and as the library's number.
import { toMask } from '../arguments.js';
import { checkGame, type Game } from './game.js';

export interface Position {
  /** The cells that hold a dot or a mark. */
  filled: bigint;
  /** Those of them that hold an X; 0 in a dot game. */
  x: bigint;
}

/** A `Position`, or the number that the C library has for it. A number must be a safe integer. */
export type PositionLike = { filled: bigint | number; x?: bigint | number } | bigint | number;

/** The number has the dots, or else X's cells, and O's from bit 32. */
export function positionOf({ family }: Game, number: bigint): Position {
  if (family === 'dots' || number < 0n) return { filled: number, x: 0n };
  const [x, o] = [number & 0xffffffffn, number >> 32n];
  if (x & o) throw new RangeError('The position has both X and O on one cell.');
  return { filled: x | o, x };
}

export function numberOf(game: Game, given: PositionLike): bigint {
  checkGame(game);
  const { filled, x } =
    typeof given === 'object' && (given as unknown)
      ? { filled: toMask('position.filled', given.filled), x: toMask('position.x', given.x ?? 0n) }
      : positionOf(game, toMask('position', given));
  const { family, cells, board } = game;
  if (filled >> BigInt(cells.length)) {
    const size = `the board ${board}, which has ${cells.length} cells`;
    throw new RangeError(`The position does not fit: it has bits outside ${size}.`);
  }
  if (x & ~(family === 'mnk' ? filled : 0n))
    throw new RangeError('“position.x” has a cell that holds no mark.');
  return family === 'dots' ? filled : x | ((filled ^ x) << 32n);
}
