// Where a game's answers come from, and which source suits a board that the user types or draws.
import { type GameOptions, GAMES } from 'crossdot';

import { isPicture, MOST_SOLVED, readPicture } from './board';

/** Each field is also a field of the page's address. */
export type Origin =
  { table: string } | { file: string; id: string } | { game: string; board: string; play: Ending };

export const ENDINGS = ['misere', 'normal'] as const;
export type Ending = (typeof ENDINGS)[number];

export const DEFAULT_ORIGIN = { table: '4x4' };
/** The one shipped board with more dots than can be solved on the spot. */
const LARGE = { table: '6x6', side: 6 };

export const isSameOrigin = (a: Origin, b: Origin): boolean =>
  'file' in a && 'file' in b ? a.id === b.id : JSON.stringify(a) === JSON.stringify(b);

export function optionsOf({ game, board, play }: Extract<Origin, { game: string }>): GameOptions {
  return { game, board: board || undefined, normal: play === 'normal' };
}

/** A board's name or picture on one line. */
export function oneLine(text: string): string {
  const line = text
    .trim()
    .replace(/\s*\n\s*/g, '/')
    .replace(/\s/g, '');
  const isBareRow = /^[01oOxX*●•._·-]+$/.test(line) && !/^\d+x\d+$/i.test(line);
  return isBareRow ? `${line}/` : line;
}

/** The board is a name, or a picture whose dots are the cells. */
export function originOfBoard(game: string, board: string, play: Ending): Origin {
  const isShipped = game === GAMES[0] && play === 'misere';
  if (isShipped && board.toLowerCase().replace('×', 'x') === LARGE.table)
    return { table: LARGE.table };
  return { game, board, play };
}

/** A source on which a picture is a position. */
export function originOfPicture(game: string, picture: string, play: Ending): Origin {
  const { board, cells, dots, triangular } = readPicture(picture);
  if (cells.length <= MOST_SOLVED) return { game, board, play };
  const large = originOfBoard(game, LARGE.table, play);
  const fits = !triangular && dots.every(({ column, row }) => Math.max(column, row) < LARGE.side);
  const needsLarge = board === LARGE.table || (fits && dots.length > MOST_SOLVED);
  return needsLarge && 'table' in large ? large : { game, board: picture, play };
}

export function originOfText(game: string, text: string, play: Ending): Origin {
  return (isPicture(text) ? originOfPicture : originOfBoard)(game, text, play);
}
