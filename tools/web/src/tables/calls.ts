// The questions that the page asks of a table, and how a table answers them.
import { Computer, type Game, type GameOptions, type Level, type Position, Table } from 'crossdot';

import { findPuzzle } from './puzzle';
import { review } from './review';
import { ifKnown, study } from './study';

/** A file up to this size is checked whole before it is used, which takes under a second. */
export const LARGEST_CHECKED = 16 * 2 ** 20;

/** All that it takes to open a table, in a form that is cheap to send to a Worker. */
export type Recipe = { url: string; smaller?: string } | { blob: Blob } | GameOptions;

export async function openTable(recipe: Recipe): Promise<Table> {
  if ('url' in recipe) {
    const table = await Table.open(new URL(recipe.url));
    return recipe.smaller ? table.smaller(recipe.smaller) : table;
  }
  if (!('blob' in recipe)) return Table.solving(recipe);
  if (recipe.blob.size > LARGEST_CHECKED) return Table.open(recipe.blob);
  return Table.open(new Uint8Array(await recipe.blob.arrayBuffer()), { check: true });
}

const CALLS = {
  describe: ({ game, id, knownDots }: Table) => Promise.resolve({ game, id, knownDots }),
  /** The best move, or where that is not known, one that is not known to lose. */
  hint: async (table: Table, position: Position) =>
    (await ifKnown(table.bestMove(position))) ?? new Computer('perfect', 0).choose(table, position),
  choose: (
    table: Table,
    { level, seed, position }: { level: Level; seed: number; position: Position },
  ) => new Computer(level, seed).choose(table, position),
  puzzle: findPuzzle,
  review,
  study,
};

export type Call = keyof typeof CALLS;
export type Argument<C extends Call> = Parameters<(typeof CALLS)[C]>[1];
export type Answer<C extends Call> = Awaited<ReturnType<(typeof CALLS)[C]>>;

export function answer<C extends Call>(
  table: Table,
  call: C,
  argument: Argument<C>,
): Promise<Answer<C>> {
  const calls = CALLS as {
    [K in Call]: (table: Table, argument: Argument<K>) => Promise<Answer<K>>;
  };
  return calls[call](table, argument);
}

/** A table as the page sees it. */
export interface Oracle {
  game: Game;
  id: number;
  knownDots: number;
  ask<C extends Call>(call: C, argument: Argument<C>): Promise<Answer<C>>;
}
