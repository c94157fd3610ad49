// Positions, and the moves that lead from one to the next. Nothing here checks its arguments.
import type { Game } from './game.js';
import { bit, bitsOf, contains, countBits, lowBits } from './mask.js';
import type { Outcome } from './value.js';

export interface Position {
  /** The cells that hold a dot or a mark. */
  filled: bigint;
  /** Those of them that hold an X; 0 in a dot game. */
  x: bigint;
}

export const ofDots = (filled: bigint): Position => ({ filled, x: 0n });

/** The position as one number, as the C library has it: X's cells, and O's from bit 32. */
export const numberOf = ({ family }: Game, { filled, x }: Position): bigint =>
  family === 'dots' ? filled : x | ((filled ^ x) << 32n);

export function markToMove({ filled }: Position): 'X' | 'O' {
  return countBits(filled) % 2 === 0 ? 'X' : 'O';
}

/** The lines of an m,n,k game that one player has filled. */
export function completedLines({ family, masks }: Game, { filled, x }: Position): bigint[] {
  if (family === 'dots') return [];
  return masks.filter((line) => contains(x, line) || contains(filled ^ x, line));
}

/** Whether legal play leads to a position of marks. */
export function isReached(game: Game, position: Position): boolean {
  const { filled, x } = position;
  const lead = 2 * countBits(x) - countBits(filled);
  // The last move made every line, so they share a cell of the player who made it.
  const lines = completedLines(game, position);
  const shared = lines.reduce((cells, line) => cells & line, lead === 1 ? x : filled ^ x);
  return (lead === 0 || lead === 1) && (lines.length === 0 || shared !== 0n);
}

export function movesIn(game: Game, position: Position): bigint[] {
  const { family, masks, cells } = game;
  if (family === 'dots') return masks.filter((mask) => (mask & position.filled) === mask);
  if (completedLines(game, position).length > 0) return [];
  return bitsOf(lowBits(cells.length) & ~position.filled).map(bit);
}

/** For the player to move, in a position with no move. */
export function outcomeAtEnd(game: Game, position: Position): Outcome {
  if (game.family === 'dots') return game.misere ? 'win' : 'loss';
  return completedLines(game, position).length > 0 ? 'loss' : 'draw';
}

export function after({ family }: Game, position: Position, mask: bigint): Position {
  const marksX = family === 'mnk' && markToMove(position) === 'X';
  return { filled: position.filled ^ mask, x: marksX ? position.x | mask : position.x };
}
