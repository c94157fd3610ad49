// The tables that the page has open: shipped ones, those on a host, and the user's files.
import type { Origin } from '../game/game';
import { checkWholeFile } from '../reader/check';
import { httpSource } from '../reader/http_source';
import { blobSource, memorySource } from '../reader/source';
import { Table } from '../reader/table';

/** A file up to this size is checked whole and kept for a reload; a tab may store about 5 MB. */
const SMALL_FILE = 2 ** 20;

const SHIPPED = new Map([
  ['4x4', new URL('../../../../data/4x4.cdtb', import.meta.url)],
  ['5x5', new URL('../../../../data/5x5.cdtb', import.meta.url)],
  ['tic-tac-toe', new URL('../../../../data/3x3-tic-tac-toe.cdtb', import.meta.url)],
]);

function urlOf(name: string): string {
  let url;
  try {
    url = SHIPPED.get(name) ?? new URL(name, location.href);
  } catch {
    throw new Error('That is not a web address.');
  }
  if (!/^https?:$/.test(url.protocol)) throw new Error('Tables are read over http or https only.');
  return url.href;
}

function keep(key: string, bytes: Uint8Array): void {
  try {
    sessionStorage.setItem(key, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  } catch {
    // Storage is full or forbidden: after a reload the page asks for the file again.
  }
}

function kept(key: string): Uint8Array | null {
  try {
    const text = sessionStorage.getItem(key);
    return text === null ? null : Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  } catch {
    return null;
  }
}

/** Says which table an error is about. */
async function named<T>(name: string, open: () => Promise<T>): Promise<T> {
  try {
    return await open();
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Cannot open “${name}”. ${reason}`, { cause });
  }
}

export const keyOf = (origin: Origin): string =>
  'table' in origin ? `crossdot table ${origin.table}` : `crossdot file ${origin.id}`;

export class Shelf {
  private readonly tables = new Map<string, Table>();

  async get(origin: Origin): Promise<Table> {
    const key = keyOf(origin);
    const table =
      this.tables.get(key) ??
      (await named('table' in origin ? origin.table : origin.file, async () => {
        if ('table' in origin) return Table.open(await httpSource(urlOf(origin.table)));
        const bytes = kept(key);
        if (!bytes) throw new Error('Drop that file on the page to go on with its game.');
        return Table.open(memorySource(bytes));
      }));
    this.tables.set(key, table);
    return table;
  }

  add(file: File): Promise<Origin> {
    return named(file.name, async () => {
      let source = blobSource(file);
      const bytes = file.size <= SMALL_FILE ? await source.read(0, file.size) : null;
      if (bytes) {
        source = memorySource(bytes);
        await checkWholeFile(source);
      }
      const table = await Table.open(source);
      const origin = { file: file.name, id: table.description.id.toString(16) };
      this.tables.set(keyOf(origin), table);
      if (bytes) keep(keyOf(origin), bytes);
      return origin;
    });
  }
}
