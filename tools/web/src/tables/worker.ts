// The Worker in which tables are read and games are solved, so that the page never freezes.
import { type Fault, type Table, TableError } from 'crossdot';

import { useModule } from '../../../../probe/js/src/library';
import { type Argument, type Call, calls, openTable, type Recipe } from './calls';
import type { Tell } from './study';

/** One for each mode, and one that is opening. */
const MOST_OPEN = 4;

export interface Question {
  /** Names the table while it stays open. */
  key: number;
  recipe: Recipe;
  /** That of the table when it was first opened. */
  id?: number;
  call: Call;
  argument: Argument<Call>;
}

export type Reply = { result: unknown } | { message: string; fault?: Fault };
export type News = Parameters<Tell>[0];

/** The last used comes last. */
const tables = new Map<number, Table>();
const post: (message: Reply | News) => void = postMessage.bind(self);

async function tableOf({ key, recipe, id }: Question): Promise<Table> {
  const table = tables.get(key) ?? (await openTable(recipe, id === undefined));
  if (table.id !== (id ?? table.id))
    throw new Error('The table has changed on the host. Reload the page to use the new one.');
  tables.delete(key);
  tables.set(key, table);
  for (const old of [...tables.keys()].slice(0, -MOST_OPEN)) tables.delete(old);
  return table;
}

async function reply(question: Question): Promise<Reply> {
  const { recipe, call, argument } = question;
  try {
    const source = { ...recipe, table: await tableOf(question), tell: post };
    return { result: await calls[call](source, argument as never) };
  } catch (error) {
    const fault = error instanceof TableError ? error.fault : undefined;
    return { message: (error as Error).message, fault };
  }
}

addEventListener('message', ({ data }: MessageEvent<Question | WebAssembly.Module>) => {
  if ('call' in data) void reply(data).then(post);
  else useModule(data);
});
