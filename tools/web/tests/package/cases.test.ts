// The files of cases that the C library passes too.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import {
  afterMove,
  Computer,
  type Difficulty,
  type GameOptions,
  IllegalMove,
  type Level,
  moveName,
  openingPosition,
  parseMove,
  parsePosition,
  Table,
} from 'crossdot';
import { expect, test } from 'vitest';

import { ROOT } from '../support/paths';

const cases = (name: string): unknown =>
  JSON.parse(readFileSync(join(ROOT, `tests/cases/${name}.json`), 'utf8'));

const tableOf = ({ game, board, normal, value }: GameOptions) =>
  Table.solving({ game, board, normal, value });

type Case<T> = GameOptions & T;

test.each(cases('pictures') as Case<{ text: string; position?: string; says?: string }>[])(
  'the picture $text',
  async ({ text, position, ...options }) => {
    const table = tableOf(options);
    const read = async () => {
      const { filled, x } = parsePosition(table.game, text);
      await table.moves({ filled, x });
      return table.game.family === 'dots' ? filled : x | ((filled ^ x) << 32n);
    };
    if (position) expect(await read()).toBe(BigInt(position));
    else await expect(read()).rejects.toThrow();
  },
);

test.each(
  cases('moves') as Case<{ position: string; text: string; name?: string; reason?: string }>[],
)('the move $text', ({ position, text, name, reason, ...options }) => {
  const { game } = tableOf(options);
  try {
    expect(moveName(game, parseMove(game, parsePosition(game, position), text))).toBe(name);
  } catch (error) {
    if (!(error instanceof IllegalMove)) throw error;
    expect(error.reason).toBe(reason);
  }
});

const { games, puzzles } = cases('levels') as {
  games: Case<{ level: Level; seed: number; moves: string }>[];
  puzzles: Case<{ difficulty?: Difficulty; seed: number; positions: string[] }>[];
};

test.each(games)('$level plays $game on $board', async ({ level, seed, moves, ...options }) => {
  const [table, computer] = [tableOf(options), new Computer(Number(level) || level, seed)];
  const names = [];
  let position = openingPosition(table.game);
  for (let move; (move = await computer.choose(table, position));) {
    names.push(moveName(table.game, move.mask));
    position = afterMove(table.game, position, move.mask);
  }
  expect(names.join(' ')).toBe(moves);
});

test.each(puzzles)('puzzles of seed $seed', async ({ difficulty, seed, positions, ...options }) => {
  const found = await tableOf(options).puzzles({ count: positions.length, difficulty, seed });
  expect(found.map(({ position }) => position.filled)).toEqual(positions.map(BigInt));
});
