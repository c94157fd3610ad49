// The values that a table file stores, each from the one block that holds it.
import { ZSTDDecoder } from 'zstddec';

import type { Position } from '../game/moves.js';
import type { Value } from '../game/value.js';
import { expandGaps } from './compact.js';
import type { Description } from './description.js';
import { intact } from './error.js';
import { Locator } from './locate.js';
import { decodePlanes, hasPlanes, valueInPlanes } from './planes.js';
import type { Source } from './source.js';
import { TableFile } from './table_file.js';

/** Holds a dozen of the largest m,n,k blocks, or 8,000 blocks of 8 KiB. */
const CACHE_BYTES = 64 * 2 ** 20;
const OUTCOMES = ['loss', 'draw', 'win'] as const;

function valueIn(description: Description, block: Uint8Array, index: number): Value | null {
  if (hasPlanes(description)) return valueInPlanes(description, block, index);
  if (description.family === 'dots')
    return { outcome: (block[index >> 3] >> (index & 7)) & 1 ? 'loss' : 'win' };
  const byte = block[index];
  if (byte === 0) return null;
  intact(byte % 4 !== 0, 'a value has no outcome');
  return { outcome: OUTCOMES[(byte % 4) - 1], distance: byte >> 2 };
}

export class Stored {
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

  static async open(source: Source): Promise<Stored> {
    const decoder = new ZSTDDecoder();
    const [file] = await Promise.all([TableFile.open(source), decoder.init()]);
    return new Stored(file, decoder);
  }

  /** Null for an m,n,k position that no game reaches. */
  async values(positions: Position[]): Promise<(Value | null)[]> {
    const byBlock = new Map<bigint, { place: number; index: number }[]>();
    positions.forEach((position, place) => {
      const at = this.locator.locate(position);
      if (!at) return;
      const wanted = byBlock.get(at.key) ?? [];
      wanted.push({ place, index: at.index });
      byBlock.set(at.key, wanted);
    });
    const values = positions.map((): Value | null => null);
    await Promise.all(
      [...byBlock].map(async ([key, wanted]) => {
        const block = await this.block(key);
        for (const { place, index } of wanted)
          values[place] = valueIn(this.description, block, index);
      }),
    );
    return values;
  }

  private block(key: bigint): Promise<Uint8Array> {
    let block = this.blocks.get(key);
    if (!block) {
      const size = this.locator.blockSize(key);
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
    const frame = await this.file.frame(key, size);
    if (hasPlanes(this.description)) return decodePlanes(this.description, this.decoder, frame);
    // The decoder writes at most `size` bytes, and returns none for a bad frame.
    const block = this.decoder.decode(frame, size);
    if (block.length === size) return block;
    const hasGaps =
      this.description.solveUpTo !== undefined && (block.length > 0 || isEmpty(frame));
    intact(hasGaps, 'a block does not decode');
    return expandGaps(block, size);
  }
}

/** A zstd frame of no bytes ends with their checksum, which is always this. */
const isEmpty = (frame: Uint8Array) =>
  frame.subarray(-4).join() === [0x99, 0xe9, 0xd8, 0x51].join();
