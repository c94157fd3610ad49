// The live dots of a position are those that some legal move takes. The others change no value.
import { countBits, halves } from './mask.js';

export class LiveDots {
  /** The halves of each move. Small moves come first, since they settle most questions. */
  private readonly moves: Int32Array;

  constructor(masks: bigint[]) {
    const sized = masks.map((mask) => ({ mask, size: countBits(mask) }));
    sized.sort((a, b) => a.size - b.size);
    this.moves = Int32Array.from(sized.flatMap(({ mask }) => halves(mask)));
  }

  of(dots: bigint): bigint {
    const { moves } = this;
    const [low, high] = halves(dots).map((half) => half | 0);
    let [liveLow, liveHigh] = [0, 0];
    for (let at = 0; at < moves.length && (liveLow !== low || liveHigh !== high); at += 2) {
      if (moves[at] & ~low || moves[at + 1] & ~high) continue;
      liveLow |= moves[at];
      liveHigh |= moves[at + 1];
    }
    return (BigInt(liveHigh >>> 0) << 32n) | BigInt(liveLow >>> 0);
  }

  /** Whether that many moves can be made one after another. */
  lasts(dots: bigint, count: number): boolean {
    const { moves } = this;
    const search = (low: number, high: number, from: number, left: number): boolean => {
      for (let at = from; left > 0 && at < moves.length; at += 2) {
        if (moves[at] & ~low || moves[at + 1] & ~high) continue;
        if (search(low ^ moves[at], high ^ moves[at + 1], at + 2, left - 1)) return true;
      }
      return left === 0;
    };
    const [low, high] = halves(dots);
    return search(low, high, 0, count);
  }
}
