// The move of a level, as docs/play.md defines it.
import type { Game } from '../game/game.js';
import { bitsOf, contains, countBits } from '../game/mask.js';
import { movesIn, numberOf, type Position } from '../game/moves.js';
import type { Move } from '../game/value.js';
import { knowsAll, valuedMoves, type Values } from '../values/values.js';
import { bestTry } from './best_try.js';
import { mix } from './random.js';
import { needsOfDots } from './sight.js';

/** A move that is not seen has no outcome. A plain one has an outcome by the rules alone. */
interface Sighted {
  move: Move;
  isPlain: boolean;
}

async function lookAtDots(values: Values, position: Position, masks: bigint[], sight: number) {
  const { game } = values;
  const needs = needsOfDots(game, position.filled, masks);
  const within = masks.filter((_, place) => needs[place] <= sight);
  const seen = await valuedMoves(values, position, within);
  let next = 0;
  return masks.map((mask, place): Sighted => {
    const [move, isPlain] = [needs[place] <= sight ? seen[next++] : { mask }, needs[place] === 0];
    if (move.outcome || !isPlain) return { move, isPlain };
    const goesOn = masks.some((reply) => contains(position.filled ^ mask, reply));
    return { move: { mask, outcome: goesOn === game.misere ? 'win' : 'loss' }, isPlain };
  });
}

async function lookAtMarks(values: Values, position: Position, masks: bigint[], sight: number) {
  return (await valuedMoves(values, position, masks)).map((move): Sighted => {
    return { move: (move.distance ?? 0) <= sight ? move : { mask: move.mask }, isPlain: false };
  });
}

/** Less is better: wins are below 0, and losses above. */
function rank({ move: { outcome, distance }, isPlain }: Sighted): number {
  const length = distance ?? Number(!isPlain);
  return outcome === 'win' ? length - 100 : outcome === 'loss' ? 100 - length : 0;
}

/** The shorter of two moves that the seed and the position pick, so that games do not end at once. */
function drawn(game: Game, position: Position, seed: bigint, moves: Move[]): Move {
  const codeOf = (bit: number) =>
    game.family === 'dots'
      ? (BigInt(game.cells[bit].row) << 32n) + BigInt(game.cells[bit].column)
      : BigInt(bit);
  const hash = bitsOf(numberOf(game, position)).reduce((h, bit) => mix(h ^ codeOf(bit)), mix(seed));
  const [first, second] = [hash, mix(hash)].map((h) => moves[Number(h % BigInt(moves.length))]);
  return countBits(second.mask) < countBits(first.mask) ? second : first;
}

/** The sight of `perfect` is Infinity. Null if the game is over. */
export async function chooseMove(values: Values, position: Position, sight: number, seed: bigint) {
  const { game } = values;
  const masks = movesIn(game, position);
  if (masks.length === 0) return null;
  const look = game.family === 'dots' ? lookAtDots : lookAtMarks;
  const all = await look(values, position, masks, sight);
  const least = all.reduce((best, each) => Math.min(best, rank(each)), Infinity);
  const moves = all.filter((each) => rank(each) === least).map(({ move }) => move);
  if (sight === Infinity && least > 0) {
    const losing = moves.map(({ mask }) => mask);
    return moves[losing.indexOf(await bestTry(values, position, losing))];
  }
  const move = drawn(game, position, seed, moves);
  if (move.outcome || !knowsAll(values)) return move;
  return (await valuedMoves(values, position, [move.mask]))[0];
}
