// What is known of a position or a move, and which of two moves is better.
import type { Rules } from './game.js';

export type Outcome = 'win' | 'loss' | 'draw';

export interface Value {
  /** For the player to move. */
  outcome: Outcome;
  /** The moves to the end of the game, where the table stores them. */
  distance?: number;
  /** The Grundy value, where the table stores it. A move has that of the position after it. */
  grundy?: number;
}

/**
 * Its outcome is for the player who makes it, and its distance counts the move itself. On a board
 * too large to solve, it has no outcome until that can be told.
 */
export interface Move extends Partial<Value> {
  mask: bigint;
}

/** A position has too many dots to be solved, and no table holds it. */
export class NotKnown extends Error {}

const OPPOSITE = { win: 'loss', draw: 'draw', loss: 'win' } as const;
const RANK = { win: 0, draw: 1, loss: 2 };

/** The value of a dot game's position, from its distance or Grundy value. */
export function numberedValue({ value, misere }: Rules, number: number): Value {
  if (value === 'grundy') return { outcome: number === 0 ? 'loss' : 'win', grundy: number };
  return { outcome: (number % 2 === 1) === misere ? 'loss' : 'win', distance: number };
}

/** A move, from the value of the position after it. */
export function moveTo(mask: bigint, after?: Value): Move {
  if (!after) return { mask };
  const move = { ...after, mask, outcome: OPPOSITE[after.outcome] };
  return after.distance === undefined ? move : { ...move, distance: after.distance + 1 };
}

/** A move with no outcome ranks as a draw does, between the wins and the losses. */
export const rankOf = ({ outcome = 'draw' }: Partial<Value>): number => RANK[outcome];

const haste = ({ outcome, distance = 0 }: Move) => (outcome === 'win' ? distance : -distance);

/** By outcome, then the fastest win or slowest loss, then by mask. */
export const bestFirst = (a: Move, b: Move): number =>
  rankOf(a) - rankOf(b) || haste(a) - haste(b) || Number(a.mask - b.mask);
