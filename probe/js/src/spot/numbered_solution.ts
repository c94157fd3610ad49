// The distances or Grundy values of every subset of one position, by their definitions.
import type { Game } from '../game/game.js';
import { bitsOf, contains } from '../game/mask.js';
import { numberedValue, type Value } from '../game/value.js';

export class NumberedSolution {
  private readonly numbers: Uint8Array;
  /** For each of the dots, its bit of an index. */
  private readonly places: number[] = [];

  constructor(
    private readonly game: Game,
    readonly dots: bigint,
  ) {
    const cells = bitsOf(dots);
    cells.forEach((cell, place) => (this.places[cell] = 1 << place));
    const moves = game.masks.filter((mask) => contains(dots, mask)).map((m) => this.indexOf(m));
    const byTop = cells.map((_, top) => Int32Array.from(moves.filter((m) => m >> top === 1)));
    const numbers = (this.numbers = new Uint8Array(2 ** cells.length));
    const { misere } = game;
    const isGrundy = game.value === 'grundy';
    for (let index = 0; index < numbers.length; index++) {
      // A number is at most one more than the dots, so those of the successors fit in one word.
      let met = 0;
      for (let rest = index; rest !== 0; rest &= rest - 1) {
        for (const move of byTop[31 - Math.clz32(rest & -rest)]) {
          if ((index & move) === move) met |= 1 << numbers[index ^ move];
        }
      }
      const losses = met & (misere ? 0x2aaaaaaa : 0x15555555);
      if (met === 0) numbers[index] = Number(isGrundy && misere);
      else if (isGrundy) numbers[index] = 31 - Math.clz32(~met & (met + 1));
      else numbers[index] = 32 - Math.clz32(losses ? losses & -losses : met);
    }
  }

  get bytes(): number {
    return this.numbers.length;
  }

  value(position: bigint): Value {
    return numberedValue(this.game, this.numbers[this.indexOf(position)]);
  }

  private indexOf(mask: bigint): number {
    return bitsOf(mask).reduce((index, cell) => index | this.places[cell], 0);
  }
}
