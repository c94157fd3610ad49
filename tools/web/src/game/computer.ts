// The computer's choice of move.
import { countBits } from '../reader/mask';
import { merit, type Move } from '../reader/moves';
import type { Strength } from './game';

/** Gives numbers from 0 up to but not including 1, as `Math.random` does. */
export type Random = () => number;

/** How often each strength plays a best move and not just any move. */
const CARE: Record<Strength, number> = { easy: 0.2, medium: 0.7, perfect: 1 };

export function anyOf<T>(choices: T[], random: Random): T {
  return choices[Math.floor(random() * choices.length)];
}

/** The equals of the first of the ranked moves. */
export function bestMoves(moves: Move[]): Move[] {
  const best = moves.filter((move) => merit(move) === merit(moves[0]));
  if (moves[0].outcome !== 'loss') return best;
  // Taking few dots leaves the winner the most room for a mistake.
  const fewest = best.reduce((least, move) => Math.min(least, countBits(move.mask)), Infinity);
  return best.filter((move) => countBits(move.mask) === fewest);
}

export function chooseMove(moves: Move[], strength: Strength, random: Random): Move {
  return anyOf(random() < CARE[strength] ? bestMoves(moves) : moves, random);
}
