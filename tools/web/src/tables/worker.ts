// The Worker in which tables are read and games are solved, so that the page never freezes.
import { type Fault, type Table, TableError } from 'crossdot';

import { useModule } from '../../../../probe/js/src/library/module';
import { answer, type Argument, type Call, openTable, type Recipe } from './calls';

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
  number: number;
}

export type Reply = { number: number } & ({ result: unknown } | { message: string; fault?: Fault });

/** The last used comes last. */
const tables = new Map<number, Table>();
/** The number of the latest question about the game on screen. */
let latest = 0;

async function tableOf({ key, recipe, id }: Question): Promise<Table> {
  const table = tables.get(key) ?? (await openTable(recipe));
  if (table.id !== (id ?? table.id))
    throw new Error('The table has changed on the host. Reload the page to use the new one.');
  tables.delete(key);
  tables.set(key, table);
  for (const old of [...tables.keys()].slice(0, -MOST_OPEN)) tables.delete(old);
  return table;
}

async function reply(question: Question): Promise<Reply> {
  const { call, argument, number } = question;
  try {
    // Quick taps in Analyse ask faster than a large board is solved. Only the last one counts.
    if (call === 'study' && number !== latest) throw new Error('A later question replaced it.');
    return { number, result: await answer(await tableOf(question), call, argument) };
  } catch (error) {
    const fault = error instanceof TableError ? error.fault : undefined;
    return { number, message: (error as Error).message, fault };
  }
}

addEventListener('message', ({ data }: MessageEvent<Question | WebAssembly.Module>) => {
  if (!('call' in data)) {
    useModule(data);
    return;
  }
  if (data.call === 'study') latest = data.number;
  setTimeout(() => {
    void reply(data).then((message) => {
      postMessage(message);
    });
  });
});
