// In a browser: analysis and puzzles.
import { expect, test } from 'vitest';

import { tableBytes, tbprobeAnswers } from '../support/tables';
import { KEYS, useBrowser } from '../support/visitor';

const visit = useBrowser();

test('the example board, set up by hand, has two winning moves', async () => {
  const visitor = await visit();
  await visitor.press('Analyse');
  await visitor.click('a1', 'b2', 'd3', 'b4', 'c4', 'd4', 'c1', 'c1');
  expect(await visitor.fragment()).toBe('#table=4x4&mode=analyse&position=0x17de');
  expect(await visitor.text('headline')).toBe('The player to move wins');
  expect(await visitor.drawn('.winning')).toEqual(['b1-a2', 'c1-c3']);

  const lines = await visitor.texts('#moves button');
  expect(lines.slice(0, 2)).toEqual(['✓b1-a2 wins', '✓c1-c3 wins']);
  expect(lines.slice(2).filter((line) => line.endsWith(' loses'))).toHaveLength(33);

  await visitor.driver.run(() => document.querySelector<HTMLElement>('#moves button')?.focus());
  await visitor.type(KEYS.tab);
  expect(await visitor.drawn('.shown')).toEqual(['c1-c3']);
  await visitor.type(KEYS.enter);
  await visitor.settle();
  expect(await visitor.text('headline')).toBe('The player to move loses');
  expect(await visitor.drawn('.winning')).toEqual([]);

  await visitor.press('Undo');
  await visitor.press('Play from here');
  expect(await visitor.fragment()).toBe('#table=4x4&position=0x17de');
});

test('a line is a numbered list, and Undo takes back an edit and Clear', async () => {
  const visitor = await visit('#mode=analyse&moves=a1-b2,d1,a4-c4');
  await visitor.click('d4');
  await visitor.press('Clear');
  expect(await visitor.cells('dot')).toEqual([]);
  await visitor.press('Undo');
  expect(await visitor.cells('dot')).toHaveLength(9);
  await visitor.press('Undo');
  expect(await visitor.texts('#line li')).toEqual(['Start', '1. a1-b2', '2. d1', '3. a4-c4']);
  await visitor.press('1. a1-b2');
  expect(await visitor.cells('dot')).toHaveLength(14);
  await visitor.press('3. a4-c4');
  expect(await visitor.cells('dot')).toHaveLength(10);
});

test('marks are set up by tapping, through positions that no game reaches', async () => {
  const visitor = await visit('#table=tic-tac-toe&mode=analyse');
  expect(await visitor.text('headline')).toBe('X, to move, draws');
  await visitor.click('b2', 'b1');
  expect(await visitor.text('headline')).toBe('No game reaches this position');
  await visitor.press('Play from here');
  expect(await visitor.text('message')).toContain('cannot be played');
  await visitor.click('b1');
  expect(await visitor.text('headline')).toBe('X, to move, wins in 5');
  expect((await visitor.texts('#moves button'))[0]).toContain('wins in 5');
});

test('a long list of moves comes in parts', async () => {
  const visitor = await visit('#game=nim&board=10x1&mode=analyse');
  await visitor.press('423 more moves');
  expect(await visitor.count('#moves button')).toBe(1023);
});

test('a puzzle refuses a wrong move and takes the one that wins, which its link keeps secret', async () => {
  const visitor = await visit();
  await visitor.press('Puzzle');
  const puzzle = await visitor.fragment();
  const position = new URLSearchParams(puzzle).get('position') ?? '';
  const [right, wrong] = tbprobeAnswers('4x4', [position])[0].moves;
  expect([right.outcome, wrong.outcome]).toEqual(['win', 'loss']);
  expect(await visitor.drawn('.winning')).toEqual([]);

  await visitor.play(wrong.move);
  expect(await visitor.text('headline')).toBe('Not that one');
  await visitor.press('Undo');
  await visitor.play(right.move);
  expect(await visitor.text('headline')).toBe('Solved!');
  expect(await visitor.fragment()).toBe(puzzle);
  await visitor.press('Next puzzle');
  expect(await visitor.text('headline')).toBe('Find the winning move');
  expect(await visitor.fragment()).not.toBe(puzzle);
});

test('a puzzle and its move are kept through the other modes', async () => {
  const [{ move }] = tbprobeAnswers('4x4', ['0x30c1'])[0].moves;
  const visitor = await visit('#mode=puzzle&position=0x30c1');
  await visitor.play(move);
  await visitor.press('Analyse');
  expect(await visitor.texts('#line li')).toEqual(['Start', `1. ${move}`]);
  await visitor.press('Puzzle');
  expect(await visitor.text('headline')).toBe('Solved!');
  await visitor.press('Play');
  expect(await visitor.cells('dot')).toHaveLength(16);
});

test('a table with no puzzle opens from Puzzle mode, to be analysed', async () => {
  const visitor = await visit('#mode=puzzle&position=0x30c1');
  await visitor.drop('dot.cdtb', tableBytes('dot'));
  expect(await visitor.text('message')).toContain('no puzzle');
  expect(await visitor.cells('dot')).toEqual(['a1']);
  expect(await visitor.text('headline')).toBe('The player to move loses');
});
