// Records, the checksummed frames that hold all of a table but its blocks, and their fields.
import { crc32c } from './crc32c.js';
import { intact } from './error.js';

export const KIND = { preamble: 0, description: 1, page: 2, directory: 3, summary: 4, note: 5 };
export const RECORD_HEAD_SIZE = 8;
const FIRST_MAGIC = 0x184d2a50;
const CHECKSUM_SIZE = 4;

/** Reads little-endian fields one after another. */
export class Fields {
  private offset = 0;

  constructor(private readonly data: Uint8Array) {}

  get remaining(): number {
    return this.data.length - this.offset;
  }

  bytes(count: number): Uint8Array {
    intact(count <= this.remaining, 'a record ends too early');
    this.offset += count;
    return this.data.subarray(this.offset - count, this.offset);
  }

  u8(): number {
    return this.bytes(1)[0];
  }

  u32(): number {
    return this.bytes(4).reduceRight((value, byte) => value * 256 + byte, 0);
  }

  /** An unsigned integer of that many bytes. */
  wide(size: number): bigint {
    return this.bytes(size).reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
  }

  u64(): bigint {
    return this.wide(8);
  }

  text(): string {
    return new TextDecoder().decode(this.bytes(this.u8()));
  }
}

/** What the first 8 bytes of a record say; `size` includes the framing. */
export function readHead(bytes: Uint8Array): { kind: number; size: number } {
  const fields = new Fields(bytes);
  return { kind: fields.u32() - FIRST_MAGIC, size: fields.u32() + RECORD_HEAD_SIZE };
}

export function storedChecksum(record: Uint8Array): number {
  return new Fields(record.subarray(-CHECKSUM_SIZE)).u32();
}

/** Checks a whole record and returns its payload. */
export function openRecord(record: Uint8Array, name: keyof typeof KIND): Fields {
  const { kind, size } = readHead(record);
  intact(kind === KIND[name] && size === record.length, `a ${name} record is missing`);
  const covered = record.subarray(0, -CHECKSUM_SIZE);
  intact(crc32c(covered) === storedChecksum(record), `a ${name} record fails its checksum`);
  return new Fields(covered.subarray(RECORD_HEAD_SIZE));
}
