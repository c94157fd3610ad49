// Sets of cells. They are bigints, because a board has up to 64 cells.

export const bit = (index: number): bigint => 1n << BigInt(index);

export const has = (mask: bigint, index: number): boolean => (mask & bit(index)) !== 0n;

export const maskOf = (indexes: number[]): bigint =>
  indexes.reduce((mask, index) => mask | bit(index), 0n);

export const contains = (mask: bigint, part: bigint): boolean => (mask & part) === part;

/** The numbers of the set bits, ascending. */
export function bitsOf(mask: bigint): number[] {
  const indexes = [];
  for (let base = 0; mask > 0n; base += 32, mask >>= 32n) {
    for (let word = Number(mask & 0xffffffffn) | 0; word !== 0; word &= word - 1) {
      indexes.push(base + 31 - Math.clz32(word & -word));
    }
  }
  return indexes;
}

export function countBits(mask: bigint): number {
  let count = 0;
  for (; mask > 0n; mask >>= 32n) {
    for (let word = Number(mask & 0xffffffffn) | 0; word !== 0; word &= word - 1) count++;
  }
  return count;
}
