// Finds the table of an origin: a shipped one, one on a host, a user's file, or none at all.
import { TableError } from 'crossdot';

import { extent, makeGame } from '../game/board';
import {
  hasShippedRules,
  LARGEST_SHIPPED,
  type NamedGame,
  optionsOf,
  type Origin,
} from '../game/origin';
import { MissingFile } from '../game/session';
import { LARGEST_CHECKED, type Oracle, type Recipe } from './calls';
import type { Engine } from './engine';
import { keepFile, keptFile } from './kept_files';

/** The names of the files in tables/ when the page was built. */
declare const OWN_TABLES: string[];

/** A board of up to this many cells is solved whole, so a table would add nothing. */
const MOST_SOLVED = 25;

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
    const message = `Cannot open “${name}”. ${(cause as Error).message}${others}`;
    throw cause instanceof TableError
      ? new TableError(cause.fault, message)
      : new Error(message, { cause });
  }
}

/** A board that fits on the largest shipped table is answered from it, and so is known whole. */
function recipeOf(origin: NamedGame): Recipe {
  const options = optionsOf(origin);
  if (!hasShippedRules(origin)) return options;
  const game = makeGame(options);
  const { width, height } = extent(game);
  const fits = !game.triangular && Math.max(width, height) <= parseInt(LARGEST_SHIPPED.table);
  if (!fits || game.cells.length <= MOST_SOLVED) return options;
  return { url: urlOf(LARGEST_SHIPPED.table), smaller: origin.board };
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

  read(file: File): Promise<{ origin: Origin; table: Oracle }> {
    return named(file.name, async () => {
      // A copy stays good if the file is moved or changed.
      const bytes = file.size <= LARGEST_CHECKED && new Uint8Array(await file.arrayBuffer());
      const table = await this.engine.open({ blob: bytes ? new Blob([bytes]) : file });
      const id = table.id.toString(16);
      this.tables.set(id, table);
      if (bytes) keepFile(id, bytes);
      return { origin: { file: file.name, id }, table };
    });
  }

  private async find(origin: Origin): Promise<Oracle> {
    if ('game' in origin) return this.engine.open(recipeOf(origin));
    if ('table' in origin)
      return named(origin.table, () => this.engine.open({ url: urlOf(origin.table) }));
    const bytes = keptFile(origin.id);
    if (!bytes) throw new MissingFile(origin);
    return named(origin.file, () => this.engine.open({ blob: new Blob([bytes]) }));
  }
}
