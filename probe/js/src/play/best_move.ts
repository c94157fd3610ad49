// The best move of a position, as the C library chooses it.
import { contains, countBits } from '../game/mask.js';
import { legalMoves, type Position } from '../game/moves.js';
import type { Game } from '../game/rules.js';
import { bestFirst, type Move } from '../game/value.js';
import { intact } from '../reader/error.js';
import { MOST_DOTS } from '../spot/spot_solver.js';
import type { Values } from './values.js';

/** The replies that a best try may look at: all of them if there are up to 724 moves. */
const MOST_REPLIES = 2 ** 19;
/** A position this far above a compact table's limit is solved whole for a best try: 8 solves. */
const DOTS_PAST_LIMIT = 3;

const isWin = ({ outcome }: Move) => outcome === 'win';

const isNearLimit = ({ solveUpTo }: Values, { filled }: Position) =>
  solveUpTo >= 0 && countBits(filled) <= Math.min(solveUpTo + DOTS_PAST_LIMIT, MOST_DOTS);

/** In a lost position of dots, the move that leaves the smallest share of winning replies. */
async function bestTry(values: Values, position: Position, masks: bigint[]): Promise<bigint> {
  const solution = isNearLimit(values, position) && values.solver.solve(position.filled);
  const tries = masks.slice(0, Math.floor(MOST_REPLIES / masks.length));
  const replies = tries.map((move) =>
    masks
      .filter((reply) => (reply & move) === 0n)
      .map((reply) => position.filled ^ move ^ reply)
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

/** The first winning move of a position that a compact table keeps, with the fewest solves. */
async function firstWin(values: Values, position: Position, masks: bigint[]): Promise<Move> {
  const isStored = (mask: bigint) => values.isStored(position.filled ^ mask);
  const stored = (await values.ofMoves(position, masks.filter(isStored))).find(isWin);
  const earlier = masks.filter((mask) => !isStored(mask) && (!stored || mask < stored.mask));
  // Near the limit one solve can answer them all. Further up each takes its own, so stop at a win.
  const batches = isNearLimit(values, position) ? [earlier] : earlier.map((mask) => [mask]);
  for (const batch of batches) {
    const win = (await values.ofMoves(position, batch)).find(isWin);
    if (win) return win;
  }
  intact(stored !== undefined, 'a won position has no winning move');
  return stored;
}

/** The first move that wins, and leaves no move or only the last dot. No table need say so. */
function finish({ misere }: Game, dots: bigint, masks: bigint[]): bigint | undefined {
  const isLast = (left: bigint) => countBits(left) === 1 && masks.includes(left);
  const isStuck = (left: bigint) => !masks.some((mask) => contains(left, mask));
  return masks.find((mask) => (misere ? isLast : isStuck)(dots ^ mask));
}

export async function bestMove(values: Values, position: Position): Promise<Move | null> {
  const { game } = values;
  const masks = legalMoves(game, position);
  if (masks.length === 0) return null;
  const hasDistances = game.value === 'distance';
  const last = hasDistances ? undefined : finish(game, position.filled, masks);
  if (last) return (await values.ofMoves(position, [last]))[0];
  if (values.solveUpTo >= 0 && values.isStored(position.filled)) {
    const [value] = await values.of([position]);
    if (value?.outcome === 'win') return firstWin(values, position, masks);
    return { mask: await bestTry(values, position, masks), outcome: 'loss' };
  }
  const moves = await values.ofMoves(position, masks);
  const best = moves.reduce((a, b) => (bestFirst(a, b) < 0 ? a : b));
  if (best.outcome !== 'loss' || hasDistances) return best;
  return moves[masks.indexOf(await bestTry(values, position, masks))];
}
