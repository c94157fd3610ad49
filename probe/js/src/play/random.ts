// The 64-bit Mersenne Twister, so that a seed gives the choices that it gives in tbplay.

const WORDS = 312;
const MIDDLE = 156;
const LOW = 0x7fffffffn;

export class Twister {
  private readonly state = new BigUint64Array(WORDS);
  private place = 0;

  constructor(seed: bigint | number) {
    const { state } = this;
    if (Number(seed) % 1 !== 0 || seed < 0 || seed >= 2n ** 64n) {
      throw new RangeError(`A seed is a whole number from 0 to 2^64 − 1, not ${seed}.`);
    }
    state[0] = BigInt(seed);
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
