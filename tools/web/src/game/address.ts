// A game and the settings as the fragment of the page's address, and back.
import {
  DIFFICULTIES,
  type Game,
  GAMES,
  LEVELS,
  moveName,
  openingPosition,
  parseMove,
  parsePosition,
  type Position,
  positionText,
} from 'crossdot';

import type { Oracle } from '../tables/calls';
import { extent, isNumber, isPicture, namedShape, quoted, readPicture } from './board';
import {
  DEFAULT_SETTINGS,
  type Match,
  MODES,
  newMatch,
  PLAYERS,
  positionOf,
  type Settings,
  shownAfter,
  startsAtOpening,
  withMove,
} from './match';
import { DEFAULT_ORIGIN, ENDINGS, type Origin, originOfPicture } from './origin';

const GAME_FIELDS = ['game', 'board', 'play', 'k'];
export const FIELDS = [
  ...['table', 'file', 'id', ...GAME_FIELDS],
  ...['mode', 'position', 'moves', 'at', 'first', 'strength', 'difficulty'],
];

/** Leaves readable the punctuation that is harmless in a fragment. */
const escape = (text: string) =>
  encodeURIComponent(text).replace(/%(2B|2C|2F|3A)/g, (code) => decodeURIComponent(code));

const unless = (usual: string, text: string) => (text === usual ? '' : text);

export function writeAddress(match: Match, { strength, difficulty } = DEFAULT_SETTINGS): string {
  const { mode, played, ahead, table } = match;
  const isPlain = startsAtOpening(match) && mode !== 'puzzle';
  let fields = Object.entries<string>({
    ...match.origin,
    mode: unless('play', mode),
    first: unless('you', match.first),
    strength: unless(DEFAULT_SETTINGS.strength, strength),
    difficulty: mode === 'puzzle' ? unless(DEFAULT_SETTINGS.difficulty, difficulty) : '',
    position: isPlain ? '' : positionText(table.game, match.start),
    moves: [...played, ...ahead].map((mask) => moveName(table.game, mask)).join(),
    at: ahead.length > 0 ? `${played.length}` : '',
  }).filter(([, text]) => text !== '');
  // Chat programs cut punctuation off the end of a link, so the mode goes last instead.
  if (!/[a-z\d]$/i.test(fields[fields.length - 1][1])) {
    fields = [...fields.filter(([name]) => name !== 'mode'), ['mode', mode]];
  }
  return `#${fields.map(([name, text]) => `${name}=${escape(text)}`).join('&')}`;
}

/** The address to show. A puzzle's must not give away its answer. */
export const publicAddress = (match: Match, settings?: Settings): string =>
  writeAddress(match.mode === 'puzzle' ? { ...match, played: [] } : match, settings);

export function oneOf<T extends string>(name: string, choices: readonly T[], text: string): T {
  const choice = choices.find((candidate) => candidate === text.toLowerCase());
  if (choice) return choice;
  throw new Error(`“${name}” must be one of ${choices.join(', ')}, not ${quoted(text)}.`);
}

/** Reads a position, and refuses a picture that leaves out part of the board. */
export function wholePosition(game: Game, text: string): Position {
  const position = parsePosition(game, text);
  if (isNumber(text)) return position;
  const [picture, { width, height }] = [readPicture(text, game.family), extent(game)];
  const listsAll = !isPicture(text) && picture.width === game.cells.length;
  if (listsAll || (picture.width >= width && picture.height >= height)) return position;
  throw new Error(`The picture is ${picture.board}, but the board is ${game.board}. Draw it all.`);
}

/** Puts back the empty cells that were cut off the end of a picture of marks. */
function mended(game: Game, picture: string): string {
  if (game.family === 'dots' || !isPicture(picture)) return picture;
  const rest = positionText(game, openingPosition(game)).slice(picture.length);
  return rest.includes('/') ? picture : picture + rest;
}

export class Address {
  readonly fields = new Map<string, string>();

  constructor(fragment: string) {
    // A plus joins the dots of a move; it is not a space.
    const given = new URLSearchParams(fragment.replace(/^#/, '').replaceAll('+', '%2B'));
    for (const [written, text] of given) {
      const name = written.toLowerCase();
      if (!FIELDS.includes(name))
        throw new Error(`The address has an unknown field, ${quoted(written)}.`);
      if (this.fields.has(name)) throw new Error(`The address gives “${name}” twice.`);
      this.fields.set(name, text);
    }
  }

  get origin(): Origin {
    const [table, file, board, k, position = ''] = ['table', 'file', 'board', 'k', 'position'].map(
      (name) => this.fields.get(name),
    );
    const solved = GAME_FIELDS.find((name) => this.fields.has(name));
    const named = ['table', 'file', solved].filter((name) => name && this.fields.has(name));
    if (named.length > 1)
      throw new Error(`The address gives both “${named.slice(0, 2).join('” and “')}”.`);
    if (table !== undefined) return { table };
    if (file !== undefined) return { file, id: this.fields.get('id')?.toLowerCase() ?? '' };
    const game = this.choice('game', [...GAMES, 'mnk', 'tic-tac-toe'], GAMES[0]);
    const play = this.choice('play', ENDINGS, 'misere');
    const isOfDots = GAMES.includes(game) && k === undefined;
    if (isOfDots && board === undefined && isPicture(position))
      return originOfPicture(game, readPicture(position), play);
    if (!solved) return DEFAULT_ORIGIN;
    const isBareRow = board && !isPicture(board) && !namedShape(board) && !/[a-np-z]/i.test(board);
    return {
      game,
      board: isBareRow ? `${board}/` : (board ?? ''),
      ...((isOfDots || play === 'normal') && { play }),
      ...(k !== undefined && { k }),
    };
  }

  /** Those that it leaves out stay as they are. */
  settings({ strength, difficulty }: Settings): Settings {
    return {
      first: this.choice('first', PLAYERS, 'you'),
      strength: this.choice('strength', LEVELS, strength),
      difficulty: this.choice('difficulty', DIFFICULTIES, difficulty),
    };
  }

  /** Given the table of its origin. */
  match(table: Oracle): Match {
    const { game } = table;
    const mode = this.choice('mode', MODES, 'play');
    let match = newMatch(mode, this.origin, table, this.settings(DEFAULT_SETTINGS).first);
    const [position, moves, at] = ['position', 'moves', 'at'].map((name) => this.fields.get(name));
    if (position !== undefined) match.start = wholePosition(game, mended(game, position));
    for (const name of moves ? moves.split(',') : []) {
      try {
        match = withMove(match, parseMove(game, positionOf(match), name));
      } catch (cause) {
        const move = `Move ${match.played.length + 1} of the address, ${quoted(name)},`;
        throw new Error(`${move} is not legal. ${(cause as Error).message}`, { cause });
      }
    }
    if (at === undefined) return match;
    const { length } = match.played;
    if (mode === 'analyse' && /^\d+$/.test(at) && +at <= length) return shownAfter(match, +at);
    throw new Error(`“at” is for Analyse, and is a number of moves from 0 to ${length}.`);
  }

  private choice<T extends string>(name: string, choices: readonly T[], usual: T): T {
    return oneOf(name, choices, this.fields.get(name) ?? usual);
  }
}
