// From a position to the block that holds its value, and its place in that block.
import type { Description } from './description';
import { bit, bitsOf, countBits, has, lowBits } from './mask';

export interface Position {
  /** The cells that hold a dot or a mark. */
  filled: bigint;
  /** Those of them that hold an X; 0 in a dot game. */
  x: bigint;
}

export interface Location {
  key: bigint;
  index: number;
  /** The block's decoded size in bytes. */
  size: number;
}

function binomial(n: number, k: number): number {
  if (k > n) return 0;
  let result = 1;
  for (let i = 1; i <= k; i++) result = (result * (n - k + i)) / i;
  return result;
}

export class Locator {
  /** For each symmetry and cell, the slot that the cell goes to, as a bit. */
  private readonly slotBits: bigint[][];

  constructor(private readonly description: Description) {
    const { symmetries, slots } = description;
    this.slotBits = symmetries.map((symmetry) => symmetry.map((cell) => bit(slots[cell])));
  }

  /** Null if the marks of an m,n,k position are not those of alternating turns. */
  locate({ filled, x }: Position): Location | null {
    const { family, blockCells, cells } = this.description;
    const mayHoldX = family === 'mnk' ? filled : 0n;
    if (filled >> BigInt(cells.length) || x & ~mayHoldX) {
      throw new RangeError('The position does not fit the board.');
    }
    const filledCells = bitsOf(filled);
    const images = this.slotBits.map((_, symmetry) => this.image(symmetry, filledCells));
    const smallest = images.reduce((a, b) => (b < a ? b : a));
    if (family === 'dots') {
      const index = Number(smallest & lowBits(blockCells));
      return { key: smallest >> BigInt(blockCells), index, size: Math.max(1, 2 ** blockCells / 8) };
    }

    const xCount = Math.ceil(filledCells.length / 2);
    if (countBits(x) !== xCount) return null;
    const xSlots = this.image(images.indexOf(smallest), bitsOf(x));
    const index = bitsOf(smallest)
      .flatMap((slot, number) => (has(xSlots, slot) ? [number] : []))
      .reduce((sum, number, rank) => sum + binomial(number, rank + 1), 0);
    return { key: smallest, index, size: binomial(filledCells.length, xCount) };
  }

  private image(symmetry: number, cells: number[]): bigint {
    return cells.reduce((mask, cell) => mask | this.slotBits[symmetry][cell], 0n);
  }
}
