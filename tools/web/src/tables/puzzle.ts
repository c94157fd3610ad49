// Picks a puzzle from the ends of random games, so that it looks like a position that play reaches.
import {
  afterMove,
  DIFFICULTIES,
  type Difficulty,
  type Game,
  legalMoves,
  openingPosition,
  type Position,
} from 'crossdot';

import { countBits, sightOf } from '../game/board';
import { locate, type Source } from './study';

/** With fewer moves to choose from, guessing would do. */
const FAIR_CHOICE = 4;
/** The search stops here, since a game may have no puzzle that is as hard as the one asked for. */
const MOST_GAMES = 100;
/** A puzzle has at most this many dots more than its difficulty sees. */
const SPARE_DOTS = 3;

/** The difficulty of a position, if exactly one of its moves wins. */
export async function grade(source: Source, asked: Position): Promise<Difficulty | undefined> {
  const { table, position } = await locate(source, asked);
  const moves = await table.moves(position);
  const wins = moves.filter(({ outcome }) => outcome === 'win');
  if (wins.length !== 1 || !moves.every(({ outcome }) => outcome)) return undefined;
  const sight = await table.sight(position);
  return DIFFICULTIES.find((level) => sight <= sightOf(source.table.game, level)) ?? 'hard';
}

/** The positions of one game. It favours short moves, which leave more to think about. */
function randomGame(game: Game, below: (limit: number) => number): Position[] {
  const positions = [openingPosition(game)];
  for (;;) {
    const position = positions[positions.length - 1];
    const moves = legalMoves(game, position);
    if (moves.length === 0) return positions;
    const [one, other] = [moves[below(moves.length)], moves[below(moves.length)]];
    positions.push(afterMove(game, position, countBits(one) < countBits(other) ? one : other));
  }
}

/** The nearest to that difficulty that was found, or null if none was. */
export async function findPuzzle(
  source: Source,
  { difficulty, seed }: { difficulty: Difficulty; seed: number },
): Promise<Position | null> {
  const { game } = source.table;
  const mostDots = sightOf(game, difficulty) + SPARE_DOTS;
  const liveDots = (at: Position) => legalMoves(game, at).reduce((dots, move) => dots | move, 0n);
  const isSmall = (at: Position) => game.family === 'mnk' || countBits(liveDots(at)) <= mostDots;
  // The linear congruential generator of Numerical Recipes, of which the high bits are used.
  const next = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0);
  const below = (limit: number) => Math.floor((next() / 2 ** 32) * limit);
  let best: { position: Position | null; fault: number } = { position: null, fault: Infinity };
  for (let games = 0; games < MOST_GAMES; games++) {
    for (const position of randomGame(game, below).filter(isSmall)) {
      const found = await grade(source, position);
      if (!found) continue;
      const off = Math.abs(DIFFICULTIES.indexOf(found) - DIFFICULTIES.indexOf(difficulty));
      const fault =
        off * FAIR_CHOICE + Math.max(FAIR_CHOICE - legalMoves(game, position).length, 0);
      if (fault === 0) return position;
      if (fault < best.fault) best = { position, fault };
    }
  }
  return best.position;
}
