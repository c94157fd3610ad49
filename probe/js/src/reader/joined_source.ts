// Makes few reads out of many: joins those that lie close, and bounds how many are under way.
import type { Source } from './source.js';

/** As many as a browser sends to one host over HTTP/1.1. */
export const MOST_AT_ONCE = 6;
/** Reading this much for nothing is quicker than another request. */
const WIDEST_GAP = 4096;
/** A longer read would be slow to fail, and gains little. */
const LONGEST_JOIN = 2 ** 20;

interface Read {
  start: number;
  end: number;
  resolve(bytes: Uint8Array): void;
  reject(error: unknown): void;
}

export class JoinedSource implements Source {
  readonly size: number;
  private readonly waiting: Read[] = [];
  private running = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly source: Source) {
    this.size = source.size;
  }

  read(start: number, length: number): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ start, end: start + length, resolve, reject });
      this.startSoon();
    });
  }

  /** Waits for the other reads of the same batch. */
  private startSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.waiting.sort((a, b) => a.start - b.start);
      while (this.running < MOST_AT_ONCE && this.waiting.length > 0) void this.runFirst();
    });
  }

  private async runFirst(): Promise<void> {
    let [{ end }] = this.waiting;
    const [{ start }] = this.waiting;
    let count = 1;
    for (; count < this.waiting.length; count++) {
      const next = this.waiting[count];
      if (next.start > end + WIDEST_GAP || next.end > Math.max(end, start + LONGEST_JOIN)) break;
      end = Math.max(end, next.end);
    }
    const reads = this.waiting.splice(0, count);
    this.running++;
    try {
      const bytes = await this.source.read(start, end - start);
      for (const read of reads) read.resolve(bytes.subarray(read.start - start, read.end - start));
    } catch (error) {
      // The reads behind it would each wait for the same failure.
      for (const read of [...reads, ...this.waiting.splice(0)]) read.reject(error);
    }
    this.running--;
    if (this.waiting.length > 0) this.startSoon();
  }
}
