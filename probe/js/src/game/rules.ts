// The games that have a name, and the game that a caller's options describe.
import { checkOptions, quoted } from './arguments.js';
import { type Game, type Rules, VALUE_KINDS } from './game.js';
import { gameOn } from './masks.js';
import { readMoveList, readPieces } from './own_moves.js';
import { readBoard } from './picture.js';
import { extent, MOST_CELLS, type Shape } from './shape.js';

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
  value?: Rules['value'];
  /** In place of a game: pictures, in an array or with blank lines between them. */
  pieces?: string | readonly string[];
  /** In place of a game: the names of all moves, in an array or one on each line. */
  moveList?: string | readonly string[];
}

type Preset = GameOptions & { triangular?: boolean };

const DOT_GAMES: Record<string, Preset> = {
  'crossing-dot': { directions: 'hvda' },
  tactix: { directions: 'hv' },
  'triangular-nim': { directions: 'hvd', triangular: true },
  nimbi: { directions: 'hvd', triangular: true, board: 'nimbi' },
  kayles: { directions: 'h', maxRun: 2 },
  'dawsons-kayles': { directions: 'h', minRun: 2, maxRun: 2 },
  cram: { directions: 'hv', minRun: 2, maxRun: 2 },
  juvavum: { directions: 'hv', gaps: true },
  nim: { directions: 'h', gaps: true },
};
const PRESETS = new Map<string, Preset>(
  Object.entries({ ...DOT_GAMES, mnk: {}, 'tic-tac-toe': { board: '3x3', k: 3 } }),
);

/** The named dot games. */
export const GAMES: readonly string[] = Object.keys(DOT_GAMES);
/** The solution of k in a row takes 3^cells bytes. */
const MOST_MNK_CELLS = 16;
const RUN_OPTIONS = ['directions', 'minRun', 'maxRun', 'gaps'] as const;
const NO_RUNS = { directions: [], shortestRun: 0, longestRun: Infinity, gaps: false, pieces: [] };

function refuse(options: GameOptions, names: readonly (keyof GameOptions)[], game: string): void {
  const name = names.find((option) => options[option] !== undefined);
  if (name) throw new Error(`The option “${name}” does not go with ${game}.`);
}

function checked(name: string, length: number | undefined): number | undefined {
  if (length === undefined || (length >= 1 && length <= MOST_CELLS)) return length;
  throw new RangeError(`“${name}” must be from 1 to ${MOST_CELLS}, not ${length}.`);
}

const dotRules = (name: string, { normal, value = 'outcome' }: GameOptions): Rules => ({
  ...NO_RUNS,
  name,
  family: 'dots',
  value,
  misere: !normal,
  k: 0,
});

function ownGame(shape: Shape, options: GameOptions): Game {
  const { pieces, moveList = '' } = options;
  refuse(options, ['game', ...RUN_OPTIONS, 'k'], pieces === undefined ? '“moveList”' : '“pieces”');
  if (pieces === undefined)
    return gameOn(shape, dotRules('move-list', options), readMoveList(shape, moveList));
  refuse(options, ['moveList'], '“pieces”');
  return gameOn(shape, { ...dotRules('pieces', options), pieces: readPieces(shape, pieces) });
}

function runRules(name: string, preset: Preset, shape: Shape, options: GameOptions): Rules {
  refuse(options, ['k'], name);
  const letters = options.directions ?? preset.directions ?? '';
  if (!/^[hvda]+$/.test(letters))
    throw new Error(
      `“directions” takes some of the letters h, v, d and a, not ${quoted(letters)}.`,
    );
  if (shape.triangular && options.directions?.includes('a'))
    throw new Error('On a triangular board, “directions” takes h, v and d, but not a.');
  const shortestRun = checked('minRun', options.minRun) ?? preset.minRun ?? 1;
  const longestRun = checked('maxRun', options.maxRun) ?? preset.maxRun ?? Infinity;
  if (shortestRun > longestRun)
    throw new RangeError(`“minRun” is ${shortestRun}, which is more than “maxRun”, ${longestRun}.`);
  const directions = Array.from(shape.triangular ? 'hvd' : 'hvda').filter((letter) =>
    letters.includes(letter),
  );
  const gaps = options.gaps ?? preset.gaps ?? false;
  return { ...dotRules(name, options), directions, shortestRun, longestRun, gaps };
}

function markRules(name: string, preset: Preset, shape: Shape, options: GameOptions): Rules {
  refuse({ ...options, normal: options.normal || undefined }, [...RUN_OPTIONS, 'normal'], name);
  if (options.value === 'grundy') throw new Error(`The “value” grundy does not go with ${name}.`);
  const k = checked('k', options.k) ?? preset.k;
  if (!k) throw new Error('The game mnk needs “k”, the length of a winning line.');
  const { width, height } = extent(shape);
  if (shape.triangular || shape.cells.length !== width * height)
    throw new Error('k in a row is played on a whole rectangle, such as 4x4.');
  if (shape.cells.length > MOST_MNK_CELLS) {
    const size = `${shape.cells.length} cells, and k in a row needs a table past ${MOST_MNK_CELLS}`;
    throw new Error(`The board ${shape.board} has ${size}. Make one with tbgen.`);
  }
  const directions = Array.from('hvda');
  return { ...NO_RUNS, name, family: 'mnk', value: 'distance', misere: false, directions, k };
}

export function makeGame(options: GameOptions): Game {
  checkOptions(options, {
    game: 'a string',
    board: 'a string',
    normal: 'true or false',
    directions: 'a string',
    minRun: 'a whole number from 0',
    maxRun: 'a whole number from 0',
    gaps: 'true or false',
    k: 'a whole number from 0',
    value: VALUE_KINDS,
    pieces: 'a string or an array of strings',
    moveList: 'a string or an array of strings',
  });
  const name = options.game ?? GAMES[0];
  const preset = PRESETS.get(name);
  if (!preset) {
    const names = [...PRESETS.keys()].join(', ');
    throw new Error(`There is no game ${quoted(name)}. The games are ${names}.`);
  }
  const board = options.board ?? preset.board;
  if (board === undefined) throw new Error('This game needs a board, such as 4x4 or tri5.');
  const shape = readBoard(board, preset.triangular);
  if ((options.pieces ?? options.moveList) !== undefined) return ownGame(shape, options);
  if (preset.triangular && !shape.triangular)
    throw new Error(`The game ${name} is played on a triangular board, such as tri5.`);
  const rules = (GAMES.includes(name) ? runRules : markRules)(name, preset, shape, options);
  const game = gameOn(shape, rules);
  if (game.masks.length > 0) return game;
  const lack = game.family === 'mnk' ? `No line of ${game.k} fits` : 'These rules allow no move';
  throw new Error(`${lack} on ${shape.board}.`);
}
