// In Chromium: games by mouse, keyboard and touch, the controls, and the address.
import { expect, test } from 'vitest';

import { tbprobeAnswers } from '../support/tables';
import { useBrowser, type Visitor } from '../support/visitor';

const visit = useBrowser();
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const columnOf = (cell: string) => cell.charCodeAt(0) - 'a'.charCodeAt(0);
const rowOf = (cell: string) => Number(cell.slice(1)) - 1;

/** tbprobe's moves for the 4×4 board on screen, best first. */
async function movesOnScreen(visitor: Visitor) {
  const dots = await visitor.cells('dot');
  const mask = dots.reduce((sum, cell) => sum + 2 ** (4 * rowOf(cell) + columnOf(cell)), 0);
  return tbprobeAnswers('4x4', [`0x${mask.toString(16)}`])[0].moves;
}

test('a whole game by mouse, won with the moves of tbprobe against the perfect computer', async () => {
  const visitor = await visit();
  expect(await visitor.cells('dot')).toHaveLength(16);
  await visitor.press('Perfect');
  const mine = [];
  while ((await visitor.text('headline')) === 'Your move') {
    const [{ move }] = await movesOnScreen(visitor);
    mine.push(move);
    await visitor.play(move);
    expect(await visitor.drawn('.stroke.you')).toEqual(mine);
  }
  expect(await visitor.text('headline')).toBe('You win!');
  expect(await visitor.drawn('.stroke.computer')).toHaveLength(mine.length);
  expect(await visitor.cells('crossed out')).toHaveLength(16);
});

test('a whole game by keyboard, lost to the perfect computer when it starts', async () => {
  const visitor = await visit('#strength=perfect');
  const { keyboard } = visitor.page;
  const tabTo = async (selector: string) => {
    for (let tabs = 0; (await visitor.page.locator(`${selector}:focus`).count()) === 0; tabs++) {
      expect(tabs).toBeLessThan(40);
      await keyboard.press('Tab');
    }
  };
  const tapByKeys = async (cell: string, key: string) => {
    await keyboard.press('Home');
    for (let row = 0; row < rowOf(cell); row++) await keyboard.press('ArrowDown');
    for (let column = 0; column < columnOf(cell); column++) await keyboard.press('ArrowRight');
    await keyboard.press(key);
  };
  await tabTo('[value=computer]');
  await keyboard.press('Enter');
  await visitor.settle();
  await tabTo('.cell');

  const [dot] = await visitor.cells('dot');
  await tapByKeys(dot, 'Enter');
  expect(await visitor.drawn('.picked')).toEqual([dot]);
  await keyboard.press('Escape');
  expect(await visitor.drawn('.picked')).toEqual([]);

  const mine = [];
  while ((await visitor.text('headline')) === 'Your move') {
    const { move } = (await movesOnScreen(visitor)).slice(-1)[0];
    const [from, to = from] = move.split('-');
    mine.push(move);
    await tapByKeys(from, 'Enter');
    await tapByKeys(to, 'Space');
    await visitor.settle();
    expect(await visitor.drawn('.stroke.you')).toEqual(mine);
  }
  expect(await visitor.text('headline')).toBe('The computer wins');
  expect(await visitor.cells('dot')).toEqual([]);
});

test('on a phone, taps and a swipe play, and nothing overflows', async () => {
  const visitor = await visit('#table=5x5', PHONE);
  const { page } = visitor;
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await visitor.cell('a1').tap();
  await visitor.cell('c3').tap();
  await visitor.settle();
  expect(await visitor.drawn('.stroke.you')).toEqual(['a1-c3']);

  await visitor.go(-1);
  const finger = await page.context().newCDPSession(page);
  for (const [type, cells] of [
    ['touchStart', ['e4']],
    ['touchMove', ['e3']],
    ['touchMove', ['e1']],
    ['touchEnd', []],
  ] as const) {
    const touchPoints = await Promise.all(cells.map((cell) => visitor.centre(cell)));
    await finger.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await page.waitForSelector('.stroke.computer');
  expect(await visitor.drawn('.stroke.you')).toEqual(['e1-e4']);
});

test('dark mode turns the colours round, and strokes differ in shape as well as colour', async () => {
  const looks = [];
  for (const colorScheme of ['light', 'dark'] as const) {
    const { page } = await visit('#moves=a1-d1,a2-d2', { colorScheme });
    const look = await page.evaluate(() => {
      const red = (colour: string) => parseInt(colour.slice('rgb('.length));
      const { color, backgroundColor } = getComputedStyle(document.body);
      const strokes = [...document.querySelectorAll<SVGPathElement>('.stroke path')];
      return {
        lightText: red(color) > red(backgroundColor),
        colours: new Set(strokes.map((stroke) => getComputedStyle(stroke).stroke)).size,
        wavy: strokes[1].getTotalLength() > 1.1 * strokes[0].getTotalLength(),
      };
    });
    looks.push(look);
  }
  expect(looks).toEqual([false, true].map((lightText) => ({ lightText, colours: 2, wavy: true })));
});

test('hint, undo and new game, and a move that is not allowed', async () => {
  const visitor = await visit();
  await visitor.drag('a1', 'b3');
  expect(await visitor.text('advice')).toContain('not on a line');
  expect(await visitor.cells('dot')).toHaveLength(16);

  await visitor.press('Hint');
  const [hint] = await visitor.drawn('.shown');
  expect(await movesOnScreen(visitor)).toContainEqual(
    expect.objectContaining({ move: hint, outcome: 'win' }),
  );
  expect(await visitor.text('headline')).toBe(`Try ${hint}`);

  await visitor.play(hint);
  const firstRound = await visitor.drawn('.stroke');
  await visitor.play((await visitor.cells('dot'))[0]);
  expect(await visitor.drawn('.stroke')).toHaveLength(4);
  await visitor.press('Undo');
  expect(await visitor.drawn('.stroke')).toEqual(firstRound);
  await visitor.press('New game');
  expect(await visitor.drawn('.stroke')).toEqual([]);
  expect(await visitor.cells('dot')).toHaveLength(16);
});

test('the game survives reload, Back and Forward', async () => {
  const visitor = await visit();
  await visitor.play('a1-b2');
  const strokes = await visitor.drawn('.stroke');
  expect(visitor.fragment).toBe(`#table=4x4&moves=${strokes.join()}`);
  await visitor.reload();
  expect(await visitor.drawn('.stroke')).toEqual(strokes);

  await visitor.press('5×5');
  expect(await visitor.cells('dot')).toHaveLength(25);
  await visitor.go(-1);
  expect(await visitor.drawn('.stroke')).toEqual(strokes);
  await visitor.go(-1);
  expect(await visitor.cells('dot')).toHaveLength(16);
  await visitor.go(1);
  expect(await visitor.drawn('.stroke')).toEqual(strokes);
});

test('tic-tac-toe is a click away, and following the hints draws', async () => {
  const visitor = await visit('#strength=perfect');
  await visitor.press('Tic-tac-toe');
  for (let turn = 1; turn <= 5; turn++) {
    await visitor.press('Hint');
    await visitor.click(...(await visitor.drawn('.shown')));
    expect(await visitor.cells('X')).toHaveLength(turn);
  }
  expect(await visitor.text('headline')).toBe('A draw');
});
