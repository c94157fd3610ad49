// In a browser: games by mouse and keyboard, and the controls.
import { expect, test } from 'vitest';

import { tbprobeAnswers } from '../support/tables';
import { KEYS, useBrowser, type Visitor } from '../support/visitor';

const visit = useBrowser();
const ONE_DOT_LEFT = '#table=4x4&moves=d1-a4,c4-d4,d3,c1-b2,a2,d2-c3,a3-b4,b1';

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
  expect(await visitor.text('advice')).toBe('');
  expect(await visitor.drawn('.stroke.computer')).toHaveLength(mine.length);
  expect(await visitor.cells('crossed out')).toHaveLength(16);
});

test('a whole game by keyboard, lost to the perfect computer when it starts', async () => {
  const visitor = await visit('#strength=perfect&first=computer');
  const tapByKeys = (cell: string, key: string) =>
    visitor.type(
      KEYS.home,
      ...Array<string>(rowOf(cell)).fill(KEYS.down),
      ...Array<string>(columnOf(cell)).fill(KEYS.right),
      key,
    );
  // The board is one stop, straight after the header's last button.
  await visitor.driver.run(() => document.getElementById('open')?.focus());
  await visitor.type(KEYS.tab);
  expect(await visitor.driver.run(() => document.activeElement?.getAttribute('data-cell'))).toBe(
    'a1',
  );

  const [dot] = await visitor.cells('dot');
  await tapByKeys(dot, KEYS.enter);
  expect(await visitor.drawn('.picked')).toEqual([dot]);
  await visitor.type(KEYS.escape);
  expect(await visitor.drawn('.picked')).toEqual([]);

  const mine = [];
  while ((await visitor.text('headline')) === 'Your move') {
    const { move } = (await movesOnScreen(visitor)).slice(-1)[0];
    const [from, to = from] = move.split('-');
    mine.push(move);
    await tapByKeys(from, KEYS.enter);
    await tapByKeys(to, KEYS.space);
    await visitor.settle();
    expect(await visitor.drawn('.stroke.you')).toEqual(mine);
  }
  expect(await visitor.text('headline')).toBe('The computer wins');
  await visitor.type(KEYS.tab);
  expect(await visitor.driver.run(() => document.activeElement?.textContent)).toBe('Play');
});

test('the last dot loses, and stays lost, through any change of mode', async () => {
  const visitor = await visit(ONE_DOT_LEFT);
  await visitor.press('Analyse');
  await visitor.press('Play');
  expect(await visitor.fragment()).toBe(ONE_DOT_LEFT);
  await visitor.play('a1');
  expect(await visitor.text('headline')).toBe('The computer wins');
  await visitor.press('Analyse');
  await visitor.press('Play');
  expect(await visitor.text('headline')).toBe('The computer wins');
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
  expect(await visitor.cells('dot')).toHaveLength(16);
  await visitor.press('Undo');
  expect(await visitor.drawn('.stroke')).toEqual([]);
  await visitor.go(-1);
  expect(await visitor.drawn('.stroke')).toEqual(firstRound);
});

test('a hint drops the dot that was tapped', async () => {
  const visitor = await visit('#table=5x5');
  await visitor.click('b5');
  await visitor.press('Hint');
  await visitor.click('b2');
  expect(await visitor.drawn('.picked')).toEqual(['b2']);
  expect(await visitor.drawn('.stroke')).toEqual([]);
});

test.each([0.3, 0.6])(
  'a stroke of %f cells to each side of a dot crosses it out',
  async (reach) => {
    const visitor = await visit();
    const [{ x, y }, next] = [await visitor.centre('b2'), await visitor.centre('c2')];
    await visitor.stroke(...[-reach, reach].map((side) => ({ x: x + side * (next.x - x), y })));
    expect(await visitor.drawn('.stroke.you')).toEqual(['b2']);
  },
);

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
