// Puzzles: won positions of a dot game with exactly one winning move, as tbprobe picks them.
import { bit, lowBits } from '../game/mask.js';
import type { Position } from '../game/moves.js';
import { imageOf } from '../game/symmetry.js';
import type { Move } from '../game/value.js';
import { Twister } from './random.js';
import type { Table } from './table.js';

export interface Puzzle {
  position: Position;
  solution: Move;
}

export interface PuzzleOptions {
  count: number;
  /** Any number by default. */
  dots?: number;
  seed: bigint | number;
}

/** Exact, where the binomials of 64 cells pass 2^53. */
function choose(n: number, k: number): bigint {
  let result = 1n;
  for (let i = 1; i <= k; i++) result = (result * BigInt(Math.max(n - k + i, 0))) / BigInt(i);
  return result;
}

/** The mask at that place, in ascending order, among those with that many of the cells. */
function nthCombination(rank: bigint, count: number, cells: number): bigint {
  let mask = 0n;
  for (let index = cells - 1; count > 0; index--) {
    const below = choose(index, count);
    if (below > rank) continue;
    rank -= below;
    count--;
    mask |= bit(index);
  }
  return mask;
}

/** The numbers from 0 to `last` in a random order that takes no memory. */
function shuffle(last: bigint, random: Twister): (place: bigint) => bigint {
  const bits = last === 0n ? 0 : last.toString(2).length;
  const rounds = Array.from({ length: 4 }, () => [random.next() | 1n, random.next()]);
  // Each round permutes the numbers of that many bits; their cycle leads back into the range.
  return (number) => {
    do {
      for (const [oddFactor, offset] of rounds) {
        number = (number * oddFactor + offset) & lowBits(bits);
        number ^= number >> BigInt((bits >> 1) + 1);
      }
    } while (number > last);
    return number;
  };
}

export async function findPuzzles(table: Table, options: PuzzleOptions): Promise<Puzzle[]> {
  const { count, dots, seed } = options;
  const { family, cells, symmetries } = table.game;
  if (family !== 'dots') throw new RangeError('Puzzles are for dot games.');
  if (![count, dots ?? 0].every((number) => Number.isInteger(number) && number >= 0)) {
    throw new RangeError('The count of puzzles and their dots must be whole numbers from 0.');
  }
  if (dots !== undefined && dots > cells.length) return [];
  const last = dots === undefined ? lowBits(cells.length) : choose(cells.length, dots) - 1n;
  const random = new Twister(seed);
  const shuffled = shuffle(last, random);

  const puzzles: Puzzle[] = [];
  for (let tried = 0n; tried <= last && puzzles.length < count; tried++) {
    const rank = shuffled(tried);
    const smallest = dots === undefined ? rank : nthCombination(rank, dots, cells.length);
    if (symmetries.some((symmetry) => imageOf(symmetry, smallest) < smallest)) continue;
    // Smallest images crowd their dots at the top, so show any image.
    const filled = imageOf(symmetries[random.below(symmetries.length)], smallest);
    const position = { filled, x: 0n };
    const wins = (await table.moves(position)).filter(({ outcome }) => outcome === 'win');
    if (wins.length === 1) puzzles.push({ position, solution: wins[0] });
  }
  return puzzles;
}
