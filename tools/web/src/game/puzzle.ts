// Finds positions with exactly one winning move.
import type { Description } from '../reader/description';
import type { Position } from '../reader/locate';
import { maskOf } from '../reader/mask';
import { type Move, rankedMoves } from '../reader/moves';
import type { Table } from '../reader/table';
import type { Random } from './computer';
import { winningMoves } from './game';

const TRIES = 400;
/** A person can work out a position of this many dots. */
const MOST_DOTS = 10;
/** With fewer moves to choose from, guessing would do. */
const FAIR_CHOICE = 4;

export const isPuzzle = (moves: Move[]): boolean => winningMoves(moves).length === 1;

function randomPosition({ family, cells }: Description, random: Random): Position {
  const most = family === 'dots' ? Math.min(cells.length, MOST_DOTS) : cells.length - 1;
  const fewest = family === 'dots' ? Math.ceil(most / 2) : 0;
  const count = fewest + Math.floor(random() * (most - fewest + 1));
  const left = [...cells.keys()];
  const chosen = Array.from(
    { length: count },
    () => left.splice(Math.floor(random() * left.length), 1)[0],
  );
  const x = family === 'mnk' ? maskOf(chosen.slice(0, Math.ceil(count / 2))) : 0n;
  return { filled: maskOf(chosen), x };
}

export async function findPuzzle(table: Table, random: Random): Promise<Position> {
  let easy: Position | undefined;
  for (let tries = 0; tries < TRIES; tries++) {
    const position = randomPosition(table.description, random);
    const value = await table.probe(position);
    if (value?.outcome !== 'win') continue;
    const moves = await rankedMoves(table, position);
    if (!isPuzzle(moves)) continue;
    if (moves.length >= FAIR_CHOICE && value.distance !== 1) return position;
    easy = position;
  }
  if (easy) return easy;
  throw new Error(`No puzzle turned up in ${TRIES} positions of this table.`);
}
