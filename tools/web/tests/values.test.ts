// The reader's values and moves are those of tbprobe, which shares no code with it.
import { expect, test } from 'vitest';

import { moveName, parsePosition, positionText } from '../src/game/notation';
import type { Position } from '../src/reader/locate';
import { afterMove, legalMoves, rankedMoves } from '../src/reader/moves';
import type { Table } from '../src/reader/table';
import { GENERATED } from './support/paths';
import { openTable, randomGame, seeded, tbprobe, tbprobeAnswers } from './support/tables';

const texts = (table: Table, positions: Position[]) =>
  positions.map((position) => positionText(table.description, position));

async function compareOutcomes(name: string, table: Table, positions: Position[]) {
  const outcomes = [];
  for (const position of positions) outcomes.push((await table.probe(position))?.outcome);
  expect(outcomes).toEqual(tbprobe(name, ['--batch'], `${texts(table, positions).join('\n')}\n`));
  return outcomes;
}

async function compareMoves(name: string, table: Table, positions: Position[]) {
  const answers = tbprobeAnswers(name, texts(table, positions));
  expect(answers).toHaveLength(positions.length);
  for (const [index, { outcome, distance, moves }] of answers.entries()) {
    const ranked = await rankedMoves(table, positions[index]);
    const named = ranked.map((move) => ({
      ...move,
      move: moveName(table.description, move.mask),
      mask: `0x${move.mask.toString(16)}`,
    }));
    const byMask = (list: { mask: string }[]) =>
      [...list].sort((a, b) => Number(a.mask) - Number(b.mask));
    expect(await table.probe(positions[index])).toEqual({ outcome, distance });
    expect(byMask(named)).toEqual(byMask(moves));
    expect(named.map((move) => move.outcome)).toEqual(moves.map((move) => move.outcome));
    expect(named[0]?.distance).toBe(moves[0]?.distance);
  }
}

test('all of 4x4', async () => {
  const all = Array.from({ length: 2 ** 16 }, (_, mask) => ({ filled: BigInt(mask), x: 0n }));
  const outcomes = await compareOutcomes('4x4', await openTable('4x4'), all);
  expect(outcomes.filter((outcome) => outcome === 'loss')).toHaveLength(7183);
});

test('all of tic-tac-toe, and no value for what no game reaches', async () => {
  const table = await openTable('3x3-tic-tac-toe');
  const { description } = table;
  const reached = new Set(['.../.../...']);
  for (const text of reached) {
    const position = parsePosition(description, text);
    for (const move of legalMoves(description, position)) {
      reached.add(positionText(description, afterMove(description, position, move)));
    }
  }
  expect(reached.size).toBe(5478);
  const positions = [...reached].map((text) => parsePosition(description, text));
  await compareMoves('3x3-tic-tac-toe', table, positions);

  const valued = new Set<string>();
  for (let filled = 0n; filled < 512n; filled++) {
    for (let x = 0n; x <= filled; x++) {
      if ((x & filled) === x && (await table.probe({ filled, x }))) {
        valued.add(positionText(description, { filled, x }));
      }
    }
  }
  expect([...valued].sort()).toEqual([...reached].sort());
});

test.each(['4x4', '5x5', ...Object.keys(GENERATED)])('samples of %s', async (name) => {
  const table = await openTable(name);
  const random = seeded(1);
  const games = Array.from({ length: 100 }, () => randomGame(table.description, random));
  await compareOutcomes(name, table, games.flat());
  await compareMoves(name, table, games.slice(0, 3).flat());
});

test('a position off the board is refused', async () => {
  const table = await openTable('4x4');
  await expect(table.probe({ filled: 0x10000n, x: 0n })).rejects.toThrow(RangeError);
});
