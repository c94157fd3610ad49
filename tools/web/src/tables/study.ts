// What can be told about a position or a game. A game with no table is solved, as far as it can be.
import {
  Computer,
  evaluate,
  finalOutcome,
  type GameOptions,
  legalMoves,
  type Level,
  type Move,
  NotKnown,
  openingPosition,
  OutOfMemory,
  parseMove,
  type Position,
  Table,
  type Value,
} from 'crossdot';

import { bitsOf, maskOf } from '../game/board';
import { drawn, LARGEST_SHIPPED } from '../game/origin';

/** This solves 32 dots, and a phone can still spare it. */
export const solverBytes = 256 * 2 ** 20;
/** A little more than the work of that solve. */
const effort = 16_000_000;
/** This many dots are solved at once. */
const MOST_QUICK = 25;

/** Tells the page what is known so far: the share of the work that is done, or who wins. */
export type Tell = (news: { progress?: number; study?: Study }) => void;

/** A table, and for a game with none its rules and the URL of a shipped table that has them. */
export interface Source {
  table: Table;
  rules?: GameOptions;
  shipped?: string;
  tell?: Tell;
}

export interface Study {
  /** Null for an m,n,k position that no game reaches, and undefined if it is out of reach. */
  value: Value | null | undefined;
  /** Best first. */
  moves: Move[];
}

export interface Review {
  /** The first turn from which on the values are known. Turns count from 0. */
  knownFrom: number;
  /** The last move that changed the result, and one that would have kept it. */
  slip?: { turn: number; better: Move };
}

let largest: Table | undefined;

function unlessOutOfReach(error: unknown): undefined {
  if (!(error instanceof NotKnown || error instanceof OutOfMemory)) throw error;
}

/** The table that answers a position. Only a position that takes a long solve gets a picture. */
export async function locate({ table, rules, shipped }: Source, position: Position) {
  const own = { table, position, picture: '', back: (move: Move) => move };
  const cells = bitsOf(position.filled);
  if (!rules || cells.length <= MOST_QUICK) return own;
  const dots = cells.map((cell) => table.game.cells[cell]);
  const picture = drawn(table.game, dots, '/');
  const fits = [dots.map(({ column }) => column), dots.map(({ row }) => row)].every(
    (places) => Math.max(...places) - Math.min(...places) < parseInt(LARGEST_SHIPPED.table),
  );
  if (!shipped || !fits || table.game.triangular) return { ...own, picture };
  const part = (largest ??= await Table.open(shipped)).smaller(picture);
  const back = (move: Move) => ({ ...move, mask: maskOf(bitsOf(move.mask).map((i) => cells[i])) });
  return { table: part, position: openingPosition(part.game), picture: '', back };
}

/** Null if the game is over, and undefined if the position is out of reach. */
export async function bestMove(
  source: Source,
  position: Position,
): Promise<Move | null | undefined> {
  const { picture, table, back, ...at } = await locate(source, position);
  if (!picture) return table.bestMove(at.position).then((move) => move && back(move));
  const progress = (done: number, total: number) => source.tell?.({ progress: done / total });
  const question = { ...source.rules, board: undefined, picture, solverBytes, effort, progress };
  const found = await evaluate(question).catch(unlessOutOfReach);
  if (!found?.bestMove) return found && null;
  return { outcome: found.outcome, mask: parseMove(table.game, position, found.bestMove) };
}

export async function choose(
  source: Source,
  turn: { position: Position; level: Level; seed: number },
) {
  const { table, position, back } = await locate(source, turn.position);
  const move = await new Computer(turn.level, turn.seed).choose(table, position);
  return move && back(move);
}

export async function study(source: Source, position: Position): Promise<Study> {
  const { picture, table, back, ...at } = await locate(source, position);
  const best = picture ? await bestMove(source, position) : null;
  if (best === null) {
    const value = await table.probe(at.position);
    return { value, moves: value ? (await table.moves(at.position)).map(back) : [] };
  }
  // Who wins is told first, because the other moves of a won position take a second solve.
  const others = legalMoves(table.game, position)
    .filter((mask) => mask !== best?.mask)
    .map((mask) => (best?.outcome === 'loss' ? { ...best, mask } : { mask }));
  const first = {
    value: best?.outcome && { outcome: best.outcome },
    moves: best ? [best, ...others] : others,
  };
  if (best?.outcome !== 'win') return first;
  source.tell?.({ study: first, progress: undefined });
  const moves = await table.moves(position).catch(unlessOutOfReach);
  return moves?.[0].outcome === 'win' ? { ...first, moves } : first;
}

/** Goes back over the loser's turns, or all in a draw. `positions` are the start and each later one. */
export async function review(source: Source, positions: Position[]): Promise<Review> {
  const [{ table }, last] = [source, positions.length - 1];
  const end = finalOutcome(table.game, positions[last]);
  const step = end === 'draw' ? 1 : 2;
  for (let turn = last - (end === 'loss' ? 2 : 1); turn >= 0; turn -= step) {
    // A table is slow to find the best try in a lost position.
    const at = await locate(source, positions[turn]);
    if (!at.picture && (await at.table.probe(at.position))?.outcome === 'loss') continue;
    const better = await bestMove(source, positions[turn]);
    if (!better) return { knownFrom: turn + step };
    if (better.outcome === 'win' || (better.outcome === 'draw' && end !== 'draw'))
      return { knownFrom: turn, slip: { turn, better } };
  }
  return { knownFrom: 0 };
}
