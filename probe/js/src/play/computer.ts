// The computer player: a level and a seed.
import { toSeed, wrongType } from '../arguments.js';
import type { PositionLike } from '../game/position.js';
import type { Move } from '../game/value.js';
import { DIFFICULTIES } from './puzzles.js';
import { type CallOptions, Table } from './table.js';

export const LEVELS = [...DIFFICULTIES, 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

export const MOST_CELLS = 64;

export class Computer {
  readonly #player: { level: string; seed: bigint };

  /** A number as the level is its sight: it plays exactly once at most that many dots are left. */
  constructor(level: Level | number, seed: bigint | number) {
    const isSight = Number.isInteger(level) && Number(level) >= 1 && Number(level) <= MOST_CELLS;
    if (!isSight && !LEVELS.includes(level as Level)) {
      const wanted = `one of ${LEVELS.join(', ')}, or a number from 1 to ${MOST_CELLS}`;
      throw new RangeError(wrongType('level', wanted, level).message);
    }
    this.#player = { level: String(level), seed: toSeed(seed) };
  }

  /** The move depends on the position, the level and the seed alone. Null if the game is over. */
  async choose(table: Table, position: PositionLike, options?: CallOptions): Promise<Move | null> {
    if (!(table instanceof Table)) throw wrongType('table', 'a Table', table);
    return table.choose(position, this.#player, options);
  }
}
