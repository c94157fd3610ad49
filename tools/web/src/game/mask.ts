// Sets of cells. They are bigints, because a board has up to 64 cells.

export const bit = (index: number): bigint => 1n << BigInt(index);

export const has = (mask: bigint, index: number): boolean => (mask & bit(index)) !== 0n;

export const maskOf = (indexes: number[]): bigint =>
  indexes.reduce((mask, index) => mask | bit(index), 0n);

export const contains = (mask: bigint, part: bigint): boolean => (mask & part) === part;

/** The numbers of the set bits, ascending. */
export const bitsOf = (mask: bigint): number[] =>
  Array.from(mask.toString(2))
    .reverse()
    .flatMap((digit, index) => (digit === '1' ? [index] : []));

export const countBits = (mask: bigint): number => mask.toString(2).replaceAll('0', '').length;
