// The C library's random numbers, so that a seed gives the same puzzles and moves here.
import { checkKind } from '../game/arguments.js';

const WORDS = 312;
const MIDDLE = 156;
const LOW = 0x7fffffffn;

export function toSeed(seed: bigint | number): bigint {
  checkKind('seed', 'a number or a bigint', seed);
  if (Number(seed) % 1 === 0 && seed >= 0 && seed < 2n ** 64n) return BigInt(seed);
  throw new RangeError(`A seed is a whole number from 0 to 2^64 − 1, not ${seed}.`);
}

/** One step of SplitMix64. */
export function mix(number: bigint): bigint {
  let x = BigInt.asUintN(64, number + 0x9e3779b97f4a7c15n);
  x = BigInt.asUintN(64, (x ^ (x >> 30n)) * 0xbf58476d1ce4e5b9n);
  x = BigInt.asUintN(64, (x ^ (x >> 27n)) * 0x94d049bb133111ebn);
  return x ^ (x >> 31n);
}

/** The 64-bit Mersenne Twister. */
export class Twister {
  private readonly state = new BigUint64Array(WORDS);
  private place = 0;

  constructor(seed: bigint) {
    const { state } = this;
    state[0] = seed;
    for (let i = 1; i < WORDS; i++) {
      state[i] = 6364136223846793005n * (state[i - 1] ^ (state[i - 1] >> 62n)) + BigInt(i);
    }
  }

  below(limit: number): number {
    return Number(this.next() % BigInt(limit));
  }

  next(): bigint {
    const { state, place } = this;
    this.place = (place + 1) % WORDS;
    const joined = (state[place] & ~LOW) | (state[this.place] & LOW);
    const twist = joined & 1n ? 0xb5026f5aa96619e9n : 0n;
    let word = (state[place] = state[(place + MIDDLE) % WORDS] ^ (joined >> 1n) ^ twist);
    word ^= (word >> 29n) & 0x5555555555555555n;
    word ^= (word << 17n) & 0x71d67fffeda60000n;
    word ^= (word << 37n) & 0xfff7eee000000000n;
    return word ^ (word >> 43n);
  }
}
