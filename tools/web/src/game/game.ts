// A game as the page shows it, and what the table says about where it stands.
import type { Position } from '../reader/locate';
import { afterMove, type Move, openingPosition, rankedMoves } from '../reader/moves';
import type { Table, Value } from '../reader/table';

export const MODES = ['play', 'analyse', 'puzzle'] as const;
export const PLAYERS = ['you', 'computer'] as const;
export const STRENGTHS = ['easy', 'medium', 'perfect'] as const;
export type Mode = (typeof MODES)[number];
export type Player = (typeof PLAYERS)[number];
export type Strength = (typeof STRENGTHS)[number];

/** Where a table came from. Each field is also a field of the page's address. */
export type Origin = { table: string } | { file: string; id: string };

export interface Settings {
  mode: Mode;
  first: Player;
  strength: Strength;
}

export const DEFAULT_SETTINGS: Settings = { mode: 'play', first: 'you', strength: 'medium' };

export interface Game extends Settings {
  origin: Origin;
  table: Table;
  start: Position;
  /** The masks of the moves made since the start. */
  played: bigint[];
}

export interface Study {
  game: Game;
  position: Position;
  /** Null for an m,n,k position that no game reaches. */
  value: Value | null;
  /** Best first. */
  moves: Move[];
}

export function newGame(origin: Origin, table: Table, settings: Settings): Game {
  return { ...settings, origin, table, start: openingPosition(table.description), played: [] };
}

export async function study(game: Game): Promise<Study> {
  const { table, start, played } = game;
  const position = played.reduce((at, mask) => afterMove(table.description, at, mask), start);
  const value = await table.probe(position);
  if (!value && game.mode !== 'analyse') {
    throw new Error('No game reaches that position, so it cannot be played.');
  }
  return { game, position, value, moves: value ? await rankedMoves(table, position) : [] };
}

export const winningMoves = (moves: Move[]): Move[] =>
  moves.filter((move) => move.outcome === 'win');

/** Who makes the move with that number, counted from 0. */
export function playerOf({ mode, first }: Game, turn: number): Player {
  if (mode !== 'play') return 'you';
  return (turn % 2 === 0) === (first === 'you') ? 'you' : 'computer';
}

export function isComputersTurn({ game, moves }: Study): boolean {
  return moves.length > 0 && playerOf(game, game.played.length) === 'computer';
}

/** Whether the board waits for the user's move. */
export function isYourTurn(at: Study): boolean {
  const { mode, played } = at.game;
  if (mode === 'puzzle') return played.length === 0;
  return mode === 'play' && at.moves.length > 0 && !isComputersTurn(at);
}

export const withMove = (game: Game, mask: bigint): Game => ({
  ...game,
  played: [...game.played, mask],
});

/** The game before the user's last move, or null if they have made none. */
export function undone(game: Game): Game | null {
  const turn = game.played.map((_, index) => playerOf(game, index)).lastIndexOf('you');
  return turn < 0 ? null : { ...game, played: game.played.slice(0, turn) };
}
