// Finds positions with exactly one winning move.
import { maskOf } from '../game/mask.js';
import type { Position } from '../game/moves.js';
import type { Game } from '../game/rules.js';
import type { Move } from '../game/value.js';
import { Twister } from './random.js';
import type { Oracle } from './table.js';

const TRIES = 400;
/** A person can work out a position of this many dots. */
const MOST_DOTS = 10;
/** With fewer moves to choose from, guessing would do. */
const FAIR_CHOICE = 4;

export const isPuzzle = (moves: Move[]): boolean => moves.filter(({ outcome }) => outcome === 'win').length === 1;

function randomPosition({ family, cells }: Game, random: Twister): Position {
  const most = family === 'dots' ? Math.min(cells.length, MOST_DOTS) : cells.length - 1;
  const fewest = family === 'dots' ? Math.ceil(most / 2) : 0;
  const count = fewest + random.below(most - fewest + 1);
  const left = [...cells.keys()];
  const chosen = Array.from(
    { length: count },
    () => left.splice(random.below(left.length), 1)[0],
  );
  const x = family === 'mnk' ? maskOf(chosen.slice(0, Math.ceil(count / 2))) : 0n;
  return { filled: maskOf(chosen), x };
}

/** Null if none turns up. */
export async function findPuzzle(table: Oracle, seed: bigint | number): Promise<Position | null> {
  const random = new Twister(BigInt(seed));
  let easy: Position | null = null;
  for (let tries = 0; tries < TRIES; tries++) {
    const position = randomPosition(table.description, random);
    const value = await table.probe(position);
    if (value?.outcome !== 'win') continue;
    const moves = await table.moves(position);
    if (!isPuzzle(moves)) continue;
    if (moves.length >= FAIR_CHOICE && value.distance !== 1) return position;
    easy = position;
  }
  return easy;
}
