// Finds the table of an origin: a shipped one, one on a host, a user's file, or none at all.
import { TableError } from 'crossdot';

import { hasShippedRules, LARGEST_SHIPPED, optionsOf, type Origin } from '../game/origin';
import { MissingFile } from '../game/session';
import type { Oracle, Recipe } from './calls';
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
async function named<T>(verb: string, name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    const isMissing = cause instanceof TableError && cause.fault === 'missing';
    const others = isMissing
      ? ` The tables here are ${[...SHIPPED.keys(), ...OWN_TABLES].join(', ')}.`
      : '';
    const message = `Cannot ${verb} “${name}”. ${(cause as Error).message}${others}`;
    throw cause instanceof TableError
      ? new TableError(cause.fault, message)
      : new Error(message, { cause });
  }
}

export class Shelf {
  /** The tables that have opened, by their file's id or else their origin. */
  private readonly tables = new Map<string, Oracle>();

  constructor(private readonly engine: Engine) {}

  async open(origin: Origin): Promise<Oracle> {
    const key = 'file' in origin ? origin.id : JSON.stringify(origin);
    const table = this.tables.get(key) ?? (await this.find(origin));
    this.tables.set(key, table);
    return table;
  }

  async read(file: File): Promise<{ origin: Origin; table: Oracle }> {
    // A copy stays good if the file is moved or changed.
    const copy =
      file.size <= LARGEST_CHECKED && (await named('open', file.name, () => file.arrayBuffer()));
    const opened = await this.openFile(file.name, () => ({ blob: copy ? new Blob([copy]) : file }));
    const id = opened.id.toString(16);
    // A file that was not checked may be a damaged copy, so it stands behind one with its id.
    const first = copy ? undefined : this.tables.get(id);
    const ask: Oracle['ask'] = (...asked) =>
      first?.ask(...asked).catch(() => opened.ask(...asked)) ?? opened.ask(...asked);
    const table = { ...opened, ask };
    this.tables.set(id, table);
    if (copy) keepFile(id, new Uint8Array(copy));
    return { origin: { file: file.name, id }, table };
  }

  /** Each of its errors names it. */
  private async openFile(name: string, recipe: () => Recipe): Promise<Oracle> {
    const table = await named('open', name, () => this.engine.open(recipe()));
    return { ...table, ask: (...asked) => named('read', name, () => table.ask(...asked)) };
  }

  private async find(origin: Origin): Promise<Oracle> {
    if ('game' in origin) {
      const shipped = hasShippedRules(origin) ? urlOf(LARGEST_SHIPPED.table) : undefined;
      return this.engine.open({ rules: optionsOf(origin), shipped });
    }
    if ('table' in origin) return this.openFile(origin.table, () => ({ url: urlOf(origin.table) }));
    const bytes = keptFile(origin.id);
    if (!bytes) throw new MissingFile(origin);
    return this.openFile(origin.file, () => ({ blob: new Blob([bytes]) }));
  }
}
