// The best move of a position, as the C library chooses it.
import { contains, countBits } from '../game/mask.js';
import { legalMoves, type Position } from '../game/moves.js';
import { bestFirst, type Move } from '../game/value.js';
import { MOST_DOTS } from '../spot/spot_solver.js';
import type { Values } from './values.js';

/** The replies that a best try may look at: all of them if there are up to 724 moves. */
const MOST_REPLIES = 2 ** 19;
/** A position this far above a compact table's limit is solved whole for a best try: 8 solves. */
const DOTS_PAST_LIMIT = 3;

/** In a lost position of dots, the move that leaves the smallest share of winning replies. */
async function bestTry(values: Values, { filled }: Position, moves: Move[]): Promise<Move> {
  const most = Math.min(values.solveUpTo + DOTS_PAST_LIMIT, MOST_DOTS);
  const solution =
    values.solveUpTo >= 0 && countBits(filled) <= most && values.solver.solve(filled);
  const tries = moves.slice(0, Math.floor(MOST_REPLIES / moves.length));
  const replies = tries.map((move) =>
    moves
      .filter(({ mask }) => contains(filled ^ move.mask, mask))
      .map(({ mask }) => filled ^ move.mask ^ mask)
      .filter((after) => solution || values.isStored(after)),
  );
  const all = replies.flat();
  const lost = solution
    ? all.map((after) => solution.isLost(after))
    : (await values.of(all.map((after) => ({ filled: after, x: 0n })))).map(
        (value) => value?.outcome === 'loss',
      );
  let next = 0;
  const shares = replies.map(({ length }) => {
    const wins = lost.slice(next, (next += length)).filter(Boolean).length;
    // With no reply, there is no mistake left to make.
    return length === 0 ? 1 : wins / length;
  });
  return tries[shares.indexOf(Math.min(...shares))];
}

/** In a compact table, no move after the first stored win is better, so those are not solved. */
async function candidates(values: Values, position: Position): Promise<bigint[]> {
  const masks = legalMoves(values.game, position);
  if (values.solveUpTo < 0) return masks;
  const stored = masks.filter((mask) => values.isStored(position.filled ^ mask));
  const win = (await values.ofMoves(position, stored)).find(({ outcome }) => outcome === 'win');
  return win ? masks.filter((mask) => mask <= win.mask) : masks;
}

export async function bestMove(values: Values, position: Position): Promise<Move | null> {
  const moves = await values.ofMoves(position, await candidates(values, position));
  if (moves.length === 0) return null;
  const best = moves.reduce((a, b) => (bestFirst(a, b) < 0 ? a : b));
  const noGuide = best.outcome === 'loss' && best.distance === undefined;
  return noGuide ? bestTry(values, position, moves) : best;
}
