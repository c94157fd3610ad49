// A game on a board, and the dot games that have a name.
import { bit } from './mask.js';
import { isPicture, readPicture } from './picture.js';
import { namedShape, type Shape } from './shape.js';
import { findSymmetries, type Symmetry } from './symmetry.js';

export interface Game extends Shape {
  name: string;
  family: 'dots' | 'mnk';
  /** What is known of each position, besides its outcome. */
  value: 'outcome' | 'distance' | 'grundy';
  misere: boolean;
  /** Some of the letters h, v, d and a. */
  directions: string[];
  shortestRun: number;
  /** Infinity where there is no limit. */
  longestRun: number;
  gaps: boolean;
  k: number;
  /** The moves of a dot game, or the winning lines of an m,n,k game; ascending. */
  masks: bigint[];
  /** @internal */
  symmetries: Symmetry[];
}

export interface GameOptions {
  /** One of GAMES; the first by default. */
  game?: string;
  /** `5x4`, `tri5`, or a picture whose dots are the cells. */
  board?: string;
  normal?: boolean;
}

interface Preset {
  lines: string;
  runs?: [number, number];
  gaps?: boolean;
  triangular?: boolean;
  board?: string;
}

const PRESETS: Record<string, Preset> = {
  'crossing-dot': { lines: 'hvda' },
  tactix: { lines: 'hv' },
  'triangular-nim': { lines: 'hvd', triangular: true },
  nimbi: { lines: 'hvd', triangular: true, board: 'nimbi' },
  kayles: { lines: 'h', runs: [1, 2] },
  'dawsons-kayles': { lines: 'h', runs: [2, 2] },
  cram: { lines: 'hv', runs: [2, 2] },
  juvavum: { lines: 'hv', gaps: true },
  nim: { lines: 'h', gaps: true },
};
const STEPS: Record<string, number[]> = { h: [1, 0], v: [0, 1], d: [1, 1], a: [-1, 1] };

export const GAMES: readonly string[] = Object.keys(PRESETS);
/** The dots of the largest board that needs no table: its solution takes 4 MiB. */
export const MOST_SOLVED = 25;
export const MOST_MASKS = 65535;

/** The later cells of a cell's line, up to the first hole unless there are gaps. */
function ray({ cells, gaps }: Game, first: number, [across, down]: number[]): number[] {
  const line: number[] = [];
  for (let next = first + 1; next < cells.length; next++) {
    const columns = cells[next].column - cells[first].column;
    const rows = cells[next].row - cells[first].row;
    const steps = down ? rows : columns;
    const onLine = columns === steps * across && rows === steps * down;
    if (onLine && (gaps || steps === line.length + 1)) line.push(next);
  }
  return line;
}

function findMasks(game: Game): bigint[] {
  const found = new Set<bigint>();
  const extend = (taken: bigint, length: number, rest: number[]) => {
    if (length >= game.shortestRun && found.add(taken).size > MOST_MASKS) {
      throw new Error(`These rules give more than ${MOST_MASKS} moves: use shorter lines.`);
    }
    if (length === game.longestRun) return;
    rest.slice(0, game.gaps ? undefined : 1).forEach((cell, index) => {
      extend(taken | bit(cell), length + 1, rest.slice(index + 1));
    });
  };
  for (const direction of game.directions) {
    for (const cell of game.cells.keys()) extend(bit(cell), 1, ray(game, cell, STEPS[direction]));
  }
  return [...found].sort((a, b) => Number(a - b));
}

function shapeOf(text: string): Shape {
  if (!isPicture(text)) return namedShape(text);
  const { board, triangular, dots } = readPicture(text);
  return { board, triangular, cells: dots };
}

export function makeGame({ game = GAMES[0], board, normal = false }: GameOptions): Game {
  if (!GAMES.includes(game)) {
    throw new Error(`There is no game “${game}”. The games are ${GAMES.join(', ')}.`);
  }
  const { lines, runs = [1, Infinity], gaps = false, ...preset } = PRESETS[game];
  board ??= preset.board;
  if (board === undefined) throw new Error(`${game} needs a board, such as 4x4 or tri5.`);
  const shape = shapeOf(board);
  if (preset.triangular && !shape.triangular) {
    throw new Error(`${game} is played on a triangular board, such as tri5.`);
  }
  if (shape.cells.length > MOST_SOLVED) {
    const size = `${shape.cells.length} dots, and at most ${MOST_SOLVED} are solved with no table`;
    throw new Error(`The board ${shape.board} has ${size}. Make its table with tbgen.`);
  }
  const made: Game = {
    ...shape,
    name: game,
    family: 'dots',
    value: 'outcome',
    misere: !normal,
    directions: Array.from(lines).filter((line) => !shape.triangular || line !== 'a'),
    shortestRun: runs[0],
    longestRun: runs[1],
    gaps,
    k: 0,
    masks: [],
    symmetries: [],
  };
  made.masks = findMasks(made);
  if (made.masks.length === 0) throw new Error(`${game} has no move on ${shape.board}.`);
  made.symmetries = findSymmetries(shape, made.masks);
  return made;
}
