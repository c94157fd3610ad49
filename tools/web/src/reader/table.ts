// An open table: the value of any position, from the one block that holds it.
import { ZSTDDecoder } from 'zstddec';

import type { Description } from './description';
import { intact } from './error';
import { type Location, Locator, type Position } from './locate';
import type { Source } from './source';
import { TableFile } from './table_file';

export type Outcome = 'win' | 'loss' | 'draw';

export interface Value {
  /** For the player to move. */
  outcome: Outcome;
  /** The moves to the end of the game, where the table stores them. */
  distance?: number;
}

/** Holds a dozen of the largest m,n,k blocks, or 8,000 blocks of 8 KiB. */
const CACHE_BYTES = 64 * 2 ** 20;
const MNK_OUTCOMES = ['loss', 'draw', 'win'] as const;

export class Table {
  readonly description: Description;
  private readonly locator: Locator;
  /** Promises, so that lookups in flight at the same time share one read. */
  private readonly blocks = new Map<bigint, Promise<Uint8Array>>();
  private cachedBytes = 0;

  private constructor(
    private readonly file: TableFile,
    private readonly decoder: ZSTDDecoder,
  ) {
    this.description = file.description;
    this.locator = new Locator(file.description);
  }

  static async open(source: Source): Promise<Table> {
    const decoder = new ZSTDDecoder();
    const [file] = await Promise.all([TableFile.open(source), decoder.init()]);
    return new Table(file, decoder);
  }

  /** Null for an m,n,k position that no game reaches. */
  async probe(position: Position): Promise<Value | null> {
    const location = this.locator.locate(position);
    if (!location) return null;
    const block = await this.block(location);
    const { index } = location;
    if (this.description.family === 'dots') {
      return { outcome: (block[index >> 3] >> (index & 7)) & 1 ? 'loss' : 'win' };
    }
    const byte = block[index];
    if (byte === 0) return null;
    intact(byte % 4 !== 0, 'a value has no outcome');
    return { outcome: MNK_OUTCOMES[(byte % 4) - 1], distance: byte >> 2 };
  }

  private block({ key, size }: Location): Promise<Uint8Array> {
    let block = this.blocks.get(key);
    if (!block) {
      if (this.cachedBytes + size > CACHE_BYTES) {
        this.blocks.clear();
        this.cachedBytes = 0;
      }
      block = this.decode(key, size);
      this.blocks.set(key, block);
      this.cachedBytes += size;
      // A request that failed may work the next time.
      block.catch(() => this.blocks.delete(key));
    }
    return block;
  }

  private async decode(key: bigint, size: number): Promise<Uint8Array> {
    // The decoder writes at most `size` bytes, and returns none for a bad frame.
    const block = this.decoder.decode(await this.file.frame(key, size), size);
    intact(block.length === size, 'a block does not decode');
    return block;
  }
}
