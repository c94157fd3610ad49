// In a browser: games that must not be lost, a large board, and the look back over a game.
import { expect, test } from 'vitest';

import { tableBytes } from '../support/tables';
import { useBrowser } from '../support/visitor';

const visit = useBrowser();

test('a board with holes keeps them in a new game, and the picker opens on it', async () => {
  const visitor = await visit('#first=computer');
  await visitor.pick('cram', 'normal', 'ooooo/o.o.o/ooooo/oo.oo');
  await visitor.press('New game');
  expect(await visitor.count('#board .cell')).toBe(17);
  expect(await visitor.texts('[name=first][aria-pressed=true]')).toEqual(['Computer']);
  await visitor.press('Other game…');
  expect(await visitor.value('pick-game')).toBe('cram');
  expect(await visitor.value('pick-board')).toBe('ooooo\no.o.o\nooooo\noo.oo');
  await visitor.fill('pick-board', 'tri6');
  await visitor.fill('pick-game', 'triangular-nim');
  expect(await visitor.value('pick-board')).toBe('tri6');
});

test('a board is drawn by taps, and shared by its address', async () => {
  const visitor = await visit();
  await visitor.press('Other game…');
  for (const place of ['b2', 'e1']) await visitor.push(`[data-place=${place}]`);
  await visitor.press('Start');
  await visitor.until('[data-cell=e1]');
  expect(await visitor.fragment()).toContain('board=ooooo/o.oo./oooo./oooo.');
  await visitor.reload();
  expect(await visitor.cells('dot')).toHaveLength(16);
});

test('each mode keeps its game, through a reload too', async () => {
  const visitor = await visit('#table=4x4&moves=a1-b2,d1');
  await visitor.press('Puzzle');
  await visitor.press('Hard');
  await visitor.press('Next puzzle');
  expect(await visitor.text('detail')).toContain('This puzzle is hard.');
  const puzzle = await visitor.fragment();
  await visitor.reload();
  await visitor.press('Play');
  expect(await visitor.drawn('.stroke')).toEqual(['a1-b2', 'd1']);
  await visitor.press('Puzzle');
  expect(await visitor.fragment()).toBe(puzzle);
});

test('a double click in the list makes one move', async () => {
  const visitor = await visit('#mode=analyse');
  const { x, y } = await visitor.middle('#moves button');
  const click = [
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  await visitor.driver.act({ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' } }, [
    { type: 'pointerMove', duration: 0, x: Math.round(x), y: Math.round(y) },
    ...click,
    { type: 'pause', duration: 150 },
    ...click,
  ]);
  await visitor.settle();
  expect(await visitor.texts('#line li')).toHaveLength(2);
});

test('a drag may end past the last dot', async () => {
  const visitor = await visit();
  const [from, next, last] = [
    await visitor.centre('a2'),
    await visitor.centre('b2'),
    await visitor.centre('d2'),
  ];
  await visitor.stroke(from, { x: last.x + 0.9 * (next.x - from.x), y: last.y });
  expect(await visitor.drawn('.stroke.you')).toEqual(['a2-d2']);
});

test('a game of pieces shows them', async () => {
  const visitor = await visit();
  await visitor.drop('pieces.cdtb', tableBytes('pieces'));
  expect(await visitor.attributes('#pieces svg', 'aria-label')).toEqual(['a1+b1+a2']);
});

test('after a game, the page says who crossed the last dot and where it turned', async () => {
  const visitor = await visit('#table=4x4&position=0x7&moves=a1,b1,c1');
  expect(await visitor.text('detail')).toBe('You crossed out the last dot, with c1.');
  expect(await visitor.text('review-text')).toBe(
    'Your a1, move 1, gave a win away. a1-b1 would have kept it.',
  );
  await visitor.press('Show that position');
  expect(await visitor.drawn('.winning')).toEqual(['a1-b1', 'b1-c1']);
  expect(await visitor.texts('#line li')).toHaveLength(4);
});

test('a whole game on 8×8, in which the page answers while the computer thinks', async () => {
  const visitor = await visit('#game=crossing-dot&board=8x8&strength=perfect');
  do {
    const at = await visitor.centre((await visitor.cells('dot'))[0]);
    await visitor.stroke(at);
    await visitor.stroke(at);
    expect(await visitor.count('.stroke.you')).toBeGreaterThan(0);
    await visitor.settle();
  } while ((await visitor.text('headline')) === 'Your move');
  expect(await visitor.cells('crossed out')).toHaveLength(64);
  expect(await visitor.text('review-text')).toMatch(/gave a win away/);
});
