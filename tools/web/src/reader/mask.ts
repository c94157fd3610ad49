// Sets of cells. They are bigints, because a board has up to 64 cells.

export const bit = (index: number): bigint => 1n << BigInt(index);

export const has = (mask: bigint, index: number): boolean => (mask & bit(index)) !== 0n;

export const lowBits = (count: number): bigint => bit(count) - 1n;

export const maskOf = (indexes: number[]): bigint =>
  indexes.reduce((mask, index) => mask | bit(index), 0n);

/** The numbers of the set bits, ascending. */
export function bitsOf(mask: bigint): number[] {
  const digits = mask.toString(2);
  const indexes = [];
  for (let index = 0; index < digits.length; index++) {
    if (digits[digits.length - 1 - index] === '1') indexes.push(index);
  }
  return indexes;
}

export const countBits = (mask: bigint): number => bitsOf(mask).length;
