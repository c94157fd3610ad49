// The legal moves of a position, and their values.
import type { Description } from './description';
import { intact } from './error';
import type { Position } from './locate';
import { bit, bitsOf, countBits, lowBits } from './mask';
import type { Table, Value } from './table';

/** Its outcome is for the player who makes it, and its distance counts the move itself. */
export interface Move extends Value {
  mask: bigint;
}

const OPPOSITE = { win: 'loss', draw: 'draw', loss: 'win' } as const;

export function openingPosition({ family, cells }: Description): Position {
  return { filled: family === 'dots' ? lowBits(cells.length) : 0n, x: 0n };
}

export function markToMove({ filled }: Position): 'X' | 'O' {
  return countBits(filled) % 2 === 0 ? 'X' : 'O';
}

/** The lines of an m,n,k game that one player has filled. */
export function completedLines({ family, masks }: Description, { filled, x }: Position): bigint[] {
  if (family === 'dots') return [];
  return masks.filter((line) => (line & x) === line || (line & filled & ~x) === line);
}

export function legalMoves(description: Description, position: Position): bigint[] {
  const { family, masks, cells } = description;
  if (family === 'dots') return masks.filter((mask) => (mask & position.filled) === mask);
  if (completedLines(description, position).length > 0) return [];
  return bitsOf(lowBits(cells.length) & ~position.filled).map(bit);
}

export function afterMove({ family }: Description, position: Position, mask: bigint): Position {
  const marksX = family === 'mnk' && markToMove(position) === 'X';
  return { filled: position.filled ^ mask, x: marksX ? position.x | mask : position.x };
}

/** Higher is better: quick wins, slow wins, draws, slow losses, quick losses. */
export function merit({ outcome, distance = 0 }: Value): number {
  return { win: 1, draw: 0, loss: -1 }[outcome] * (100 - distance);
}

/** Every move of a reachable position, best first, and then by mask. */
export async function rankedMoves(table: Table, position: Position): Promise<Move[]> {
  const moves = await Promise.all(
    legalMoves(table.description, position).map(async (mask): Promise<Move> => {
      const reply = await table.probe(afterMove(table.description, position, mask));
      intact(reply !== null, 'a legal move leads to a position without a value');
      const move = { mask, outcome: OPPOSITE[reply.outcome] };
      return reply.distance === undefined ? move : { ...move, distance: reply.distance + 1 };
    }),
  );
  return moves.sort((a, b) => merit(b) - merit(a));
}
