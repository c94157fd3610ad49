// The games that must ask a table before they can start: a link, a chosen game and a puzzle.
import type { Difficulty } from 'crossdot';

import type { Oracle } from '../tables/calls';
import { Address, wholePosition } from './address';
import { isReached } from './board';
import type { Choice } from './choice';
import { type Match, type Mode, newMatch, playedOn, type Settings } from './match';
import type { Origin } from './origin';

export type Opener = (origin: Origin) => Promise<Oracle>;

export class NoPuzzle extends Error {}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** Only a position of marks can be out of reach. */
export const isPlayable = ({ table: { game }, start }: Match): boolean =>
  game.family === 'dots' || isReached(game, start);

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
  if (!address.hasPosition && played.length === 0) return puzzleOn(match, difficulty);
  if ((await table.ask('study', start)).difficulty) return { ...match, first: 'you' };
  throw new Error('That position is no puzzle: it is not known to have exactly one winning move.');
}

/** The chosen game in that mode. In Puzzle, a position or a link is opened in Analyse instead. */
export async function begin(choice: Choice, mode: Mode, open: Opener, settings: Settings) {
  if ('origin' in choice && choice.position === undefined) {
    const first = mode === 'play' ? settings.first : 'you';
    const match = newMatch(mode, choice.origin, await open(choice.origin), first);
    return mode === 'puzzle' ? puzzleOn(match, settings.difficulty) : match;
  }
  let match: Match;
  if ('link' in choice) match = await follow(choice.link, open, settings);
  else {
    match = newMatch('analyse', choice.origin, await open(choice.origin));
    match.start = wholePosition(match.table.game, choice.position ?? '');
  }
  if (mode === match.mode) return match;
  return mode === 'play' ? playedOn(playable(match)) : { ...match, mode: 'analyse' as const };
}
