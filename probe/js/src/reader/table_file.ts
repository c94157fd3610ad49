// The layout of a table file: finds its parts and checks each one that it reads.
import { countBits, has, lowBits } from '../game/mask.js';
import { crc32c } from './crc32c.js';
import { type Description, parseDescription } from './description.js';
import { intact, TableError, tooNew } from './error.js';
import { hasPlanes } from './planes.js';
import { Fields, openRecord, readHead, RECORD_HEAD_SIZE } from './record.js';
import type { Source } from './source.js';

const NEWEST_VERSION = 2;
const PREAMBLE_SIZE = 24;
const LONGEST_DESCRIPTION = 2 ** 20;
const DIRECTORY_ENTRY_SIZE = 52;
const FIRST_BLOCK_ENTRY = 16;
export const BLOCK_ENTRY_SIZE = 12;

export async function readRange(source: Source, offset: number, length: number) {
  intact(offset >= 0 && offset + length <= source.size, 'it is cut short');
  return source.read(offset, length);
}

async function readVersion(source: Source): Promise<number> {
  const bytes = await source.read(0, Math.min(PREAMBLE_SIZE, source.size));
  if (new TextDecoder().decode(bytes.subarray(8, 16)) !== 'CROSSDOT') {
    throw new TableError('not-a-table', 'The file is not a Crossdot table.');
  }
  const fields = openRecord(bytes, 'preamble');
  fields.bytes(8);
  const version = fields.u32();
  if (version > NEWEST_VERSION) throw tooNew(`format version ${version}`);
  intact(version > 0, 'its format version is 0');
  return version;
}

export class TableFile {
  private constructor(
    readonly source: Source,
    readonly description: Description,
    /** The file offsets between which the pages and notes lie. */
    readonly pagesStart: number,
    readonly pagesEnd: number,
    readonly pageCount: number,
    readonly blockCount: number,
  ) {}

  static async open(source: Source): Promise<TableFile> {
    const version = await readVersion(source);
    const { size } = readHead(await readRange(source, PREAMBLE_SIZE, RECORD_HEAD_SIZE));
    intact(size <= LONGEST_DESCRIPTION, 'its description is too long');
    const description = parseDescription(await readRange(source, PREAMBLE_SIZE, size), version);

    const { id, cells, blockCells, pageCells } = description;
    const pageCount = 2 ** (cells.length - blockCells - pageCells);
    const summarySize = 40 + (hasPlanes(description) ? 32 : 24) * (cells.length + 1);
    const pagesStart = PREAMBLE_SIZE + size;
    const pagesEnd = source.size - summarySize - DIRECTORY_ENTRY_SIZE * pageCount;
    intact(pagesEnd >= pagesStart, 'it is cut short');

    const last = await readRange(source, source.size - summarySize, summarySize);
    intact(readHead(last).size === summarySize, 'it is cut short, or its end is overwritten');
    const summary = openRecord(last, 'summary');
    intact(summary.u32() === id, 'its summary belongs to another table');
    intact(summary.u64() === BigInt(source.size), 'its size is not the one in its summary');
    const blockCount = Number(summary.u64());
    return new TableFile(source, description, pagesStart, pagesEnd, pageCount, blockCount);
  }

  /** Where a page starts, and which of its blocks are stored. */
  async directoryEntry(page: number): Promise<{ offset: number; stored: bigint }> {
    const at = this.pagesEnd + DIRECTORY_ENTRY_SIZE * page;
    const fields = openRecord(await readRange(this.source, at, DIRECTORY_ENTRY_SIZE), 'directory');
    return { offset: Number(fields.u64()), stored: fields.wide(32) };
  }

  /** The zstd frame of the block with that key and decoded size. */
  async frame(key: bigint, decodedSize: number): Promise<Uint8Array> {
    const { pageCells } = this.description;
    const { offset, stored } = await this.directoryEntry(Number(key >> BigInt(pageCells)));
    const place = Number(key & lowBits(pageCells));
    intact(has(stored, place), 'a block is missing');
    const at = offset + FIRST_BLOCK_ENTRY + BLOCK_ENTRY_SIZE * countBits(stored & lowBits(place));
    const entry = await readRange(this.source, at, BLOCK_ENTRY_SIZE);
    return this.frameOf(entry, offset, key, decodedSize + Math.floor(decodedSize / 128) + 128);
  }

  /** The frame that a block entry points at, once the entry's checksum vouches for it. */
  async frameOf(entry: Uint8Array, pageOffset: number, key: bigint, longest: number) {
    const fields = new Fields(entry);
    const [start, length, checksum] = [fields.u32(), fields.u32(), fields.u32()];
    const inside = pageOffset + start + length <= this.pagesEnd;
    intact(length > 0 && length <= longest && inside, 'a block entry is impossible');
    const frame = await this.source.read(pageOffset + start, length);

    const name = new DataView(new ArrayBuffer(12));
    name.setUint32(0, this.description.id, true);
    name.setBigUint64(4, key, true);
    const actual = crc32c(new Uint8Array(name.buffer), entry.subarray(0, 8), frame);
    intact(actual === checksum, 'a block fails its checksum');
    return frame;
  }
}
