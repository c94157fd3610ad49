// In a browser: what is pasted is read as tbprobe reads it.
import { expect, test } from 'vitest';

import { useBrowser } from '../support/visitor';

const visit = useBrowser();
const EXAMPLE = '#table=4x4&mode=analyse&position=0x17de';

test('grids, sheets, sentences and chats give the board that they show', async () => {
  const visitor = await visit('#mode=analyse');
  const isReaderLoaded = () =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('drawing'));
  expect(await visitor.driver.run(isReaderLoaded)).toBe(false);
  for (const [text, title, state, cells] of [
    ['  |   |  \n--+---+--\n  | X |  \n--+---+--\n  |   |  ', 'Tic-tac-toe · 3×3', 'X', 'b2'],
    [',,,\no,o,,\n,o,o,o', 'Crossing-dot · 4×3', 'dot', 'a2,b2,b3,c3,d3'],
    ['\t\t\no\to\t\n\to\to', 'Crossing-dot · 3×3', 'dot', 'a2,b2,b3,c3'],
    [',0,1\n0,1,1\n1,0,1', 'Crossing-dot · 2×2', 'dot', 'a1,b1,b2'],
    ['Who wins o.o/ooo? I am stuck.', 'Crossing-dot · 3×2', 'dot', 'a1,c1,a2,b2,c2'],
    ['> 12:03\n> o\u200d.\n> oo', 'Crossing-dot · 2×2', 'dot', 'a1,a2,b2'],
  ]) {
    await visitor.paste(text);
    await visitor.press('Use this position');
    expect(await visitor.text('title'), text).toBe(title);
    expect((await visitor.cells(state)).join(), text).toBe(cells);
  }
  expect(await visitor.driver.run(isReaderLoaded)).toBe(true);
});

test('a row with words after it is refused, and so is an image', async () => {
  const visitor = await visit(EXAMPLE);
  const pasteImage = () => {
    const clipboardData = { getData: () => '', types: ['Files'] };
    const event = Object.assign(new Event('paste', { bubbles: true }), { clipboardData });
    document.body.dispatchEvent(event);
  };
  await visitor.driver.run(pasteImage);
  expect(await visitor.text('message')).toContain('Paste the board as text');
  await visitor.paste('xooo\noxoo\nooox\noxxx, your move');
  expect(await visitor.text('entry-error')).toContain('Line 4');
  await visitor.press('Use this position');
  expect(await visitor.fragment()).toBe(EXAMPLE);
  await visitor.driver.run(pasteImage);
  expect(await visitor.text('entry-error')).toContain('Paste the board as text');
});

test('a puzzle’s link that is pasted in Analyse keeps its answer secret', async () => {
  const visitor = await visit(EXAMPLE);
  await visitor.paste('Try this: https://example.org/#table=4x4&mode=puzzle&position=0x30c1');
  await visitor.press('Use this position');
  expect(await visitor.text('headline')).toBe('Find the winning move');
  expect(await visitor.drawn('.winning')).toEqual([]);
});
