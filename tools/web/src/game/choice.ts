// The game that a typed or pasted text asks for: a board, a position or a link.
import { type Game, GAMES } from 'crossdot';

import { FIELDS } from './address';
import {
  extent,
  indexOfCell,
  isNumber,
  isPicture,
  makeGame,
  namedShape,
  type Picture,
  readPicture,
} from './board';
import type { Match } from './match';
import { drawn, type Origin, originOfPicture, TIC_TAC_TOE } from './origin';
import { unwrap } from './pasted';

/** With no position, the game starts at its opening. */
export type Choice = { origin: Origin; position?: string } | { link: string };

/** It ends before any punctuation that a sentence puts after it. */
const LINK = new RegExp(`#(?:${FIELDS.join('|')})=[^\\s>)\\]"\`]*[^\\s>)\\]"\`.,!?]`, 'gi');

/** A name, or a picture whose dots are the cells. Either way, all that is drawn and its dots. */
export function readBoardText(text: string): { board: string; picture: Picture } {
  const named = namedShape(text);
  const picture = readPicture(named ? drawn(named, named.cells, '/') : unwrap(text).picture);
  const isWhole = picture.filled.length === picture.cells.length;
  const board = named?.board ?? (isWhole ? picture.board : drawn(picture, picture.filled, '/'));
  return { board, picture };
}

/** The text as marks on that board, if it can be. Beside letters, people type 0 for O. */
function asMarks(text: string, game: Game): string | undefined {
  const crosses = text.match(/[Xx×]/g)?.length ?? 0;
  const hasRing = /[Oo○]/.test(text);
  if (/[1*●•]/.test(text) || (crosses === 0 && hasRing)) return undefined;
  const isRing = crosses > 0 && !hasRing && (crosses > 1 || /[._·-]/.test(text));
  const marks = text.replaceAll('0', isRing ? 'O' : '.');
  const { board, height, width } = readPicture(marks, 'mnk');
  const [size, listsAll] = [extent(game), height === 1 && width === game.cells.length];
  return listsAll || board === `${size.width}x${size.height}` ? marks : undefined;
}

/** Whether it is a picture of that board, and so a position of its game. */
function shows(text: string, picture: Picture, game: Game): boolean {
  if (game.family !== 'dots') return false;
  if (!isPicture(text) && picture.width === game.cells.length) return true;
  const { width, height } = extent(game);
  const isSameSize = picture.width === width && picture.height === height;
  const isOnBoard = picture.filled.every((cell) => indexOfCell(game.cells, cell) >= 0);
  return isSameSize && isOnBoard && picture.triangular === game.triangular;
}

/** The name of the game whose rules it has, if they can be played on any board. */
export function nameOfRules(game: Game): string | undefined {
  const { name, directions, shortestRun, longestRun, gaps } = game;
  if (!GAMES.includes(name)) return undefined;
  const named = makeGame({ game: name, board: game.triangular ? 'tri3' : '3x3' });
  const isSame = named.shortestRun === shortestRun && named.longestRun === longestRun;
  return isSame && named.gaps === gaps && named.directions.join() === directions.join()
    ? name
    : undefined;
}

function choiceOfPicture(text: string, { origin, table: { game } }: Match): Choice {
  if (isNumber(text)) return { origin, position: text };
  const marks = game.family === 'mnk' && asMarks(text, game);
  if (marks) return { origin, position: marks };
  // A dot game has either crosses or empty cells.
  const hasBoth = /[Xx×]/.test(text) && /[._·-]/.test(text);
  const noughts = hasBoth && asMarks(text, makeGame({ game: 'tic-tac-toe' }));
  if (noughts) return { origin: TIC_TAC_TOE, position: noughts };

  const picture = readPicture(text);
  if (shows(text, picture, game)) return { origin, position: text };
  const name = game.family === 'dots' ? nameOfRules(game) : GAMES[0];
  if (!name) {
    const board = `this table’s board, ${game.board}`;
    throw new Error(`The picture is ${picture.board}, and does not show ${board}.`);
  }
  const play = game.family === 'dots' && !game.misere ? 'normal' : 'misere';
  const position = drawn(picture, picture.filled, '/');
  return { origin: originOfPicture(name, picture, play), position };
}

/** A picture keeps the rules of the game on screen, and its table too if it shows its board. */
export function readPasted(text: string, match: Match): { choice: Choice; skipped: string[] } {
  const links = new Set(text.match(LINK));
  if (links.size > 1) throw new Error('That text has several links: paste one.');
  for (const link of links) return { choice: { link }, skipped: [] };
  const { picture, skipped } = unwrap(text, extent(match.table.game));
  return { choice: choiceOfPicture(picture, match), skipped };
}
