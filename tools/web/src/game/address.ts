// A game as the fragment of the page's address, and back.
import { afterMove, legalMoves, openingPosition, rankedMoves } from '../reader/moves';
import type { Table } from '../reader/table';
import {
  DEFAULT_SETTINGS,
  type Game,
  MODES,
  newGame,
  type Origin,
  PLAYERS,
  STRENGTHS,
} from './game';
import { moveName, parsePosition, positionText } from './notation';
import { isPuzzle } from './puzzle';

const FIELDS = ['table', 'file', 'id', 'mode', 'position', 'moves', 'first', 'strength'];
export const DEFAULT_ORIGIN = { table: '4x4' };

/** Leaves readable the punctuation that is harmless in a fragment. */
const escape = (text: string) =>
  encodeURIComponent(text).replace(/%(2B|2C|2F|3A)/g, (code) => decodeURIComponent(code));

export function writeAddress(game: Game): string {
  const { description } = game.table;
  const position = positionText(description, game.start);
  const isOpening = position === positionText(description, openingPosition(description));
  const setting = (name: keyof typeof DEFAULT_SETTINGS) =>
    game[name] === DEFAULT_SETTINGS[name] ? '' : game[name];
  const fields = Object.entries({
    ...game.origin,
    mode: setting('mode'),
    first: setting('first'),
    strength: setting('strength'),
    position: isOpening ? '' : position,
    moves: game.played.map((mask) => moveName(description, mask)).join(),
  }).filter(([, text]) => text !== '');
  return `#${fields.map(([name, text]) => `${name}=${escape(text)}`).join('&')}`;
}

function fieldsOf(fragment: string): URLSearchParams {
  // A plus joins the dots of a move; it is not a space.
  const fields = new URLSearchParams(fragment.replace(/^#/, '').replaceAll('+', '%2B'));
  for (const name of fields.keys()) {
    if (!FIELDS.includes(name)) throw new Error(`The address has an unknown field, “${name}”.`);
    if (fields.getAll(name).length > 1) throw new Error(`The address gives “${name}” twice.`);
  }
  return fields;
}

export function oneOf<T extends string>(name: string, choices: readonly T[], text: string): T {
  const choice = choices.find((candidate) => candidate === text);
  if (!choice) throw new Error(`“${name}” must be one of ${choices.join(', ')}, not “${text}”.`);
  return choice;
}

export function originOf(fragment: string): Origin {
  const fields = fieldsOf(fragment);
  const file = fields.get('file');
  if (file === null) return { table: fields.get('table') ?? DEFAULT_ORIGIN.table };
  if (fields.has('table')) throw new Error('The address names both a table and a file.');
  return { file, id: fields.get('id') ?? '' };
}

function parseMoves({ table: { description }, start }: Game, text: string): bigint[] {
  let position = start;
  return (text ? text.split(',') : []).map((name, turn) => {
    const mask = legalMoves(description, position).find((m) => moveName(description, m) === name);
    if (!mask) throw new Error(`Move ${turn + 1} of the address, “${name}”, is not legal.`);
    position = afterMove(description, position, mask);
    return mask;
  });
}

/** The game in a fragment, given the table of `originOf(fragment)`. */
export async function readAddress(fragment: string, table: Table): Promise<Game> {
  const fields = fieldsOf(fragment);
  const game = newGame(originOf(fragment), table, {
    mode: oneOf('mode', MODES, fields.get('mode') ?? DEFAULT_SETTINGS.mode),
    first: oneOf('first', PLAYERS, fields.get('first') ?? DEFAULT_SETTINGS.first),
    strength: oneOf('strength', STRENGTHS, fields.get('strength') ?? DEFAULT_SETTINGS.strength),
  });
  const position = fields.get('position');
  if (position !== null) game.start = parsePosition(table.description, position);
  game.played = parseMoves(game, fields.get('moves') ?? '');
  if (game.mode !== 'analyse' || game.played.length > 0) {
    if (!(await table.probe(game.start))) throw new Error('No game reaches that position.');
  }
  if (game.mode === 'puzzle') {
    if (game.played.length > 1) throw new Error('A puzzle takes one move.');
    if (!isPuzzle(await rankedMoves(table, game.start))) {
      throw new Error('That position is no puzzle: it does not have exactly one winning move.');
    }
  }
  return game;
}
