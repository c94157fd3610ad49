// What is known of a position or a move.
import type { Numbers } from '../library/structs.js';

/** In the order of the library's numbers, from 1. */
export const OUTCOMES = ['loss', 'draw', 'win'] as const;
export type Outcome = (typeof OUTCOMES)[number];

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

export function valueOf({ outcome, distance, grundy }: Numbers): Value {
  const value: Value = { outcome: OUTCOMES[outcome - 1] };
  if (distance >= 0) value.distance = distance;
  if (grundy >= 0) value.grundy = grundy;
  return value;
}

export const moveOf = (move: Numbers & { mask: bigint }): Move =>
  move.outcome === 0 ? { mask: move.mask } : { ...valueOf(move), mask: move.mask };
