// The Worker in which tables are read and games are solved, so that the page never freezes.
import { type Fault, type Table, TableError } from 'crossdot';

import { answer, type Argument, type Call, openTable, type Recipe } from './calls';

export interface Question {
  /** Left out if the question before was about the same table. */
  recipe?: Recipe;
  /** That of the table when it was first opened. */
  id?: number;
  call: Call;
  argument: Argument<Call>;
  number: number;
}

export type Reply = { number: number } & ({ result: unknown } | { message: string; fault?: Fault });

let current: Promise<Table>;

async function reply({ recipe, id, call, argument, number }: Question): Promise<Reply> {
  try {
    if (recipe) current = openTable(recipe);
    const table = await current;
    if (table.id !== (id ?? table.id)) {
      throw new Error('The table has changed on the host. Reload the page to use the new one.');
    }
    return { number, result: await answer(table, call, argument) };
  } catch (error) {
    const fault = error instanceof TableError ? error.fault : undefined;
    return { number, message: (error as Error).message, fault };
  }
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  void reply(data).then((message) => {
    postMessage(message);
  });
});
