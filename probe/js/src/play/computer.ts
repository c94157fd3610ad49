// The computer player, at each of its levels.
import type { Position } from '../game/moves.js';
import type { Move } from '../game/value.js';
import { Twister } from './random.js';
import type { Table } from './table.js';

export const LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

/** How many of ten moves are the best one. The others are drawn from all legal moves. */
const BEST_IN_TEN = { easy: 2, medium: 5, hard: 8, perfect: 10 };

export class Computer {
  private readonly random: Twister;

  constructor(
    private readonly level: Level,
    seed: bigint | number,
  ) {
    if (!LEVELS.includes(level)) {
      throw new RangeError(`The level is one of ${LEVELS.join(', ')}, not “${level}”.`);
    }
    this.random = new Twister(seed);
  }

  /** Null if the game is over. */
  async choose(table: Table, position: Position): Promise<Move | null> {
    if (this.random.below(10) < BEST_IN_TEN[this.level]) return table.bestMove(position);
    const moves = await table.moves(position);
    return moves.length > 0 ? moves[this.random.below(moves.length)] : null;
  }
}
