// What is known of a position or a move, and which of two moves is better.

export type Outcome = 'win' | 'loss' | 'draw';

export interface Value {
  /** For the player to move. */
  outcome: Outcome;
  /** The moves to the end of the game, where the table stores them. */
  distance?: number;
  /** The Grundy value, where the table stores it. A move has that of the position after it. */
  grundy?: number;
}

/** Its outcome is for the player who makes it, and its distance counts the move itself. */
export interface Move extends Value {
  mask: bigint;
}

const OPPOSITE = { win: 'loss', draw: 'draw', loss: 'win' } as const;
const RANK = { win: 0, draw: 1, loss: 2 };

/** A move, from the value of the position after it. */
export function moveTo(mask: bigint, after: Value): Move {
  const move = { ...after, mask, outcome: OPPOSITE[after.outcome] };
  return after.distance === undefined ? move : { ...move, distance: after.distance + 1 };
}

const haste = ({ outcome, distance = 0 }: Move) => (outcome === 'win' ? distance : -distance);

/** By outcome, then the fastest win or slowest loss, then by mask. */
export const bestFirst = (a: Move, b: Move): number =>
  RANK[a.outcome] - RANK[b.outcome] || haste(a) - haste(b) || Number(a.mask - b.mask);
