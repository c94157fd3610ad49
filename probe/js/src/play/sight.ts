// Sight, by which levels and the difficulty of puzzles are measured. docs/play.md defines it.
import type { Game } from '../game/game.js';
import { LiveDots } from '../game/live_dots.js';
import { countBits } from '../game/mask.js';
import type { Position } from '../game/moves.js';
import type { Move } from '../game/value.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Each level sees one in so many of the board's cells. */
const SHARES = { easy: 8, medium: 4, hard: 2 };
/** In a dot game it sees this many dots more. */
const EXTRA_DOTS = 2;
/** Sights stop growing with a board of this many cells. */
const LARGEST_BOARD = 36;

export function sightOf({ cells, family }: Game, level: Difficulty): number {
  const share = Math.floor(Math.min(cells.length, LARGEST_BOARD) / SHARES[level]);
  return family === 'dots' ? share + EXTRA_DOTS : Math.max(share, 1);
}

/** The sight that each of a dot game's legal moves needs: 0 if the rules alone tell its outcome. */
export function needsOfDots({ misere }: Game, dots: bigint, masks: bigint[]): number[] {
  const live = new LiveDots(masks);
  return masks.map((mask) =>
    live.lasts(dots ^ mask, misere ? 2 : 1) ? 1 + countBits(live.of(dots ^ mask)) : 0,
  );
}

/** Given all the moves of a position, of which exactly one wins. */
export function difficultyOf(game: Game, { filled }: Position, moves: Move[]): Difficulty {
  const masks = moves.map(({ mask }) => mask);
  const needs =
    game.family === 'dots'
      ? needsOfDots(game, filled, masks)
      : moves.map(({ distance = 0 }) => distance);
  // A player either sees that the one move wins, or that all the others do not.
  const [winning] = needs.splice(
    moves.findIndex(({ outcome }) => outcome === 'win'),
    1,
  );
  const sight = Math.min(winning, Math.max(0, ...needs));
  return DIFFICULTIES.find((level) => sight <= sightOf(game, level)) ?? 'hard';
}
