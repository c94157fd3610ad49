// Finds the table of an origin: a shipped one, one on a host, a user's file, or none at all.
import { TableError } from 'crossdot';

import { optionsOf, type Origin } from '../game/origin';
import { MissingFile, type Offer } from '../game/session';
import type { Oracle } from './calls';
import type { Engine } from './engine';
import { keepFile, keptFile } from './kept_files';

/** The names of the files in tables/ when the page was built. */
declare const OWN_TABLES: string[];

/** A file up to this size is checked whole before it is used, which takes under a second. */
const LARGEST_CHECKED = 16 * 2 ** 20;

const SHIPPED = new Map([
  ['4x4', new URL('../../../../data/4x4.cdtb', import.meta.url)],
  ['5x5', new URL('../../../../data/5x5.cdtb', import.meta.url)],
  ['6x6', new URL('../../../../data/6x6-compact.cdtb', import.meta.url)],
  ['tic-tac-toe', new URL('../../../../data/3x3-tic-tac-toe.cdtb', import.meta.url)],
]);

function urlOf(name: string): string {
  try {
    return (SHIPPED.get(name.toLowerCase()) ?? new URL(name, location.href)).href;
  } catch {
    throw new Error('That is not a web address.');
  }
}

/** Says which table an error is about. */
async function named<T>(name: string, open: () => Promise<T>): Promise<T> {
  try {
    return await open();
  } catch (cause) {
    const isMissing = cause instanceof TableError && cause.fault === 'missing';
    const others = isMissing
      ? ` The tables here are ${[...SHIPPED.keys(), ...OWN_TABLES].join(', ')}.`
      : '';
    throw new Error(`Cannot open “${name}”. ${(cause as Error).message}${others}`, { cause });
  }
}

export class Shelf {
  /** The files that the user has given, by id. */
  private readonly files = new Map<string, Oracle>();

  constructor(private readonly engine: Engine) {}

  async open(origin: Origin): Promise<Oracle> {
    if ('game' in origin) return this.engine.open(optionsOf(origin));
    if ('table' in origin)
      return named(origin.table, () => this.engine.open({ url: urlOf(origin.table) }));
    const given = this.files.get(origin.id);
    if (given) return given;
    const bytes = keptFile(origin.id);
    if (bytes) return named(origin.file, () => this.engine.open({ bytes }));
    throw new MissingFile(`This game needs “${origin.file}”. Drop that file on the page to go on.`);
  }

  read(file: File): Promise<Offer> {
    return named(file.name, async () => {
      const bytes = file.size <= LARGEST_CHECKED && new Uint8Array(await file.arrayBuffer());
      const table = await this.engine.open(bytes ? { bytes } : { blob: file });
      const id = table.id.toString(16);
      const keep = () => {
        this.files.set(id, table);
        if (bytes) keepFile(id, bytes);
      };
      return { origin: { file: file.name, id }, table, keep };
    });
  }
}
