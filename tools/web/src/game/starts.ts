// The changes of state that must ask a table first: a link, another board, another mode, a puzzle.
import { openingPosition, parsePosition, positionText } from 'crossdot';

import type { Oracle } from '../tables/calls';
import type { Address } from './address';
import type { Origin } from './origin';
import { DEFAULT_SETTINGS, type Mode, newState, type State } from './state';
import { checkReached, startsAtPuzzle } from './study';

/** A state, and why it is not the one that was asked for. */
export type Start = State & { remark?: string };

const NO_PUZZLE = 'This game has no position with exactly one winning move, so no puzzle.';

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** A game with no puzzle is played instead. */
async function withPuzzle(state: State): Promise<Start> {
  const start = await state.table.ask('puzzle', randomSeed());
  if (!start) return { ...state, mode: 'play', remark: NO_PUZZLE };
  return { ...state, mode: 'puzzle', first: 'you', start, played: [] };
}

/** A new game with the settings of the one before, from the opening or from a picture. */
export async function begin(
  origin: Origin,
  table: Oracle,
  before?: State,
  picture?: string,
): Promise<Start> {
  const state = { ...newState(origin, table, before ?? DEFAULT_SETTINGS), before };
  if (picture === undefined) return state.mode === 'puzzle' ? withPuzzle(state) : state;
  const start = parsePosition(table.game, picture);
  if (state.mode !== 'analyse') await checkReached(state, start);
  return { ...state, start, first: 'you', mode: state.mode === 'analyse' ? 'analyse' : 'play' };
}

export async function follow(address: Address, table: Oracle): Promise<Start> {
  const state = address.state(table);
  if (state.mode !== 'analyse' || state.played.length > 0) await checkReached(state, state.start);
  if (state.mode !== 'puzzle') return state;
  if (state.played.length > 1) throw new Error('A puzzle takes one move.');
  if (!address.hasPosition && state.played.length === 0) return withPuzzle(state);
  if (await startsAtPuzzle(state)) return { ...state, first: 'you' };
  throw new Error('That position is no puzzle: it does not have exactly one winning move.');
}

/** The start, the moves and the sides stay, unless a puzzle has to be found. */
export async function inMode(state: State, mode: Mode): Promise<Start> {
  if (mode === 'play') await checkReached(state, state.start);
  if (mode !== 'puzzle') return { ...state, mode };
  const { game } = state.table;
  const isOpening = positionText(game, state.start) === positionText(game, openingPosition(game));
  if (!isOpening && state.first === 'you' && (await startsAtPuzzle(state))) {
    const { played } = state;
    return played.length > 1 ? { ...state, mode, played: [], before: state } : { ...state, mode };
  }
  const puzzle = await withPuzzle({ ...state, before: state });
  if (puzzle.remark) throw new Error(puzzle.remark);
  return puzzle;
}
