// What a table says about one position.
import {
  type Difficulty,
  type Move,
  NotKnown,
  type Position,
  type Table,
  type Value,
} from 'crossdot';

import { difficultyOf } from '../game/board';

export interface Study {
  /** Null for an m,n,k position that no game reaches, and undefined if it is not known yet. */
  value: Value | null | undefined;
  /** Best first. */
  moves: Move[];
  /** Only a puzzle has one. */
  difficulty?: Difficulty;
}

export const ifKnown = <T>(answer: Promise<T>): Promise<T | undefined> =>
  answer.catch((error: unknown) => {
    if (error instanceof NotKnown) return undefined;
    throw error;
  });

/** The difficulty of a position with these moves, if exactly one of them wins. */
export function puzzleGrade({ game }: Table, position: Position, moves: Move[]) {
  const wins = moves.filter(({ outcome }) => outcome === 'win');
  const isPuzzle = wins.length === 1 && moves.every(({ outcome }) => outcome);
  return isPuzzle ? difficultyOf(game, position, moves) : undefined;
}

export async function study(table: Table, position: Position): Promise<Study> {
  const value = await ifKnown(table.probe(position));
  const moves = value === null ? [] : await table.moves(position);
  // The best move can tell the outcome of a position that is too large to solve.
  const outcome = moves.at(0)?.outcome;
  const difficulty = puzzleGrade(table, position, moves);
  return { value: value === undefined ? outcome && { outcome } : value, moves, difficulty };
}
