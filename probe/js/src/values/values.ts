// A source of values. Ranked moves, the computer and puzzles are written against this alone.
import type { Game } from '../game/game.js';
import { after, type Position } from '../game/moves.js';
import { type Move, moveTo, type Value } from '../game/value.js';
import { intact } from '../reader/error.js';

/** Null for an m,n,k position that no game reaches, and undefined for one that is not known. */
export type Answer = Value | null | undefined;

export interface Values {
  readonly game: Game;
  /** Every position with at most this many live dots is known. */
  readonly knownDots: number;
  /** A position of at most this many dots costs a solve of its own; −1 if none does. */
  readonly solveUpTo: number;
  of(positions: Position[]): Promise<Answer[]>;
  /** Solves a position, so that its subsets cost nothing more. False if that would take too long. */
  prepare(dots: bigint): boolean;
}

export const knowsAll = ({ game, knownDots }: Values): boolean => knownDots >= game.cells.length;

export async function valuedMoves(
  values: Values,
  position: Position,
  masks: bigint[],
): Promise<Move[]> {
  const answers = await values.of(masks.map((mask) => after(values.game, position, mask)));
  return answers.map((answer, place) => {
    intact(answer !== null, 'a legal move leads to a position without a value');
    return moveTo(masks[place], answer);
  });
}
