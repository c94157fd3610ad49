// A game: a board with its rules, and all the moves that they allow.
import type { Cell, Shape } from './shape.js';
import type { Symmetry } from './symmetry.js';

export const VALUE_KINDS = ['outcome', 'distance', 'grundy'] as const;
export const MOST_MASKS = 65535;

export interface Rules {
  name: string;
  family: 'dots' | 'mnk';
  /** What is known of each position, besides its outcome. */
  value: (typeof VALUE_KINDS)[number];
  misere: boolean;
  /** Some of the letters h, v, d and a. A game of pieces or of listed moves has none. */
  directions: string[];
  shortestRun: number;
  /** Infinity where there is no limit. */
  longestRun: number;
  gaps: boolean;
  k: number;
  /** The cells of each piece, in a game of pieces. */
  pieces: Cell[][];
}

export interface Game extends Shape, Rules {
  /** The moves of a dot game, or the winning lines of an m,n,k game; ascending. */
  masks: bigint[];
  /** @internal */
  symmetries: Symmetry[];
}
