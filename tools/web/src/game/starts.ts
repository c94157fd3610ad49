// The games that must ask a table before they can start: a link, a chosen game and a puzzle.
import { type Difficulty, positionText } from 'crossdot';

import { reachedPosition } from '../../../../probe/js/src/referee';
import type { Oracle } from '../tables/calls';
import { Address, wholePosition } from './address';
import type { Choice } from './choice';
import { type Match, type Mode, newMatch, type Settings } from './match';
import type { Origin } from './origin';

export type Opener = (origin: Origin) => Promise<Oracle>;

export class NoPuzzle extends Error {}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** Only a position of marks can be out of reach. */
export const isPlayable = ({ table: { game }, start }: Match): boolean =>
  game.family === 'dots' || reachedPosition(game, positionText(game, start)) !== null;

export function playable(match: Match): Match {
  if (isPlayable(match)) return match;
  throw new Error('No game reaches that position, so it cannot be played.');
}

export async function puzzleOn({ origin, table }: Match, difficulty: Difficulty): Promise<Match> {
  const start = await table.ask('puzzle', { difficulty, seed: randomSeed() });
  if (start) return { ...newMatch('puzzle', origin, table), start };
  throw new NoPuzzle('This game has no puzzle: no position with one winning move was found.');
}

export async function follow(link: string, open: Opener, settings: Settings): Promise<Match> {
  const address = new Address(link);
  const { difficulty } = address.settings(settings);
  const match = address.match(await open(address.origin));
  const { mode, table, start, played, ahead } = match;
  if (mode !== 'analyse' || played.length + ahead.length > 0) playable(match);
  if (mode !== 'puzzle') return match;
  if (played.length > 1) throw new Error('A puzzle takes one move.');
  if (!address.fields.has('position') && played.length === 0) return puzzleOn(match, difficulty);
  if (await table.ask('grade', start)) return { ...match, first: 'you' };
  throw new Error('That position is no puzzle: it is not known to have exactly one winning move.');
}

/** The chosen game in that mode. A link has its own, and in Puzzle a position opens in Analyse. */
export async function begin(choice: Choice, mode: Mode, open: Opener, settings: Settings) {
  if ('link' in choice) return follow(choice.link, open, settings);
  const match = newMatch(mode, choice.origin, await open(choice.origin));
  if (choice.position === undefined) {
    if (mode === 'puzzle') return puzzleOn(match, settings.difficulty);
    return mode === 'play' ? { ...match, first: settings.first } : match;
  }
  match.start = wholePosition(match.table.game, choice.position);
  return mode === 'play' ? playable(match) : { ...match, mode: 'analyse' as const };
}
