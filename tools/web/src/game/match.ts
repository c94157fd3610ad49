// One game, the settings beside it, and the steps from a game to the next that the rules alone give.
import {
  afterMove,
  type Difficulty,
  finalOutcome,
  type Level,
  openingPosition,
  type Position,
} from 'crossdot';

import type { Oracle } from '../tables/calls';
import type { Origin } from './origin';

export const MODES = ['play', 'analyse', 'puzzle'] as const;
export const PLAYERS = ['you', 'computer'] as const;
export type Mode = (typeof MODES)[number];
export type Player = (typeof PLAYERS)[number];

/** They belong to no game, and neither Undo nor Back changes them. */
export interface Settings {
  /** Who starts the next game. */
  first: Player;
  strength: Level;
  difficulty: Difficulty;
}

export const DEFAULT_SETTINGS: Settings = { first: 'you', strength: 'medium', difficulty: 'easy' };

/** A game is its rules and its board, which the origin names, its start and its moves. */
export interface Match {
  /** The mode that keeps it. */
  mode: Mode;
  origin: Origin;
  table: Oracle;
  start: Position;
  /** The masks of the moves up to the position on screen. */
  played: bigint[];
  /** The later moves, which Analyse has stepped back over. */
  ahead: bigint[];
  /** Who makes the first move from the start. */
  first: Player;
  /** In Analyse, the game as it was before its start was edited, for Undo. */
  before?: Match;
}

export function newMatch(mode: Mode, origin: Origin, table: Oracle, first: Player = 'you'): Match {
  return { mode, origin, table, start: openingPosition(table.game), played: [], ahead: [], first };
}

/** The start, and the position after each move played. */
export function positionsOf({ table, start, played }: Match): Position[] {
  const positions = [start];
  for (const [turn, mask] of played.entries())
    positions.push(afterMove(table.game, positions[turn], mask));
  return positions;
}

export const positionOf = (match: Match): Position => positionsOf(match)[match.played.length];

export const startsAtOpening = ({ table, start }: Match): boolean =>
  start.filled === openingPosition(table.game).filled;

/** Whether it holds nothing of the user's making. */
export const isUntouched = (match: Match): boolean =>
  match.played.length + match.ahead.length === 0 &&
  (match.mode === 'puzzle' || startsAtOpening(match));

/** For the player to move; null while the game goes on. */
export const endOf = (match: Match) => finalOutcome(match.table.game, positionOf(match));

/** Who makes the move with that number, counted from 0. */
export const playerOf = ({ first }: Match, turn: number): Player =>
  (turn % 2 === 0) === (first === 'you') ? 'you' : 'computer';

/** Whose move the board waits for. In Analyse it is nobody's: a tap sets up a position. */
export function awaited(match: Match): Player | null {
  const { mode, played } = match;
  if (mode === 'analyse' || endOf(match)) return null;
  if (mode === 'puzzle') return played.length === 0 ? 'you' : null;
  return playerOf(match, played.length);
}

/** The later moves stay if this is the next of them. */
export const withMove = (match: Match, mask: bigint): Match => ({
  ...match,
  played: [...match.played, mask],
  ahead: match.ahead[0] === mask ? match.ahead.slice(1) : [],
});

/** The same game, shown after that many of its moves. */
export function shownAfter(match: Match, count: number): Match {
  const moves = [...match.played, ...match.ahead];
  return { ...match, played: moves.slice(0, count), ahead: moves.slice(count) };
}

export const withStart = (match: Match, start: Position): Match => ({
  ...newMatch(match.mode, match.origin, match.table),
  start,
  before: match,
});

/** The game up to the position on screen, to be played on with the user to move. */
export const playedOn = (match: Match): Match => ({
  ...match,
  mode: 'play',
  ahead: [],
  first: match.played.length % 2 === 0 ? 'you' : 'computer',
  before: undefined,
});

/** Without the user's last move or edit. It never goes back to another game. */
export function undone(match: Match): Match | undefined {
  const { mode, played, ahead, before } = match;
  const turn = played
    .map((_, index) => mode !== 'play' || playerOf(match, index) === 'you')
    .lastIndexOf(true);
  if (turn < 0) return before;
  return ahead.length > 0 ? shownAfter(match, turn) : { ...match, played: played.slice(0, turn) };
}
