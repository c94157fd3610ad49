// The parts of a file that one call has at hand. The library cannot wait for a read, so a call that
// misses fails, and is made again once all that it wanted has been fetched.
import type { Host } from '../library/library.js';
import type { Piece, Range } from './rounds.js';

export class Pieces implements Host {
  /** From the read that missed on. */
  wanted: Range[] = [];

  /** With `readAhead`, the call walks through the file, and what is behind it is dropped. */
  constructor(
    public held: Piece[],
    private readonly readAhead = 0,
  ) {}

  read(offset: number, into: Uint8Array): boolean {
    const last = offset + into.length;
    const piece = this.held.find(({ start, end }) => start <= offset && last <= end);
    if (piece) into.set(piece.bytes.subarray(offset - piece.start, last - piece.start));
    else this.wanted = [{ start: offset, end: Math.max(last, offset + this.readAhead) }];
    return Boolean(piece);
  }

  want(first: number, last: number): void {
    if (this.readAhead || this.held.some(({ start, end }) => start <= first && last <= end)) return;
    if (this.wanted.length > 0) this.wanted.push({ start: first, end: last });
  }

  progress(done: number): boolean {
    this.held = this.held.filter(({ end }) => end > done);
    return true;
  }
}
