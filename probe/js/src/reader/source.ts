// Where a table's bytes come from: memory or a local file.
import { TableError } from './error.js';

export interface Source {
  readonly size: number;
  /** Exactly `length` bytes. The caller keeps the range inside the file. */
  read(offset: number, length: number): Promise<Uint8Array>;
}

export function memorySource(bytes: Uint8Array): Source {
  return {
    size: bytes.length,
    read: (offset, length) => Promise.resolve(bytes.subarray(offset, offset + length)),
  };
}

export function blobSource(blob: Blob): Source {
  return {
    size: blob.size,
    async read(offset, length) {
      try {
        return new Uint8Array(await blob.slice(offset, offset + length).arrayBuffer());
      } catch {
        const advice = 'It may be a folder, or have been moved or changed.';
        throw new TableError('unreadable', `The file cannot be read. ${advice}`);
      }
    },
  };
}
