// Where a table's bytes come from.
import { wrongType } from './arguments.js';
import { TableError } from './errors.js';

export interface Source {
  readonly size: number;
  /** Exactly `length` bytes, which are inside the file. The signal aborts once they are not wanted. */
  read(offset: number, length: number, signal?: AbortSignal): Promise<Uint8Array>;
}

export type Input = Uint8Array | ArrayBuffer | Blob | URL | string | Source;

function blobSource(blob: Blob): Source {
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

/** In a page or a Worker, it may be relative. */
function urlOf(text: string): URL {
  try {
    return new URL(text, (globalThis as { location?: Location }).location?.href);
  } catch {
    throw wrongType('input', 'the bytes of a file, or an http or https URL', text);
  }
}

export function checkedInput(input: Input): Uint8Array | URL | Source {
  if (input instanceof Uint8Array || input instanceof URL) return input;
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  if (input instanceof Blob) return blobSource(input);
  if (typeof input === 'string') return urlOf(input);
  const { read, size = -1 } = (input as Partial<Source> | null | undefined) ?? {};
  if (typeof read === 'function' && Number.isSafeInteger(size) && size >= 0) return input;
  throw wrongType('input', 'a Uint8Array, an ArrayBuffer, a Blob, a URL or a Source', input);
}
