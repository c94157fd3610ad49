// In a browser: levels that no table of their board holds, and the wait for them.
import { expect, test, vi } from 'vitest';

import { runTool } from '../support/tables';
import { useBrowser, type Visitor } from '../support/visitor';
import { PATIENCE } from '../support/webdriver';

const visit = useBrowser();

const SCATTERED = 'oo.o.oo/.oooo../oo.oo.o/..ooooo/o.oo.o./oo..o../oo.oo.o';
/** 35 dots, which are too many to solve, in a corner of 8×8. */
const SQUARE = ['.ooooo', ...Array<string>(5).fill('oooooo')];
const IN_A_CORNER = ['........', '........', ...SQUARE.map((row) => `..${row}`)].join('/');

const winners = async (visitor: Visitor) => (await visitor.texts('#moves .win b')).sort();

test('a pasted level of 31 dots is answered unasked, as tbprobe answers it', async () => {
  const [line] = runTool('tbprobe', ['--moves', '--json', SCATTERED]);
  const { moves } = JSON.parse(line) as { moves: { move: string; outcome: string }[] };
  const winning = moves.filter(({ outcome }) => outcome === 'win').map(({ move }) => move);
  const visitor = await visit('#mode=analyse');
  await visitor.paste(SCATTERED.replaceAll('/', '\n'));
  await visitor.press('Use this position');
  expect(await visitor.cells('dot')).toHaveLength(31);
  expect(await visitor.text('headline')).toBe('The player to move wins');
  expect(await winners(visitor)).toEqual(winning.sort());
  await visitor.press('Play from here');
  await visitor.press('Hint');
  expect(winning).toContain((await visitor.drawn('.shown'))[0]);
});

test('dots that fit into 6×6 are answered from its table, wherever they are drawn', async () => {
  const visitor = await visit(`#mode=analyse&position=${SQUARE.join('/')}`);
  const shifted = (await winners(visitor)).map((move) =>
    move.replace(/[a-f1-6]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 2)),
  );
  expect(shifted).not.toEqual([]);
  await visitor.go(`#mode=analyse&position=${IN_A_CORNER}`);
  expect(await visitor.text('title')).toContain('8×8');
  expect(await winners(visitor)).toEqual(shifted);
  expect(await visitor.count('#moves .unknown')).toBe(0);
});

test('a long solve shows progress, and Cancel or another position ends its Worker', async () => {
  const visitor = await visit();
  await visitor.driver.run(() => {
    const Original = Worker;
    // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called on its Worker.
    const { terminate } = Original.prototype;
    Original.prototype.terminate = function () {
      document.body.append(Object.assign(document.createElement('i'), { className: 'ended' }));
      terminate.call(this);
    };
  });
  const startSolving = async () => {
    await visitor.driver.run(() => (location.hash = '#board=8x8&mode=analyse'));
    const isUnderWay = () =>
      document.querySelector('progress:not([hidden])') !== null &&
      getComputedStyle(document.getElementById('cancel') as Element).visibility === 'visible';
    await vi.waitUntil(() => visitor.driver.run(isUnderWay), PATIENCE);
  };
  await startSolving();
  const before = await visitor.count('.ended');
  await visitor.press('Cancel');
  expect(await visitor.count('.ended')).toBe(before + 1);
  expect(await visitor.text('headline')).toBe('Not analysed');
  await startSolving();
  await visitor.go('#board=3x1&mode=analyse');
  expect(await visitor.count('.ended')).toBeGreaterThan(before + 1);
  expect(await winners(visitor)).toEqual(['a1-b1', 'b1-c1']);
});

test('a position that is out of reach gets no guess, but the command for tbprobe', async () => {
  const visitor = await visit('#game=tactix&board=7x7');
  await visitor.press('Hint');
  expect(await visitor.text('headline')).toBe('The best move is not known');
  const picture = Array<string>(7).fill('ooooooo').join('/');
  expect(await visitor.text('detail')).toContain(`tbprobe --game tactix ${picture}`);
  expect(await visitor.drawn('.shown')).toEqual([]);
});
