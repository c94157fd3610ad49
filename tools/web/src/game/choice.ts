// The game that a typed or pasted text asks for: a board, a position or a link.
import { type Game, GAMES } from 'crossdot';

import { Library } from '../../../../probe/js/src/library';
import { NUMBER } from '../../../../probe/js/src/structs';
import { FIELDS } from './address';
import { extent, indexOfCell, makeGame, namedShape, type Picture, readPicture } from './board';
import type { Match } from './match';
import { drawn, type Origin, originOfPicture, TIC_TAC_TOE } from './origin';

/** With no position, the game starts at its opening. */
export type Choice = { origin: Origin; position?: string } | { link: string };

/** It ends before any punctuation that a sentence puts after it. */
const LINK = new RegExp(`#(?:${FIELDS.join('|')})=[^\\s>)\\]"\`]*[^\\s>)\\]"\`.,!?]`, 'gi');

/** The end of a message of the reader, from the first clause that names an option of the tools. */
const OPTIONS = /(?:, or|[;:]| For)(?:(?!, or|[;:?]| For).)*? --[a-z].*/;

let reader: Library | undefined;
export const hasReader = (): boolean => reader !== undefined;
export const useReader = (module: WebAssembly.Module) => (reader = new Library({}, module));

/** The plain picture that the tools read in a text. With a board, the text shows marks on it. */
function readDrawing(text: string, board = '', isRowsOnly = false) {
  try {
    reader?.get('drawing_read', [text, board, Number(isRowsOnly)], NUMBER);
  } catch (cause) {
    throw new Error((cause as Error).message.replace(OPTIONS, '.').replace('?.', '?'), { cause });
  }
  const texts = (reader?.lists ?? []).map((bytes) => new TextDecoder().decode(bytes));
  return { plain: texts.pop() ?? '', notes: texts.map((note) => note.replace(OPTIONS, '')) };
}

/** A name, or a picture whose dots are the cells. Either way, all that is drawn and its dots. */
export function readBoardText(text: string): { board: string; picture: Picture } {
  const named = namedShape(
    text.replace(/^\s*(\d+ *[x×]|tri) *(?=\d+\s*$)/i, (start) => start.replaceAll(' ', '')),
  );
  const picture = readPicture(named ? drawn(named, named.cells, '/') : readDrawing(text).plain);
  const isWhole = picture.filled.length === picture.cells.length;
  const board = named?.board ?? (isWhole ? picture.board : drawn(picture, picture.filled, '/'));
  return { board, picture };
}

/** The text as marks that cover that board, if it can be. */
function asMarks(text: string, board: string) {
  try {
    const read = readDrawing(text, board);
    const { filled, xs, ...picture } = readPicture(read.plain, 'mnk');
    return picture.board === board && (xs.length > 0 || filled.length === 0) ? read : undefined;
  } catch {
    return undefined;
  }
}

/** Whether it is a picture of that board, and so a position of its game. */
function shows(picture: Picture, game: Game): boolean {
  if (game.family !== 'dots') return false;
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

function choiceOfDots(plain: string, { origin, table: { game } }: Match): Choice {
  const picture = readPicture(plain);
  const listsAll = game.family === 'dots' && picture.board === `${game.cells.length}x1`;
  if (listsAll) return { origin, position: drawn(picture, picture.filled, '/').slice(0, -1) };
  if (shows(picture, game)) return { origin, position: plain };
  const name = game.family === 'dots' ? nameOfRules(game) : GAMES[0];
  if (!name) {
    const board = `this table’s board, ${game.board}`;
    throw new Error(`The picture is ${picture.board}, and does not show ${board}.`);
  }
  const play = game.family === 'dots' && !game.misere ? 'normal' : 'misere';
  return { origin: originOfPicture(name, picture, play), position: plain };
}

/** A picture keeps the rules of the game on screen, and its table too if it shows its board. */
export function readPasted(pasted: string, match: Match): { choice: Choice; notes: string[] } {
  const text = pasted.replace(/\p{Default_Ignorable_Code_Point}/gu, '').replace(/^( *> ?)+/gm, '');
  const links = new Set(text.match(LINK));
  if (links.size > 1) throw new Error('That text has several links: paste one.');
  for (const link of links) return { choice: { link }, notes: [] };
  const {
    origin,
    table: { game },
  } = match;
  if (/^\s*(0x[\da-f]+|0b[01]+|\d+)\s*$/i.test(text))
    return { choice: { origin, position: text }, notes: [] };
  const marks = game.family === 'mnk' && asMarks(text, game.board);
  if (marks) return { choice: { origin, position: marks.plain }, notes: marks.notes };
  // A dot game has either crosses or empty cells, so both together are tic-tac-toe.
  const noughts = asMarks(text, '3x3');
  if (noughts?.plain.includes('X') && noughts.plain.includes('.'))
    return { choice: { origin: TIC_TAC_TOE, position: noughts.plain }, notes: noughts.notes };
  const { plain, notes } = readDrawing(text, '', game.directions.join() === 'h');
  return { choice: choiceOfDots(plain, match), notes };
}
