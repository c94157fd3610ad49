// Puzzles: won positions of a dot game with exactly one winning move, as tbprobe picks them.
import { checkKind, checkOptions } from '../game/arguments.js';
import type { Game } from '../game/game.js';
import { bit, bitsOf, lowBits } from '../game/mask.js';
import { movesIn, ofDots, type Position } from '../game/moves.js';
import { readingOrder } from '../game/shape.js';
import { imageOf, latticeImages } from '../game/symmetry.js';
import { type Move, numberedValue } from '../game/value.js';
import { knowsAll, valuedMoves, type Values } from '../values/values.js';
import { toSeed, Twister } from './random.js';
import { DIFFICULTIES, type Difficulty, difficultyOf, sightOf } from './sight.js';

export interface Puzzle {
  position: Position;
  solution: Move;
}

export interface PuzzleOptions {
  count: number;
  /** By default any number, or the number that suits the difficulty. */
  dots?: number;
  difficulty?: Difficulty;
  /** The moves to the end of the game, where the table has distances. */
  distance?: number;
  /** Whether to leave out a puzzle that is an earlier one, shifted or turned. */
  distinct?: boolean;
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

/** The same for positions whose dots and moves differ only by a shift, a turn or a reflection. */
function patternOf(game: Game, dots: bigint): string {
  const bits = bitsOf(dots);
  const moves = movesIn(game, ofDots(dots));
  const patterns = latticeImages(game.cells, game.triangular).map((image) => {
    const cells = bits.map((dot) => image[dot]).sort(readingOrder);
    const places = image.map((cell) => cells.indexOf(cell));
    const offsets = cells.map(({ column, row }) => [column - cells[0].column, row - cells[0].row]);
    return [offsets.join(), ...moves.map((move) => `${imageOf(places, move)}`).sort()].join(' ');
  });
  return patterns.sort()[0];
}

/** The dots that the puzzles are to have, if any number will not do. */
function checkedDots(values: Values, options: PuzzleOptions): number | undefined {
  const whole = 'a whole number from 0';
  checkOptions(options, {
    count: whole,
    dots: whole,
    difficulty: DIFFICULTIES,
    distance: whole,
    distinct: 'true or false',
    seed: 'a number or a bigint',
  });
  checkKind('count', whole, options.count);
  const { game, knownDots } = values;
  const { dots, difficulty = knowsAll(values) ? undefined : 'hard' } = options;
  if (game.family !== 'dots') throw new RangeError('Puzzles are for dot games.');
  if (options.distance !== undefined && game.value !== 'distance')
    throw new RangeError('The option “distance” needs a table of distances.');
  if (dots !== undefined && dots > knownDots && dots <= game.cells.length)
    throw new RangeError(`With no table, “dots” is at most ${knownDots}.`);
  return dots ?? (difficulty && Math.min(game.cells.length, sightOf(game, difficulty) + 2));
}

export async function findPuzzles(values: Values, options: PuzzleOptions): Promise<Puzzle[]> {
  const dots = checkedDots(values, options);
  const { game } = values;
  const { cells, symmetries } = game;
  const { count, difficulty, distance, distinct } = options;
  const seed = toSeed(options.seed);
  if (distance !== undefined) {
    const isWin = numberedValue(game, distance).outcome === 'win';
    if (!isWin || distance === 0 || distance > (dots ?? cells.length)) return [];
  }
  if (dots !== undefined && dots > cells.length) return [];
  const last = dots === undefined ? lowBits(cells.length) : choose(cells.length, dots) - 1n;
  const random = new Twister(seed);
  const shuffled = shuffle(last, random);

  const puzzles: Puzzle[] = [];
  const patterns = new Set<string>();
  for (let tried = 0n; tried <= last && puzzles.length < count; tried++) {
    const rank = shuffled(tried);
    const smallest = dots === undefined ? rank : nthCombination(rank, dots, cells.length);
    if (symmetries.some((symmetry) => imageOf(symmetry, smallest) < smallest)) continue;
    // Smallest images crowd their dots at the top, so show any image.
    const filled = imageOf(symmetries[random.below(symmetries.length)], smallest);
    const position = ofDots(filled);
    const moves = await valuedMoves(values, position, movesIn(game, position));
    const wins = moves.filter(({ outcome }) => outcome === 'win');
    if (wins.length !== 1 || (distance !== undefined && wins[0].distance !== distance)) continue;
    if (difficulty && difficultyOf(game, position, moves) !== difficulty) continue;
    if (distinct && patterns.size === patterns.add(patternOf(game, filled)).size) continue;
    puzzles.push({ position, solution: wins[0] });
  }
  return puzzles;
}
