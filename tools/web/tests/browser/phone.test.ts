// On a phone's screen, by touch. Only Chromium can be driven as one.
import { describe, expect, test, vi } from 'vitest';

import { tableBytes } from '../support/tables';
import { useBrowser } from '../support/visitor';
import { BROWSER, PATIENCE } from '../support/webdriver';

describe.runIf(BROWSER === 'chromium')('on a phone', () => {
  const visit = useBrowser();

  async function onPhone(fragment: string, width = 390, height = 720) {
    const visitor = await visit(fragment);
    await visitor.driver.emulate('setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor: 1,
      mobile: true,
    });
    await visitor.driver.emulate('setTouchEmulationEnabled', { enabled: true });
    visitor.pointerType = 'touch';
    return visitor;
  }

  test.each(['#table=4x4', '#table=6x6', '#table=tic-tac-toe'])(
    '%s has its goal, board and buttons on the first screen',
    async (fragment) => {
      const visitor = await onPhone(fragment);
      expect(await visitor.driver.run(() => document.documentElement.scrollWidth)).toBe(390);
      for (const selector of ['#goal', '#board', '#undo', '#restart']) {
        const { y, height } = await visitor.box(selector);
        expect(height).toBeGreaterThan(0);
        expect(y + height, selector).toBeLessThanOrEqual(720);
      }
    },
  );

  test.each([
    [375, 553],
    [320, 568],
    [667, 331],
  ])('at %i×%i, 6×6, the last message and Undo fit one screen', async (width, height) => {
    const visitor = await onPhone('#table=6x6&moves=a1,b1', width, height);
    const expectInSight = async (...selectors: string[]) => {
      expect(await visitor.driver.run(() => document.documentElement.scrollWidth)).toBe(width);
      for (const selector of ['#board', '#undo', ...selectors]) {
        const box = await visitor.box(selector);
        expect(box.height, selector).toBeGreaterThan(0);
        expect(box.y, selector).toBeGreaterThanOrEqual(0);
        expect(box.y + box.height, selector).toBeLessThanOrEqual(height);
      }
    };
    await expectInSight('#verdict', '#advice');
    await visitor.go('#moves=z9');
    await expectInSight('#message', '#dismiss');
    await visitor.go('#table=6x6&mode=analyse');
    await expectInSight('#verdict', '#moves button');
  });

  test('taps and a swipe play, and the board stays where it is', async () => {
    const visitor = await onPhone('#table=5x5');
    const before = await visitor.box('#board');
    await visitor.click('a1', 'c3');
    expect(await visitor.drawn('.stroke.you')).toEqual(['a1-c3']);
    await visitor.go(-1);
    await visitor.stroke(
      await visitor.centre('e4'),
      await visitor.centre('e3'),
      await visitor.centre('e1'),
    );
    await visitor.until('.stroke.computer');
    expect(await visitor.drawn('.stroke.you')).toEqual(['e1-e4']);
    await visitor.go('#moves=z9');
    await visitor.go('#table=5x5');
    expect(await visitor.box('#board')).toEqual(before);
  });

  test('a swipe that starts on no dot scrolls the page', async () => {
    const visitor = await onPhone('#moves=a4-d4,a1');
    await visitor.stroke(
      await visitor.centre('b4'),
      await visitor.centre('b3'),
      await visitor.centre('b1'),
    );
    await vi.waitUntil(() => visitor.driver.run(() => scrollY > 0), PATIENCE);
    expect(await visitor.drawn('.stroke')).toEqual(['a4-d4', 'a1']);
  });

  test('a finger points at a move with one tap and plays it with the next', async () => {
    const visitor = await onPhone('#mode=analyse&position=0x17de');
    await visitor.push('#moves button');
    await visitor.until('.shown .loop');
    expect(await visitor.cells('dot')).toHaveLength(10);
    await visitor.push('#moves button');
    await visitor.until('#line button');
    expect(await visitor.cells('dot')).toHaveLength(8);
  });

  test('a 28×1 board scrolls, with cells that a finger can hit', async () => {
    const visitor = await onPhone('');
    await visitor.drop('kayles.cdtb', tableBytes('kayles'));
    expect((await visitor.box('[data-cell=a1]')).width).toBeGreaterThan(32);
    expect(await visitor.driver.run(() => document.documentElement.scrollWidth)).toBe(390);
    await visitor.click('aa1', 'ab1');
    expect(await visitor.drawn('.stroke.you')).toEqual(['aa1-ab1']);
  });

  test('at 320 px, the result of an action is on the screen', async () => {
    const visitor = await onPhone(
      '#table=4x4&mode=analyse&moves=a1,b1,c1,d1,a2,b2,c2,d2',
      320,
      568,
    );
    const expectInSight = async (selector: string) => {
      const { x, y, width, height } = await visitor.box(selector);
      expect(height, selector).toBeGreaterThan(0);
      expect(Math.min(x, y, 320 - x - width, 568 - y - height), selector).toBeGreaterThan(-1);
    };
    await visitor.press('3. c1');
    await expectInSight('#verdict');
    await visitor.middle('#open');
    await visitor.drop('letter.cdtb', new TextEncoder().encode('Dear reader, this is a letter.'));
    await expectInSight('#message');
    await visitor.go('#table=7x7');
    await expectInSight('#message');
    const isCut = () => {
      const { scrollHeight, clientHeight } = document.getElementById('message-text') as Element;
      return scrollHeight > clientHeight + 1;
    };
    expect(await visitor.driver.run(isCut)).toBe(false);
    await visitor.go('#table=4x4');
    expect(await visitor.text('advice')).toContain('straight, unbroken run');
    await expectInSight('#advice');

    await visitor.press('Other game…');
    await expectInSight('#pick-start');
    await visitor.fill('pick-board', '8x8');
    await visitor.press('Start');
    await expectInSight('#board');
    expect(await visitor.text('wide')).toBe('');
    await visitor.pick('kayles', 'misere', '20x1');
    await visitor.until('#wide:not([hidden])');
    await expectInSight('#wide');
  });

  test('dark mode turns the colours round, and strokes differ in shape as well as colour', async () => {
    const { driver } = await onPhone('#moves=a1-d1,a2-d2');
    for (const value of ['light', 'dark']) {
      await driver.emulate('setEmulatedMedia', {
        features: [{ name: 'prefers-color-scheme', value }],
      });
      const look = await driver.run(() => {
        const red = (colour: string) => parseInt(colour.slice('rgb('.length));
        const { color, backgroundColor } = getComputedStyle(document.body);
        const strokes = [...document.querySelectorAll<SVGPathElement>('.stroke path:not(.link)')];
        return {
          lightText: red(color) > red(backgroundColor),
          colours: new Set(strokes.map((stroke) => getComputedStyle(stroke).stroke)).size,
          wavy: strokes[1].getTotalLength() > 1.1 * strokes[0].getTotalLength(),
        };
      });
      expect(look).toEqual({ lightText: value === 'dark', colours: 2, wavy: true });
    }
  });
});
