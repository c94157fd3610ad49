// What the table says about a state.
import type { Move, Position, Value } from 'crossdot';

import { positionOf, type State } from './state';

export interface Study {
  /** Null for an m,n,k position that no game reaches. */
  value: Value | null;
  /** Best first. */
  moves: Move[];
}

export const winningMoves = (moves: Move[]): Move[] =>
  moves.filter((move) => move.outcome === 'win');

export async function study(state: State): Promise<Study> {
  const position = positionOf(state);
  const value = await state.table.ask('probe', position);
  return { value, moves: value ? await state.table.ask('moves', position) : [] };
}

/** Only a position of marks can be out of reach. */
export async function checkReached({ table }: State, position: Position): Promise<void> {
  if (table.game.family === 'mnk' && !(await table.ask('probe', position))) {
    throw new Error('No game reaches that position, so it cannot be played.');
  }
}

export async function startsAtPuzzle(state: State): Promise<boolean> {
  return winningMoves((await study({ ...state, played: [] })).moves).length === 1;
}
