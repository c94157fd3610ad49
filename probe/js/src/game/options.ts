// The options that describe a game, and how the library gets them.
import type { Kinds } from '../arguments.js';
import type { Argument } from '../library/memory.js';
import { RULES } from '../library/structs.js';
import { type Game, VALUE_KINDS } from './game.js';

/** The named dot games. */
export const GAMES: readonly string[] = [
  'crossing-dot',
  'tactix',
  'triangular-nim',
  'nimbi',
  'kayles',
  'dawsons-kayles',
  'cram',
  'juvavum',
  'nim',
];

/** The fields of the C library's `crossdot_rules`. One that is left out is as the game has it. */
export interface GameOptions {
  /** One of GAMES, `tic-tac-toe` or `mnk`; `crossing-dot` by default. */
  game?: string;
  /** `5x4`, `tri5`, or a picture whose dots are the cells. */
  board?: string;
  /** Whether the last move wins. */
  normal?: boolean;
  /** Some of the letters `hvda`: rows, columns, and diagonals that go down right and down left. */
  directions?: string;
  minRun?: number;
  maxRun?: number;
  gaps?: boolean;
  /** The length of a winning line in `mnk`. */
  k?: number;
  value?: Game['value'];
  /** In place of a game: pictures, in an array or with blank lines between them. */
  pieces?: string | readonly string[];
  /** In place of a game: the names of all moves, in an array or one on each line. */
  moveList?: string | readonly string[];
}

export interface Limits {
  /** A bound on the memory for solving and searching. */
  solverBytes?: number;
  /** The positions that one call may search. */
  effort?: number;
}

export const GAME_KINDS: Kinds<GameOptions & Limits> = {
  game: 'a string',
  board: 'a string',
  normal: 'true or false',
  directions: 'a string',
  minRun: 'a whole number from 1',
  maxRun: 'a whole number from 1',
  gaps: 'true or false',
  k: 'a whole number from 1',
  value: VALUE_KINDS,
  pieces: 'a string or an array of strings',
  moveList: 'a string or an array of strings',
  solverBytes: 'a whole number from 1',
  effort: 'a whole number from 1',
};

/** A name may be typed as `5×4` or `TRI5`. */
export const boardText = (board: string): string =>
  !/[/\n]/.test(board) ? board.trim().toLowerCase().replace('×', 'x') : board;

export function rulesIn(options: GameOptions): Argument {
  const { board, gaps, value = 'outcome', pieces, moveList } = options;
  const converted = {
    board: board && boardText(board),
    gaps: gaps === false ? -1 : gaps,
    value: VALUE_KINDS.indexOf(value),
    pieces: pieces && [pieces].flat().join('\n\n'),
    moveList: moveList && [moveList].flat().join('\n'),
  };
  return [RULES, { ...options, ...converted }];
}
