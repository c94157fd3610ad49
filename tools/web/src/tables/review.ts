// Looks back over a game for the move at which it turned.
import type { Move, Outcome, Position, Table } from 'crossdot';

import { ifKnown } from './study';

export interface Review {
  /** The first turn whose value is known. Turns count from 0. */
  knownFrom: number;
  /** The first move that gave a win away, or else a draw, and the move that would have kept it. */
  slip?: { turn: number; better: Move };
}

/** Given the start, and the position after each move. */
export async function review(table: Table, positions: Position[]): Promise<Review> {
  const outcomes: (Outcome | undefined)[] = [];
  // From the end back, since each position that is out of reach costs a whole search.
  for (let turn = positions.length - 1; turn >= 0; turn--) {
    outcomes[turn] = (await ifKnown(table.probe(positions[turn])))?.outcome;
    if (!outcomes[turn]) break;
  }
  const knownFrom = outcomes.findIndex(Boolean);
  const firstSlip = (had: Outcome, kept: Outcome) =>
    outcomes.slice(1).findIndex((next, turn) => outcomes[turn] === had && next !== kept);
  const turn = [firstSlip('win', 'loss'), firstSlip('draw', 'draw')].find((found) => found >= 0);
  const better = turn === undefined ? null : await table.bestMove(positions[turn]);
  return turn === undefined || !better ? { knownFrom } : { knownFrom, slip: { turn, better } };
}
