// Solves every subset of one position, 32 at a time. The lowest five bits of a subset's index pick
// a bit of a word, and the rest pick the word. A word first gathers the positions that are won by
// a move into an earlier word. Then it is settled: the moves inside it are played out, and it is
// left holding the lost positions.
import { bitsOf, contains } from '../game/mask.js';
import type { Value } from '../game/value.js';

const WORD_CELLS = 5;
/** Below 2^6 words, a list of steps made beforehand is quicker than loops. */
const LEAF_CELLS = 6;

/** HOLDING[m] is the positions of a word that hold all the dots of m. */
const HOLDING = Int32Array.from({ length: 32 }, (_, dots) => {
  let word = 0;
  for (let index = 0; index < 32; index++) if ((index & dots) === dots) word |= 1 << index;
  return word;
});

/** Tables that settle a word byte by byte, from the moves inside a word. */
function byteTables(moves: number[]) {
  // By a move's cells that pick the byte, and the losses that it leads to.
  const wonBy = new Uint8Array(4 * 256);
  for (const move of moves) {
    for (let losses = 0; losses < 256; losses++) {
      wonBy[(move >> 3) * 256 + losses] |= (losses << (move & 7)) & HOLDING[move & 7];
    }
  }
  // The first position that is not won is lost, and wins all that lead to it.
  const lostOf = new Uint8Array(256);
  for (let won = 254; won >= 0; won--) {
    const first = ~won & (won + 1);
    lostOf[won] = first | lostOf[won | first | wonBy[first]];
  }
  return { wonBy, lostOf };
}

/** Solves the words of a leaf, given the moves inside one. */
function leafSolver(words: Int32Array, moves: number[], size: number): (start: number) => void {
  const { wonBy, lostOf } = byteTables(moves.filter((move) => move < 32));
  const pulls: number[] = [];
  const ends = Int32Array.from({ length: size }, (_, word) => {
    for (const move of moves) {
      if (move >= 32 && (word & (move >> 5)) === move >> 5) pulls.push((word << 5) ^ move);
    }
    return pulls.length;
  });
  const steps = Int32Array.from(pulls);
  return (start) => {
    for (let word = 0, next = 0; word < size; word++) {
      let won = words[start + word];
      for (const end = ends[word]; next < end; next++) {
        const step = steps[next];
        won |= (words[start + (step >> 5)] << step) & HOLDING[step & 31];
      }
      const a = lostOf[won & 255];
      const b = lostOf[((won >> 8) & 255) | wonBy[256 + a]];
      const c = lostOf[((won >> 16) & 255) | wonBy[512 + a]];
      const d = lostOf[(won >>> 24) | wonBy[768 + a] | wonBy[512 + b] | wonBy[256 + c]];
      words[start + word] = a | (b << 8) | (c << 16) | (d << 24);
    }
  };
}

/** Marks in the second half what one move, which takes the top cell, wins from the first. */
function sweep(words: Int32Array, start: number, half: number, move: number): void {
  const rest = (move >> 5) - half;
  const from = start - rest;
  const to = start + half;
  const holding = HOLDING[move & 31];
  if (rest & 7) {
    for (let at = rest; at < half; at = (at + 1) | rest) {
      words[to + at] |= (words[from + at] << move) & holding;
    }
    return;
  }
  // Most moves leave runs of eight words, and engines do not unroll this loop themselves.
  for (let at = rest; at < half; at = (at + 8) | rest) {
    const source = from + at;
    const target = to + at;
    words[target] |= (words[source] << move) & holding;
    words[target + 1] |= (words[source + 1] << move) & holding;
    words[target + 2] |= (words[source + 2] << move) & holding;
    words[target + 3] |= (words[source + 3] << move) & holding;
    words[target + 4] |= (words[source + 4] << move) & holding;
    words[target + 5] |= (words[source + 5] << move) & holding;
    words[target + 6] |= (words[source + 6] << move) & holding;
    words[target + 7] |= (words[source + 7] << move) & holding;
  }
}

/** A move costs half as much for each of its cells that picks a word, so busy cells go last. */
function workingOrder(moves: bigint[], dots: bigint): number[] {
  const [order, left] = [[] as number[], bitsOf(dots)];
  let unplaced = moves.map(bitsOf);
  while (left.length > 0) {
    const cost = new Float64Array(64);
    for (const move of unplaced) for (const cell of move) cost[cell] += 4 ** -move.length;
    const cheapest = left.reduce((a, b) => (cost[b] < cost[a] ? b : a));
    order.push(...left.splice(left.indexOf(cheapest), 1));
    unplaced = unplaced.map((move) => move.filter((cell) => cell !== cheapest));
  }
  return order;
}

/** Sets the positions that hold no move, in words that are zero. */
function markStuck(words: Int32Array, moves: number[], dots: number): void {
  if (moves.filter((move) => (move & (move - 1)) === 0).length === dots) {
    words[0] = 1;
    return;
  }
  for (const move of moves) words[move >> 5] |= HOLDING[move & 31];
  for (let step = 1; step < words.length; step *= 2) {
    for (let at = step; at < words.length; at = (at + 1) | step) words[at] |= words[at - step];
  }
  for (let at = 0; at < words.length; at++) words[at] = ~words[at];
}

export class Solution {
  private readonly lost: Int32Array;
  /** For each of the dots, its bit of an index. */
  private readonly places: number[] = [];

  constructor(
    masks: bigint[],
    misere: boolean,
    readonly dots: bigint,
  ) {
    const legal = masks.filter((mask) => contains(dots, mask));
    const cells = workingOrder(legal, dots);
    cells.forEach((cell, place) => (this.places[cell] = 1 << place));
    const moves = legal.map((mask) => this.indexOf(mask));
    const indexCells = Math.max(cells.length - WORD_CELLS, 0);
    const words = (this.lost = new Int32Array(1 << indexCells));
    if (misere) markStuck(words, moves, cells.length);

    const leafCells = Math.min(indexCells, LEAF_CELLS);
    const inLeaf = moves.filter((move) => move >> (WORD_CELLS + leafCells) === 0);
    const solveLeaf = leafSolver(words, inLeaf, 1 << leafCells);
    const byTop = Array.from({ length: indexCells }, (_, top) =>
      moves.filter((move) => move >> (WORD_CELLS + top) === 1),
    );
    // Each leaf completes the first half of a larger part, whose losses mark wins in the second.
    for (let start = 0; start < words.length; start += 1 << leafCells) {
      const half = start & -start;
      if (half > 0)
        for (const move of byTop[31 - Math.clz32(half)]) sweep(words, start - half, half, move);
      solveLeaf(start);
    }
  }

  get bytes(): number {
    return this.lost.byteLength;
  }

  isLost(position: bigint): boolean {
    const index = this.indexOf(position);
    return ((this.lost[index >> 5] >> index) & 1) === 1;
  }

  value(position: bigint): Value {
    return { outcome: this.isLost(position) ? 'loss' : 'win' };
  }

  private indexOf(mask: bigint): number {
    return bitsOf(mask).reduce((index, cell) => index | this.places[cell], 0);
  }
}
