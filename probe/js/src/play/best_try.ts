// The best try of a lost position: the move that leaves the smallest share of winning replies.
import { countBits } from '../game/mask.js';
import { after, movesIn, type Position } from '../game/moves.js';
import type { Values } from '../values/values.js';

/** The replies that may be looked at: all of them if there are up to 724 moves. */
const MOST_REPLIES = 2 ** 19;
/** The replies to this many moves are read together, which saves rounds of requests. */
const AT_ONCE = 8;

/** One of the losing moves, which are in ascending order. The smaller mask breaks a tie. */
export async function bestTry(values: Values, position: Position, losing: bigint[]) {
  const { game } = values;
  const legal = movesIn(game, position);
  // Unless one solve answers them all, only the replies that a compact table stores count.
  const countsAll = values.prepare(position.filled);
  const tries = losing.slice(0, Math.floor(MOST_REPLIES / legal.length)).map((mask) => {
    const next = after(game, position, mask);
    const replies = movesIn(game.family === 'dots' ? { ...game, masks: legal } : game, next).filter(
      (reply) => countsAll || countBits(next.filled ^ reply) > values.solveUpTo,
    );
    // Some reply wins. So a move with few replies cannot beat a good share, and need not be read.
    const least = countsAll ? 1 / Math.max(replies.length, 1) : 0;
    return { mask, next, replies, least };
  });
  tries.sort((a, b) => a.least - b.least);

  let best = { mask: 0n, share: Infinity };
  const beatsBest = (mask: bigint, share: number) =>
    share < best.share || (share === best.share && mask < best.mask);
  while (tries.length > 0) {
    const batch = tries.splice(0, AT_ONCE).filter(({ mask, least }) => beatsBest(mask, least));
    const answers = await values.of(
      batch.flatMap(({ next, replies }) => replies.map((reply) => after(game, next, reply))),
    );
    for (const { mask, replies } of batch) {
      const wins = answers.splice(0, replies.length).filter((value) => value?.outcome === 'loss');
      // With no reply, there is no mistake left to make.
      const share = replies.length === 0 ? 1 : wins.length / replies.length;
      if (beatsBest(mask, share)) best = { mask, share };
    }
  }
  return best.mask;
}
