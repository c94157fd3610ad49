// In a browser: 6×6, games with no table, and pasted boards.
import { expect, test } from 'vitest';

import { tbprobeAnswers } from '../support/tables';
import { useBrowser } from '../support/visitor';

const visit = useBrowser();

test('on 6×6 each hint wins, as tbprobe says, and each reply is drawn', async () => {
  const visitor = await visit('#strength=perfect&table=6x6&position=0xffffffffe');
  await visitor.press('Hint');
  const [hint] = await visitor.drawn('.shown');
  const [{ moves }] = tbprobeAnswers('6x6-compact', ['0xffffffffe']);
  expect(moves).toContainEqual(expect.objectContaining({ move: hint, outcome: 'win' }));
  await visitor.play(hint);
  expect(await visitor.drawn('.stroke')).toHaveLength(2);
});

test('the picker starts any named game with no table, and its link opens it again', async () => {
  const visitor = await visit('#strength=perfect');
  await visitor.pick('cram', 'normal', '5x5');
  expect(await visitor.text('title')).toBe('Cram · 5×5');
  expect(await visitor.text('goal')).toBe('Whoever makes the last move wins.');
  expect(await visitor.text('advice')).not.toContain('one dot');
  await visitor.play('a1-b1');
  const game = await visitor.drawn('.stroke');
  expect(await visitor.fragment()).toBe(
    `#game=cram&board=5x5&play=normal&strength=perfect&moves=${game.join()}`,
  );
  await visitor.reload();
  expect(await visitor.drawn('.stroke')).toEqual(game);

  await visitor.pick('dawsons-kayles', 'misere', 'tri6');
  expect(await visitor.text('title')).toBe('Dawson’s Kayles · triangle of 6 rows');
  await visitor.pick('tactix', 'misere', '9x8');
  expect(await visitor.text('pick-error')).toContain('64');
  expect(await visitor.cells('dot')).toHaveLength(21);
});

test('a picture is pasted, typed into the picker, or given in the address', async () => {
  const visitor = await visit('#mode=analyse');
  await visitor.paste('. o o o\r\no . o o\r\no o o .\r\no . . .\r\n');
  expect(await visitor.count('#entry-board [data-state=dot]')).toBe(10);
  expect(await visitor.cells('dot')).toHaveLength(16);
  await visitor.press('Use this position');
  expect(await visitor.fragment()).toBe('#table=4x4&mode=analyse&position=0x17de');
  await visitor.paste('o.o\n?oo');
  expect(await visitor.text('entry-error')).toContain('“?”');
  await visitor.fill('entry-text', '1000000001\n0000000000\n0000110000');
  await visitor.settle();
  await visitor.press('Use this position');
  expect(await visitor.cells('dot')).toEqual(['a1', 'j1', 'e3', 'f3']);
  await visitor.reload();
  expect(await visitor.cells('dot')).toEqual(['a1', 'j1', 'e3', 'f3']);

  await visitor.pick('nim', 'normal', 'o..\noo.\nooo');
  expect(await visitor.text('headline')).toBe('The player to move loses');
  await visitor.go('#mode=analyse&position=0111/1011/1110/1000');
  expect(await visitor.drawn('.winning')).toEqual(['b1-a2', 'c1-c3']);
});
