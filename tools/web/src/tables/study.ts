// What a table says about one position.
import {
  DIFFICULTIES,
  type Difficulty,
  type Move,
  NotKnown,
  type Position,
  type Table,
  type Value,
} from 'crossdot';

import { sightOf } from '../game/board';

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
export async function puzzleGrade(table: Table, position: Position, moves: Move[]) {
  const wins = moves.filter(({ outcome }) => outcome === 'win');
  if (wins.length !== 1 || !moves.every(({ outcome }) => outcome)) return undefined;
  const sight = await table.sight(position);
  return DIFFICULTIES.find((level) => sight <= sightOf(table.game, level)) ?? 'hard';
}

export async function study(table: Table, position: Position): Promise<Study> {
  const value = await ifKnown(table.probe(position));
  const moves = value === null ? [] : await table.moves(position);
  // The best move can tell the outcome of a position that is too large to solve.
  const outcome = moves.at(0)?.outcome;
  const difficulty = await puzzleGrade(table, position, moves);
  return { value: value === undefined ? outcome && { outcome } : value, moves, difficulty };
}
