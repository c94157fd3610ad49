// The page's one state, what follows from it by the rules alone, and the steps to the next one.
// The board, the address and the verdict of every mode are derived from it.
import { afterMove, finalOutcome, type Level, openingPosition, type Position } from 'crossdot';

import type { Oracle } from '../tables/calls';
import type { Origin } from './origin';

export const MODES = ['play', 'analyse', 'puzzle'] as const;
export const PLAYERS = ['you', 'computer'] as const;
export type Mode = (typeof MODES)[number];
export type Player = (typeof PLAYERS)[number];

export interface Settings {
  mode: Mode;
  /** Who makes the first move from the start. It is the same in every mode. */
  first: Player;
  strength: Level;
}

export const DEFAULT_SETTINGS: Settings = { mode: 'play', first: 'you', strength: 'medium' };

export interface State extends Settings {
  origin: Origin;
  table: Oracle;
  start: Position;
  /** The masks of the moves made since the start. */
  played: bigint[];
  /** The state that this start replaced, for Undo. */
  before?: State;
}

export function newState(origin: Origin, table: Oracle, settings: Settings): State {
  const { mode, first, strength } = settings;
  return { mode, first, strength, origin, table, start: openingPosition(table.game), played: [] };
}

export const positionOf = ({ table, start, played }: State): Position =>
  played.reduce((position, mask) => afterMove(table.game, position, mask), start);

/** For the player to move; null while the game goes on. */
export const endOf = (state: State) => finalOutcome(state.table.game, positionOf(state));

/** Who makes the move with that number, counted from 0. */
export const playerOf = ({ first }: State, turn: number): Player =>
  (turn % 2 === 0) === (first === 'you') ? 'you' : 'computer';

/** Whose move the board waits for. In Analyse it is nobody's: a tap sets up a position. */
export function awaited(state: State): Player | null {
  const { mode, played } = state;
  if (mode === 'analyse' || endOf(state)) return null;
  if (mode === 'puzzle') return played.length === 0 ? 'you' : null;
  return playerOf(state, played.length);
}

export const withMove = (state: State, mask: bigint): State => ({
  ...state,
  played: [...state.played, mask],
});

/** A start of the user's making, to be played from the side to move. */
export const withStart = (state: State, start: Position): State => ({
  ...state,
  start,
  played: [],
  first: 'you',
  before: state,
});

/** Without the user's last move, or else as it was before this start. */
export function undone(state: State): State | undefined {
  const { mode, played, before, strength } = state;
  const turn = played
    .map((_, index) => mode !== 'play' || playerOf(state, index) === 'you')
    .lastIndexOf(true);
  if (turn >= 0) return { ...state, played: played.slice(0, turn) };
  return before && { ...before, strength };
}
