// Whole tables against tbprobe, and the calls' answers to bad arguments.
import {
  afterMove,
  Computer,
  type Difficulty,
  legalMoves,
  parsePosition,
  positionText,
  Table,
} from 'crossdot';
import { expect, test } from 'vitest';

import { openTable, runTool, tableBytes, tablePath, tbprobeAnswers } from '../support/tables';

test.each(['4x4', 'v2-4x4-compact'])('all of %s', async (name) => {
  const table = await openTable(name);
  const masks = Array.from({ length: 2 ** 16 }, (_, mask) => BigInt(mask));
  const outcomes = [];
  for (const filled of masks) outcomes.push((await table.probe({ filled, x: 0n }))?.outcome);
  const input = masks.map((mask) => `0x${mask.toString(16)}\n`).join('');
  expect(outcomes).toEqual(runTool('tbprobe', ['--table', tablePath(name), '--batch'], input));
});

test('all of tic-tac-toe, and no value for what no game reaches', async () => {
  const table = await openTable('3x3-tic-tac-toe');
  const { game } = table;
  const reached = new Set(['.../.../...']);
  for (const text of reached) {
    const position = parsePosition(game, text);
    for (const move of legalMoves(game, position)) {
      reached.add(positionText(game, afterMove(game, position, move)));
    }
  }
  expect(reached.size).toBe(5478);
  const values = [];
  for (const text of reached) values.push(await table.probe(parsePosition(game, text)));
  const answers = tbprobeAnswers('3x3-tic-tac-toe', [...reached]);
  expect(values).toEqual(answers.map(({ outcome, distance }) => ({ outcome, distance })));

  const valued = new Set<string>();
  for (let filled = 0n; filled < 512n; filled++) {
    for (let x = 0n; x <= filled; x++) {
      if ((x & filled) === x && (await table.probe({ filled, x }))) {
        valued.add(positionText(game, { filled, x }));
      }
    }
  }
  expect([...valued].sort()).toEqual([...reached].sort());
});

test('bad arguments are refused', async () => {
  const table = await openTable('4x4');
  await expect(table.probe({ filled: 0x10000n, x: 0n })).rejects.toThrow(RangeError);
  await expect(table.moves({ filled: -1n, x: 0n })).rejects.toThrow(RangeError);
  await expect(table.puzzles({ count: 1, dots: 2.5, seed: 1 })).rejects.toThrow(
    '“dots” must be a whole number',
  );
  await expect(Table.open('4x4.cdtb' as never)).rejects.toThrow('an http or https URL');
  expect(() => new Computer('best' as never, 1)).toThrow('easy, medium, hard, perfect');
  for (const seed of [-1, 0.5, NaN, 2n ** 64n])
    expect(() => new Computer('easy', seed)).toThrow('A seed is');
});

test('a position may be a safe number, and a move on a crossed dot is refused', async () => {
  const table = await openTable('4x4');
  expect(await table.probe(0x17de)).toEqual(await table.probe({ filled: 0x17de }));
  await expect(table.probe(2 ** 53)).rejects.toThrow('“position” must be');
  expect(() => afterMove(table.game, 0x17de, 1n)).toThrow('a1 is already crossed out');
});

test('every option of a game with no table, and of puzzles, is obeyed', async () => {
  const stored = { grundy: await openTable('grundy'), pieces: await openTable('pieces') };
  const runs = { board: '5x4', directions: 'hv', minRun: 2, maxRun: 2, normal: true };
  const solved = Table.solving({ ...runs, value: 'grundy' });
  expect(await solved.moves(0xfffff)).toEqual(await stored.grundy.moves(0xfffff));
  expect(Table.solving({ board: '4x4', pieces: ['oo/o.'] }).game.masks).toEqual(
    stored.pieces.game.masks,
  );
  const puzzles = await (await openTable('distance')).puzzles({ count: 3, distance: 4, seed: 1 });
  expect(puzzles.map(({ solution }) => solution.distance)).toEqual([4, 4, 4]);
  await expect(solved.puzzles({ count: 1, distance: 4, seed: 1 })).rejects.toThrow('distances');
});

test('an ArrayBuffer opens, a sight grades a puzzle, and puzzles can be in one part', async () => {
  const table = await Table.open(tableBytes('4x4').buffer);
  const sights = async (difficulty: Difficulty) => {
    const puzzles = await table.puzzles({ count: 5, difficulty, seed: 1 });
    return Promise.all(puzzles.map(({ position }) => table.sight(position)));
  };
  expect(Math.max(...(await sights('easy')))).toBeLessThan(Math.min(...(await sights('hard'))));
  expect(await table.sight(1)).toBe(0);
  const wish = { count: 10 ** 9, dots: 3, seed: 1 };
  const [all, connected] = [
    await table.puzzles(wish),
    await table.puzzles({ ...wish, connected: true }),
  ];
  expect(connected.length).toBeLessThan(all.length);
});

test('a smaller board is answered from a larger table', async () => {
  const [smaller, own] = [(await openTable('5x5')).smaller('4x3'), await openTable('plain')];
  expect(await smaller.moves(0xfff)).toEqual(await own.moves(0xfff));
});
