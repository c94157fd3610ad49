// In a browser: the address, Back and Forward.
import { expect, test } from 'vitest';

import { useBrowser } from '../support/visitor';

const visit = useBrowser();
const UNDER_WAY = '#table=4x4&moves=a1-b2,d1';

test('the game survives reload, Back and Forward, and Back keeps the strength', async () => {
  const visitor = await visit();
  await visitor.play('a1-b2');
  const strokes = await visitor.drawn('.stroke');
  expect(await visitor.fragment()).toBe(`#table=4x4&moves=${strokes.join()}`);
  await visitor.reload();
  expect(await visitor.drawn('.stroke')).toEqual(strokes);

  await visitor.press('5×5');
  await visitor.press('Hard');
  expect(await visitor.cells('dot')).toHaveLength(25);
  await visitor.go(-1);
  expect(await visitor.drawn('.stroke')).toEqual(strokes);
  await visitor.go(-1);
  expect(await visitor.fragment()).toBe('#table=4x4&strength=hard');
  await visitor.go(1);
  expect(await visitor.drawn('.stroke')).toEqual(strokes);
  await visitor.go('#strength=easy');
  expect(await visitor.texts('[name=strength][aria-pressed=true]')).toEqual(['Easy']);
});

test('links are read as people type them, and end in a letter or digit', async () => {
  const visitor = await visit('#TABLE=4X4&moves=A2-B1,d1');
  expect(await visitor.drawn('.stroke')).toEqual(['b1-a2', 'd1']);
  await visitor.go('#mode=puzzle');
  expect(await visitor.text('headline')).toBe('Find the winning move');
  await visitor.go('#table=tic-tac-toe&position=X../.O./...');
  expect(await visitor.fragment()).toBe('#table=tic-tac-toe&position=X../.O./...&mode=play');
});

test('a bad address gives a message and stays to be mended, and so does the game', async () => {
  const visitor = await visit(UNDER_WAY);
  const before = await visitor.box('#board');
  for (const [fragment, message] of [
    ['#table=5x5&position=0xfffffffff', 'outside board'],
    ['#table=7x7', 'The tables here are 4x4, 5x5, 6x6, tic-tac-toe'],
    ['#table=index.html', 'not a Crossdot table'],
    ['#table=data:,text', 'http or https only'],
    ['#table=http://', 'not a web address'],
  ]) {
    await visitor.go(fragment);
    expect(await visitor.text('message')).toContain(message);
    expect(await visitor.drawn('.stroke')).toEqual(['a1-b2', 'd1']);
    expect(await visitor.fragment()).toBe(fragment);
    expect(await visitor.box('#board')).toEqual(before);
  }
  await visitor.press('Dismiss');
  expect(await visitor.text('message')).toBe('');
});

test('a first visit with a bad address gets a message, and no game in its place', async () => {
  const visitor = await visit('#moves=z9');
  expect(await visitor.text('message')).toContain('“z9”, is not legal');
  expect(await visitor.fragment()).toBe('#moves=z9');
  expect(await visitor.cells('dot')).toEqual([]);
  await visitor.press('4×4');
  await visitor.play('a1');
  expect(await visitor.drawn('.stroke.you')).toEqual(['a1']);
});
