// Puzzles: won positions of a dot game with exactly one winning move.
import { checkKind, checkOptions, toSeed } from '../arguments.js';
import { OutOfMemory } from '../errors.js';
import type { Position } from '../game/position.js';
import type { Move } from '../game/value.js';
import type { Library } from '../library/library.js';
import { MASK, PUZZLE_OPTIONS } from '../library/structs.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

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
  /** Whether all its dots must be in one part. */
  connected?: boolean;
  seed: bigint | number;
  signal?: AbortSignal;
}

const WHOLE = 'a whole number from 0';
/** A count may be far more than there are. This many would not fit into a script's memory. */
const MOST_PUZZLES = 2 ** 24;

export function checkPuzzleOptions(options: PuzzleOptions): void {
  checkOptions(options, {
    count: WHOLE,
    dots: WHOLE,
    difficulty: DIFFICULTIES,
    distance: WHOLE,
    distinct: 'true or false',
    connected: 'true or false',
    seed: 'a number or a bigint',
    signal: 'an AbortSignal',
  });
  checkKind('count', WHOLE, options.count);
  toSeed(options.seed);
}

export function findPuzzles(library: Library, table: number, options: PuzzleOptions): bigint[] {
  // To the library, zero means any number.
  if (options.dots === 0 || options.distance === 0) return [];
  const room = Math.min(options.count, MOST_PUZZLES);
  const found = library.list('crossdot_puzzles', [table, [PUZZLE_OPTIONS, options]], MASK, room);
  if (found.length === MOST_PUZZLES) throw new OutOfMemory();
  return found.map(({ mask }) => mask);
}
