// In Chromium: analysis and puzzles.
import { expect, test } from 'vitest';

import { tableBytes, tbprobeAnswers } from '../support/tables';
import { useBrowser } from '../support/visitor';

const visit = useBrowser();

test('the example board, set up by hand, has two winning moves', async () => {
  const visitor = await visit();
  await visitor.press('Analyse');
  await visitor.click('a1', 'b2', 'd3', 'b4', 'c4', 'd4', 'c1', 'c1');
  expect(visitor.fragment).toBe('#table=4x4&mode=analyse&position=0x17de');
  expect(await visitor.text('headline')).toBe('The player to move wins');
  expect(await visitor.drawn('.winning')).toEqual(['b1-a2', 'c1-c3']);

  const buttons = visitor.page.locator('#moves button');
  const lines = await buttons.allTextContents();
  expect(lines.slice(0, 2)).toEqual(['✓b1-a2 wins', '✓c1-c3 wins']);
  expect(lines.slice(2).filter((line) => line.endsWith(' loses'))).toHaveLength(33);

  await buttons.nth(1).hover();
  expect(await visitor.drawn('.shown')).toEqual(['c1-c3']);
  await buttons.nth(0).focus();
  expect(await visitor.drawn('.shown')).toEqual(['b1-a2']);
  await visitor.page.keyboard.press('Enter');
  await visitor.settle();
  expect(await visitor.text('headline')).toBe('The player to move loses');
  expect(await visitor.drawn('.winning')).toEqual([]);

  await visitor.press('Undo');
  await visitor.press('Play');
  expect(visitor.fragment).toBe('#table=4x4&position=0x17de');
});

test('a finger points at a move with one tap and plays it with the next', async () => {
  const visitor = await visit('#mode=analyse&position=0x17de', { hasTouch: true });
  const button = visitor.page.locator('#moves button').first();
  await button.tap();
  expect(await visitor.drawn('.shown')).toEqual(['b1-a2']);
  expect(await visitor.cells('dot')).toHaveLength(10);
  await button.tap();
  await visitor.settle();
  expect(await visitor.cells('dot')).toHaveLength(8);
});

test('marks are set up by tapping, through positions that no game reaches', async () => {
  const visitor = await visit('#table=tic-tac-toe&mode=analyse');
  expect(await visitor.text('headline')).toBe('X, to move, draws');
  await visitor.click('b2', 'b1');
  expect(await visitor.text('headline')).toBe('No game reaches this position');
  await visitor.press('Play');
  expect(await visitor.text('message')).toContain('cannot be played');
  await visitor.click('b1');
  expect(await visitor.text('headline')).toBe('X, to move, wins');
  expect(await visitor.page.locator('#moves button').first().textContent()).toContain('wins in 5');
});

test('a long list of moves comes in parts, and Clear empties the board', async () => {
  const visitor = await visit('#mode=analyse');
  await visitor.drop('nim.cdtb', tableBytes('nim'));
  await visitor.press('423 more moves');
  expect(await visitor.page.locator('#moves button').count()).toBe(1023);
  await visitor.press('Clear');
  expect(await visitor.cells('empty')).toHaveLength(10);
});

test('a puzzle refuses a wrong move and takes the one that wins', async () => {
  const visitor = await visit();
  await visitor.press('Puzzle');
  const puzzle = visitor.fragment;
  const position = new URLSearchParams(puzzle).get('position') ?? '';
  const [right, wrong] = tbprobeAnswers('4x4', [position])[0].moves;
  expect([right.outcome, wrong.outcome]).toEqual(['win', 'loss']);
  expect(await visitor.drawn('.winning')).toEqual([]);

  await visitor.play(wrong.move);
  expect(await visitor.text('headline')).toBe('Not that one');
  await visitor.press('Undo');
  await visitor.play(right.move);
  expect(await visitor.text('headline')).toBe('Solved!');
  await visitor.press('Next puzzle');
  expect(await visitor.text('headline')).toBe('Find the winning move');
  expect(visitor.fragment).not.toBe(puzzle);
});
