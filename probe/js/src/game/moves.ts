// Positions, and the moves that lead from one to the next.
import { bit, bitsOf, countBits, lowBits } from './mask.js';
import type { Game } from './rules.js';
import type { Outcome } from './value.js';

export interface Position {
  /** The cells that hold a dot or a mark. */
  filled: bigint;
  /** Those of them that hold an X; 0 in a dot game. */
  x: bigint;
}

export function openingPosition({ family, cells }: Game): Position {
  return { filled: family === 'dots' ? lowBits(cells.length) : 0n, x: 0n };
}

export function markToMove({ filled }: Position): 'X' | 'O' {
  return countBits(filled) % 2 === 0 ? 'X' : 'O';
}

/** The lines of an m,n,k game that one player has filled. */
export function completedLines({ family, masks }: Game, { filled, x }: Position): bigint[] {
  if (family === 'dots') return [];
  return masks.filter((line) => (line & x) === line || (line & filled & ~x) === line);
}

export function legalMoves(game: Game, position: Position): bigint[] {
  const { family, masks, cells } = game;
  if (family === 'dots') return masks.filter((mask) => (mask & position.filled) === mask);
  if (completedLines(game, position).length > 0) return [];
  return bitsOf(lowBits(cells.length) & ~position.filled).map(bit);
}

/** How the game has ended for the player to move, or null if it goes on. */
export function finalOutcome(game: Game, position: Position): Outcome | null {
  if (legalMoves(game, position).length > 0) return null;
  if (game.family === 'dots') return game.misere ? 'win' : 'loss';
  return completedLines(game, position).length > 0 ? 'loss' : 'draw';
}

export function afterMove({ family }: Game, position: Position, mask: bigint): Position {
  const marksX = family === 'mnk' && markToMove(position) === 'X';
  return { filled: position.filled ^ mask, x: marksX ? position.x | mask : position.x };
}
