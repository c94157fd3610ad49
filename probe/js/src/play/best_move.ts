// The best move of a position, as the C library chooses it.
import type { Game } from '../game/game.js';
import { contains, countBits } from '../game/mask.js';
import { movesIn, type Position } from '../game/moves.js';
import { bestFirst, type Move, NotKnown } from '../game/value.js';
import { intact } from '../reader/error.js';
import { valuedMoves, type Values } from '../values/values.js';
import { bestTry } from './best_try.js';

const isWin = ({ outcome }: Move) => outcome === 'win';

export const notKnown = ({ knownDots }: Values): NotKnown =>
  new NotKnown(`That is not known yet: with no table, at most ${knownDots} dots are solved.`);

/** The first winning move of a position that a compact table keeps, with the fewest solves. */
async function firstWin(values: Values, position: Position, masks: bigint[]): Promise<Move> {
  const isStored = (mask: bigint) => countBits(position.filled ^ mask) > values.solveUpTo;
  const stored = (await valuedMoves(values, position, masks.filter(isStored))).find(isWin);
  for (const mask of masks.filter((m) => !isStored(m) && (!stored || m < stored.mask))) {
    const [move] = await valuedMoves(values, position, [mask]);
    if (isWin(move)) return move;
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
  const { game, solveUpTo } = values;
  const masks = movesIn(game, position);
  if (masks.length === 0) return null;
  const hasDistances = game.value === 'distance';
  const last = hasDistances ? undefined : finish(game, position.filled, masks);
  if (last) return (await valuedMoves(values, position, [last]))[0];
  if (solveUpTo >= 0 && countBits(position.filled) > solveUpTo) {
    const [value] = await values.of([position]);
    if (value?.outcome === 'win') return firstWin(values, position, masks);
    return { mask: await bestTry(values, position, masks), outcome: 'loss' };
  }
  const moves = await valuedMoves(values, position, masks);
  const best = moves.reduce((a, b) => (bestFirst(a, b) < 0 ? a : b));
  if (!best.outcome) throw notKnown(values);
  if (best.outcome !== 'loss' || hasDistances) return best;
  return moves[masks.indexOf(await bestTry(values, position, masks))];
}
