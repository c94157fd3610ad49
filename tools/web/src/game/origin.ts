// The rules and the board of a game, by the words that name them: a table, a file or a named game.
import { type GameOptions, GAMES } from 'crossdot';

import { type Cell, extent, MOST_CELLS, type Picture, type Shape } from './board';

export const ENDINGS = ['misere', 'normal'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface NamedGame {
  game: string;
  /** A name, or a picture whose dots are the cells. Empty for the game's own board. */
  board: string;
  play?: Ending;
  k?: string;
}

/** Each field is also a field of the page's address. */
export type Origin = { table: string } | { file: string; id: string } | NamedGame;

export const DEFAULT_ORIGIN = { table: '4x4' };
export const TIC_TAC_TOE = { table: 'tic-tac-toe' };
export const LARGEST_SHIPPED = { table: '6x6' };

export function isSameOrigin(a: Origin, b: Origin): boolean {
  if ('file' in a && 'file' in b) return a.id === b.id;
  return JSON.stringify(a) === JSON.stringify(b);
}

export function optionsOf({ game, board, play, k }: NamedGame): GameOptions {
  return { game, board: board || undefined, normal: play === 'normal', k: k ? +k : undefined };
}

/** Whether these are the rules of the shipped tables of dots. */
export const hasShippedRules = ({ game, play }: NamedGame): boolean =>
  game === GAMES[0] && play === 'misere';

/** The board on which a picture is a position: all that it draws, or else only its dots. */
export function originOfPicture(game: string, picture: Picture, play: Ending): Origin {
  const { board, cells, filled } = picture;
  const fits = cells.length <= MOST_CELLS;
  return { game, board: fits ? board : drawn(picture, filled, '/'), play };
}

/** A picture of the shape, with a dot on each of those cells. */
export function drawn(shape: Shape, dots: Cell[], rowEnd: '/' | '\n'): string {
  const { width, height } = extent(shape);
  const rows = Array.from({ length: height }, (_, row) =>
    Array<string>(shape.triangular ? row + 1 : width).fill('.'),
  );
  for (const { column, row } of dots) rows[row][column] = 'o';
  return rows.map((row) => row.join('')).join(rowEnd) + (height === 1 ? '/' : '');
}
