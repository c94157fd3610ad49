// In a browser: 6×6, games with no table, and pasted boards.
import { expect, test } from 'vitest';

import { tablePath, tbplayMoves } from '../support/tables';
import { useBrowser, type Visitor } from '../support/visitor';

const visit = useBrowser();

async function pick(visitor: Visitor, game: string, ending: string, board: string) {
  await visitor.press('Other game…');
  await visitor.fill('pick-game', game);
  await visitor.fill('pick-ending', ending);
  await visitor.fill('pick-board', board);
  await visitor.press('Start');
}

test('on 6×6 the hints and the perfect replies are the moves of tbplay', async () => {
  const game = tbplayMoves(['--table', tablePath('6x6-compact')], 'perfect', 0).slice(0, 6);
  const visitor = await visit('#strength=perfect');
  await visitor.press('6×6');
  for (const move of [game[0], game[2], game[4]]) {
    await visitor.press('Hint');
    expect(await visitor.drawn('.shown')).toEqual([move]);
    await visitor.play(move);
  }
  expect(await visitor.drawn('.stroke')).toEqual(game);
});

test('the picker starts any named game with no table, and its link opens it again', async () => {
  const visitor = await visit('#strength=perfect');
  await pick(visitor, 'cram', 'normal', '5x5');
  expect(await visitor.text('title')).toBe('Cram · 5×5');
  expect(await visitor.text('goal')).toBe('Whoever makes the last move wins.');
  expect(await visitor.text('advice')).not.toContain('one dot');
  const game = tbplayMoves(['--game', 'cram', '--normal', '--board', '5x5'], 'perfect', 0).slice(
    0,
    2,
  );
  await visitor.play(game[0]);
  expect(await visitor.fragment()).toBe(
    `#game=cram&board=5x5&play=normal&strength=perfect&moves=${game.join()}`,
  );
  await visitor.reload();
  expect(await visitor.drawn('.stroke')).toEqual(game);

  await pick(visitor, 'dawsons-kayles', 'misere', 'tri6');
  expect(await visitor.text('title')).toBe('Dawson’s Kayles · triangle of 6 rows');
  await pick(visitor, 'tactix', 'misere', '6x5');
  expect(await visitor.text('message')).toContain('30 dots, and at most 25');
  expect(await visitor.cells('dot')).toHaveLength(21);
});

test('a picture is pasted, typed into the picker, or given in the address', async () => {
  const visitor = await visit('#mode=analyse');
  await visitor.paste('. o o o\r\no . o o\r\no o o .\r\no . . .\r\n');
  expect(await visitor.fragment()).toBe('#table=4x4&mode=analyse&position=0x17de');
  await visitor.paste('o.o\n?oo');
  expect(await visitor.text('message')).toContain('Row 2 has “?”');
  await visitor.paste('1000000001\n0000000000\n0000110000');
  expect(await visitor.cells('dot')).toEqual(['a1', 'j1', 'e3', 'f3']);
  await visitor.reload();
  expect(await visitor.cells('dot')).toEqual(['a1', 'j1', 'e3', 'f3']);

  await pick(visitor, 'nim', 'normal', 'o..\noo.\nooo');
  expect(await visitor.text('headline')).toBe('The player to move loses');
  await visitor.go('#mode=analyse&position=0111/1011/1110/1000');
  expect(await visitor.drawn('.winning')).toEqual(['b1-a2', 'c1-c3']);
});
