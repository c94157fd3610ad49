// The questions that the page asks of a table, and how a table answers them.
import { Computer, type Game, type GameOptions, type Level, type Position, Table } from 'crossdot';

import { findPuzzle } from './puzzle';

/** All that it takes to open a table, in a form that can be sent to a Worker. */
export type Recipe = { url: string } | { bytes: Uint8Array } | { blob: Blob } | GameOptions;

export function openTable(recipe: Recipe): Promise<Table> {
  if ('url' in recipe) return Table.open(new URL(recipe.url));
  if ('bytes' in recipe) return Table.open(recipe.bytes, { check: true });
  if ('blob' in recipe) return Table.open(recipe.blob);
  return Promise.resolve(recipe).then((options) => Table.solving(options));
}

const CALLS = {
  describe: ({ game, id }: Table) => Promise.resolve({ game, id }),
  probe: (table: Table, position: Position) => table.probe(position),
  moves: (table: Table, position: Position) => table.moves(position),
  bestMove: (table: Table, position: Position) => table.bestMove(position),
  choose: (
    table: Table,
    { level, seed, position }: { level: Level; seed: number; position: Position },
  ) => new Computer(level, seed).choose(table, position),
  puzzle: findPuzzle,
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
  ask<C extends Call>(call: C, argument: Argument<C>): Promise<Answer<C>>;
}
