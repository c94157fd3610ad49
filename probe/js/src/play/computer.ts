// The computer player: a level and a seed.
import { wrongType } from '../game/arguments.js';
import type { PositionLike } from '../game/position.js';
import { MOST_CELLS } from '../game/shape.js';
import type { Move } from '../game/value.js';
import { toSeed } from './random.js';
import { DIFFICULTIES, sightOf } from './sight.js';
import { Table } from './table.js';

export const LEVELS = [...DIFFICULTIES, 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

export class Computer {
  private readonly seed: bigint;

  /** A number as the level is its sight: it plays exactly once at most that many dots are left. */
  constructor(
    private readonly level: Level | number,
    seed: bigint | number,
  ) {
    const isSight = Number.isInteger(level) && Number(level) >= 1 && Number(level) <= MOST_CELLS;
    if (!isSight && !LEVELS.includes(level as Level)) {
      const wanted = `one of ${LEVELS.join(', ')}, or a number from 1 to ${MOST_CELLS}`;
      throw new RangeError(wrongType('level', wanted, level).message);
    }
    this.seed = toSeed(seed);
  }

  /** The move depends on the position, the level and the seed alone. Null if the game is over. */
  async choose(table: Table, position: PositionLike): Promise<Move | null> {
    if (!(table instanceof Table)) throw wrongType('table', 'a Table', table);
    const { level, seed } = this;
    if (typeof level === 'number') return table.choose(position, level, seed);
    return table.choose(
      position,
      level === 'perfect' ? Infinity : sightOf(table.game, level),
      seed,
    );
  }
}
