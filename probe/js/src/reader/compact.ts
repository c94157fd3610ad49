// The blocks of a compact table: which positions they keep, and the coding of their bits as gaps.
import { intact } from './error.js';

export const MOST_COMPACT_BLOCK_CELLS = 24;
/** A byte of this value passes over as many bits, and sets none. */
const LONG_GAP = 255;

export function binomial(n: number, k: number): number {
  if (k > n) return 0;
  let result = 1;
  for (let i = 1; i <= k; i++) result = (result * (n - k + i)) / i;
  return result;
}

/** AT_LEAST[n][k] numbers of n bits have k or more of them set. */
const AT_LEAST = Array.from({ length: MOST_COMPACT_BLOCK_CELLS + 1 }, (_, n) => {
  const counts = new Uint32Array(n + 2);
  for (let k = n; k >= 0; k--) counts[k] = counts[k + 1] + binomial(n, k);
  return counts;
});

/** How many numbers below `end` have at least that many bits set. */
export function keptBelow(end: number, dots: number): number {
  let count = 0;
  for (; end !== 0; dots--) {
    const top = 31 - Math.clz32(end);
    count += AT_LEAST[top][Math.min(Math.max(dots, 0), top + 1)];
    end ^= 1 << top;
  }
  return count;
}

export function expandGaps(gaps: Uint8Array, size: number): Uint8Array {
  const bits = new Uint8Array(size);
  let next = 0;
  for (const gap of gaps) {
    next += gap;
    if (gap === LONG_GAP) continue;
    intact(next < 8 * size, 'a block has a bit past its end');
    bits[next >> 3] |= 1 << (next & 7);
    next++;
  }
  return bits;
}
