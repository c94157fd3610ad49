// A game as plain data, which can be sent to a Worker or from one, and the options that name it.
import { type Kinds, wrongType } from './arguments.js';
import type { Cell } from './errors.js';
import { type Library, sharedLibrary } from './library.js';
import { type Argument, INFO, NUMBER, OPTIONS, RULES } from './structs.js';

/** In the order of the library's numbers. */
export const FAMILIES = ['dots', 'mnk'] as const;
export const VALUE_KINDS = ['outcome', 'distance', 'grundy'] as const;

export interface Game {
  /** Such as `5x4` or `tri5`. */
  board: string;
  triangular: boolean;
  /** In reading order. */
  cells: Cell[];
  name: string;
  family: (typeof FAMILIES)[number];
  /** What is known of each position, besides its outcome. */
  value: (typeof VALUE_KINDS)[number];
  misere: boolean;
  /** Some of the letters h, v, d and a. A game of pieces or of listed moves has none. */
  directions: string[];
  shortestRun: number;
  /** Infinity where there is no limit. */
  longestRun: number;
  gaps: boolean;
  k: number;
  /** The cells of each piece, in a game of pieces. */
  pieces: Cell[][];
  /** The moves of a dot game, or the winning lines of an m,n,k game; ascending. */
  masks: bigint[];
  /** @internal All of this, as the library writes it. */
  description: Uint8Array;
}

/** The library's list of pairs of ints. */
export function cellsIn(list: ArrayBuffer): Cell[] {
  const numbers = new Int32Array(list);
  const cell = (index: number) => ({ column: numbers[2 * index], row: numbers[2 * index + 1] });
  return Array.from({ length: numbers.length / 2 }, (_, index) => cell(index));
}

export function factsOf(library: Library, table: number, limits = {}) {
  const info = library.get('crossdot_get_info', [table], INFO);
  library.get('js_describe', [table, [OPTIONS, limits]], NUMBER);
  const [numbers, description, masks, cells, ...pieces] = library.lists;
  const [id, knownDots] = new Uint32Array(numbers);
  const game: Game = {
    name: info.name,
    board: info.board,
    triangular: info.lattice === 1,
    cells: cellsIn(cells),
    family: FAMILIES[info.family],
    value: VALUE_KINDS[info.value],
    misere: FAMILIES[info.family] === 'dots' && !info.normal,
    directions: Array.from('hvda').filter((_, place) => (info.directions >> place) & 1),
    shortestRun: info.minRun,
    longestRun: info.maxRun || Infinity,
    gaps: Boolean(info.gaps),
    k: info.k,
    pieces: pieces.map(cellsIn),
    masks: [...new BigUint64Array(masks)],
    description: new Uint8Array(description),
  };
  return { game, id, knownDots };
}

export function checkGame(game: Game): void {
  const given = game as Partial<Game> | null | undefined;
  if (!ArrayBuffer.isView(given?.description)) throw wrongType('game', 'the game of a table', game);
}

/** More games than an app shows at one time. One that is closed takes little to open again. */
const MOST_OPEN = 32;
const open = new Map<Uint8Array, number>();

/** A table in the shared instance that has the game's rules and no values. */
export function rulesOf(game: Game): number {
  checkGame(game);
  const [library, { description }] = [sharedLibrary(), game];
  const table =
    open.get(description) ??
    library.get('js_open_rules', [description, description.length], NUMBER).number;
  open.set(description, table);
  if (open.size <= MOST_OPEN) return table;
  const [[oldest, itsTable]] = open;
  open.delete(oldest);
  library.plain('crossdot_close', itsTable);
  return table;
}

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
