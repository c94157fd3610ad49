// From a position to the block that holds its value, and its place in that block.
import { bitsOf, countBits, halves, has, lowBits } from '../game/mask.js';
import type { Position } from '../game/moves.js';
import { binomial, keptBelow } from './compact.js';
import type { Description } from './description.js';

export interface Location {
  key: bigint;
  index: number;
}

/** The image of each value of each byte of a mask, as its low and its high 32 bits. */
function imageTable(slots: number[]): Int32Array {
  const table = new Int32Array(2 * 256 * 8);
  slots.forEach((slot, cell) => {
    for (let byte = 0; byte < 256; byte++) {
      if ((byte >> (cell & 7)) & 1)
        table[2 * (256 * (cell >> 3) + byte) + (slot >> 5)] |= 1 << slot;
    }
  });
  return table;
}

/** The smallest image of a mask under the tables, and the first table that gives it. */
function smallestImage(tables: Int32Array[], mask: bigint) {
  const parts = halves(mask);
  let [bestLow, bestHigh, best] = [0, Infinity, tables[0]];
  for (const table of tables) {
    let low = 0;
    let high = 0;
    for (let byte = 0; byte < 8; byte++) {
      const at = 2 * (256 * byte + ((parts[byte >> 2] >>> (8 * (byte & 3))) & 255));
      low = (low | table[at]) >>> 0;
      high = (high | table[at + 1]) >>> 0;
    }
    if ((high - bestHigh || low - bestLow) < 0) [bestLow, bestHigh, best] = [low, high, table];
  }
  return { image: (BigInt(bestHigh) << 32n) | BigInt(bestLow), table: best };
}

export class Locator {
  private readonly tables: Int32Array[];

  constructor(private readonly description: Description) {
    const { symmetries, slots } = description;
    this.tables = symmetries.map((symmetry) => imageTable(symmetry.map((cell) => slots[cell])));
  }

  /** Null if the marks of an m,n,k position are not those of alternating turns. */
  locate({ filled, x }: Position): Location | null {
    const { family, blockCells } = this.description;
    const { image, table } = smallestImage(this.tables, filled);
    if (family === 'dots') {
      const key = image >> BigInt(blockCells);
      return { key, index: this.valuesBelow(key, Number(image & lowBits(blockCells))) };
    }
    if (countBits(x) !== Math.ceil(countBits(filled) / 2)) return null;
    const xSlots = smallestImage([table], x).image;
    const index = bitsOf(image)
      .flatMap((slot, number) => (has(xSlots, slot) ? [number] : []))
      .reduce((sum, number, rank) => sum + binomial(number, rank + 1), 0);
    return { key: image, index };
  }

  /** In bytes, when decoded. */
  blockSize(key: bigint): number {
    const { family, value, blockCells } = this.description;
    if (value === 'outcome') return Math.ceil(this.valuesBelow(key, 2 ** blockCells) / 8);
    if (family === 'dots') return 2 ** blockCells;
    return binomial(countBits(key), Math.ceil(countBits(key) / 2));
  }

  private valuesBelow(key: bigint, index: number): number {
    const { solveUpTo } = this.description;
    return solveUpTo === undefined ? index : keptBelow(index, solveUpTo + 1 - countBits(key));
  }
}
