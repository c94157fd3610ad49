// A state as the fragment of the page's address, and back.
import {
  type Game,
  GAMES,
  LEVELS,
  moveName,
  openingPosition,
  parseMove,
  parsePosition,
  positionText,
} from 'crossdot';

import type { Oracle } from '../tables/calls';
import { isPicture } from './board';
import {
  DEFAULT_ORIGIN,
  ENDINGS,
  oneLine,
  type Origin,
  originOfBoard,
  originOfPicture,
} from './origin';
import {
  DEFAULT_SETTINGS,
  MODES,
  newState,
  PLAYERS,
  positionOf,
  type Settings,
  type State,
  withMove,
} from './state';

const SOLVED_FIELDS = ['game', 'board', 'play'];
const FIELDS = [
  'table',
  'file',
  'id',
  ...SOLVED_FIELDS,
  'mode',
  'position',
  'moves',
  'first',
  'strength',
];

/** Leaves readable the punctuation that is harmless in a fragment. */
const escape = (text: string) =>
  encodeURIComponent(text).replace(/%(2B|2C|2F|3A)/g, (code) => decodeURIComponent(code));

export function writeAddress(state: State): string {
  const { game } = state.table;
  const position = positionText(game, state.start);
  const isOpening = position === positionText(game, openingPosition(game));
  const isPuzzle = state.mode === 'puzzle';
  const setting = (name: keyof Settings) =>
    state[name] === DEFAULT_SETTINGS[name] ? '' : state[name];
  let fields = Object.entries({
    ...state.origin,
    mode: setting('mode'),
    first: setting('first'),
    strength: setting('strength'),
    position: isOpening && !isPuzzle ? '' : position,
    // A puzzle's link must not give away its answer.
    moves: isPuzzle ? '' : state.played.map((mask) => moveName(game, mask)).join(),
  }).filter(([, text]) => text !== '');
  // Chat programs cut punctuation off the end of a link, so the mode goes last instead.
  if (!/[a-z\d]$/i.test(fields[fields.length - 1][1])) {
    fields = [...fields.filter(([name]) => name !== 'mode'), ['mode', state.mode]];
  }
  return `#${fields.map(([name, text]) => `${name}=${escape(text)}`).join('&')}`;
}

export function oneOf<T extends string>(name: string, choices: readonly T[], text: string): T {
  const choice = choices.find((candidate) => candidate === text.toLowerCase());
  if (!choice) throw new Error(`“${name}” must be one of ${choices.join(', ')}, not “${text}”.`);
  return choice;
}

/** Puts back the empty cells that were cut off the end of a picture of marks. */
function mended(game: Game, picture: string): string {
  if (game.family === 'dots') return picture;
  const empty = positionText(game, openingPosition(game));
  const rest = empty.slice(picture.length);
  return rest.includes('/') ? picture : picture + rest;
}

export class Address {
  private readonly fields = new Map<string, string>();

  constructor(fragment: string) {
    // A plus joins the dots of a move; it is not a space.
    const given = new URLSearchParams(fragment.replace(/^#/, '').replaceAll('+', '%2B'));
    for (const [written, text] of given) {
      const name = written.toLowerCase();
      if (!FIELDS.includes(name))
        throw new Error(`The address has an unknown field, “${written}”.`);
      if (this.fields.has(name)) throw new Error(`The address gives “${name}” twice.`);
      this.fields.set(name, text);
    }
  }

  get hasPosition(): boolean {
    return this.fields.has('position');
  }

  get origin(): Origin {
    const [table, file, board, position = ''] = ['table', 'file', 'board', 'position'].map((name) =>
      this.fields.get(name),
    );
    const solved = SOLVED_FIELDS.find((name) => this.fields.has(name));
    const named = ['table', 'file', solved].filter((name) => name && this.fields.has(name));
    if (named.length > 1)
      throw new Error(`The address gives both “${named.slice(0, 2).join('” and “')}”.`);
    if (table !== undefined) return { table };
    if (file !== undefined) return { file, id: this.fields.get('id')?.toLowerCase() ?? '' };
    const [game, play] = [
      this.choice('game', GAMES, GAMES[0]),
      this.choice('play', ENDINGS, 'misere'),
    ];
    if (board === undefined && isPicture(position)) return originOfPicture(game, position, play);
    return solved ? originOfBoard(game, oneLine(board ?? ''), play) : DEFAULT_ORIGIN;
  }

  /** Given the table of its origin. */
  state(table: Oracle): State {
    let state = newState(this.origin, table, {
      mode: this.choice('mode', MODES, DEFAULT_SETTINGS.mode),
      first: this.choice('first', PLAYERS, DEFAULT_SETTINGS.first),
      strength: this.choice('strength', LEVELS, DEFAULT_SETTINGS.strength),
    });
    const position = this.fields.get('position');
    if (position !== undefined)
      state.start = parsePosition(table.game, mended(table.game, position));
    const moves = this.fields.get('moves');
    for (const name of moves ? moves.split(',') : []) {
      try {
        state = withMove(state, parseMove(table.game, positionOf(state), name));
      } catch (cause) {
        const move = `Move ${state.played.length + 1} of the address, “${name}”,`;
        throw new Error(`${move} is not legal. ${(cause as Error).message}`, { cause });
      }
    }
    return state;
  }

  private choice<T extends string>(name: string, choices: readonly T[], usual: T): T {
    return oneOf(name, choices, this.fields.get(name) ?? usual);
  }
}
