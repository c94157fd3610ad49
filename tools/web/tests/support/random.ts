// Seeded random numbers and games.
import { afterMove, type Game, legalMoves, openingPosition, type Position } from 'crossdot';

/** Gives a whole number below the limit. */
export type Random = (limit: number) => number;

/** The minimal standard generator of Park and Miller. */
export function seeded(seed: number): Random {
  let state = seed * 7919;
  return (limit) => Math.floor(((state = (state * 16807) % 2147483647) / 2147483647) * limit);
}

export const anyOf = <T>(choices: readonly T[], below: Random): T => choices[below(choices.length)];

/** Every position of one game of random moves. */
export function randomGame(game: Game, below: Random): Position[] {
  const positions = [openingPosition(game)];
  for (;;) {
    const position = positions[positions.length - 1];
    const moves = legalMoves(game, position);
    if (moves.length === 0) return positions;
    positions.push(afterMove(game, position, anyOf(moves, below)));
  }
}
