// A visitor to the built page in a real browser, served as `npm run serve` serves it.
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';

import type { Point } from '../../src/page/geometry';
import { type Driver, PATIENCE, startBrowser } from './webdriver';

export const KEYS = {
  tab: '\uE004',
  enter: '\uE007',
  escape: '\uE00C',
  space: ' ',
  home: '\uE011',
  right: '\uE014',
  down: '\uE015',
};

interface Box extends Point {
  width: number;
  height: number;
}

export class Visitor {
  /** Set it to `touch` for a finger. */
  pointerType = 'mouse';

  constructor(readonly driver: Driver) {}

  fragment(): Promise<string> {
    return this.driver.run(() => location.hash);
  }

  async until(selector: string): Promise<void> {
    await vi.waitUntil(() => this.count(selector), PATIENCE);
  }

  /** Waits until the page has read all it needs and the computer has replied. */
  settle(): Promise<void> {
    return this.until('body:not(:has([aria-busy=true]))');
  }

  count(selector: string): Promise<number> {
    return this.driver.run((css) => document.querySelectorAll(css).length, selector);
  }

  /** Of the elements that are displayed. */
  texts(selector: string): Promise<string[]> {
    return this.driver.run(
      (css) =>
        [...document.querySelectorAll(css)]
          .filter((item) => item.getClientRects().length > 0)
          .map((item) => item.textContent),
      selector,
    );
  }

  async text(id: string): Promise<string> {
    return (await this.texts(`#${id}`)).join();
  }

  /** The names of the cells in a state, such as `dot` or `X`. */
  cells(state: string): Promise<string[]> {
    return this.attributes(`#board .cell[data-state="${state}"]`, 'data-cell');
  }

  /** The names of the moves drawn as `.stroke`, or as a loop in `.winning`, `.shown` or `.picked`. */
  drawn(selector: string): Promise<string[]> {
    return this.attributes(
      `#board ${selector}[data-move], #board ${selector} > [data-move]`,
      'data-move',
    );
  }

  box(selector: string): Promise<Box> {
    return this.driver.run(
      (css) => document.querySelector(css)?.getBoundingClientRect().toJSON() as Box,
      selector,
    );
  }

  /** Scrolls to the element if need be. */
  async middle(selector: string): Promise<Point> {
    await this.driver.run(
      (css) => document.querySelector(css)?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
      selector,
    );
    const { x, y, width, height } = await this.box(selector);
    return { x: x + width / 2, y: y + height / 2 };
  }

  centre(cell: string): Promise<Point> {
    return this.middle(`#board [data-cell=${cell}] .reach`);
  }

  /** Goes down at the first point and up at the last, and does not wait for the page. */
  stroke(...points: Point[]): Promise<void> {
    const [first, ...rest] = points.map(({ x, y }) => ({
      type: 'pointerMove',
      duration: 0,
      x: Math.round(x),
      y: Math.round(y),
    }));
    const { pointerType } = this;
    return this.driver.act({ type: 'pointer', id: pointerType, parameters: { pointerType } }, [
      first,
      { type: 'pointerDown', button: 0 },
      ...rest,
      { type: 'pointerUp', button: 0 },
    ]);
  }

  async push(selector: string): Promise<void> {
    await this.stroke(await this.middle(selector));
    await this.settle();
  }

  /** Presses the displayed button with that text. */
  async press(name: string): Promise<void> {
    const found = await this.driver.run((text) => {
      const scope = document.querySelector('dialog[open]') ?? document.body;
      for (const button of document.querySelectorAll('button'))
        button.toggleAttribute(
          'data-next',
          scope.contains(button) &&
            button.textContent === text &&
            button.getClientRects().length > 0,
        );
      return document.querySelectorAll('[data-next]').length;
    }, name);
    expect(found, `buttons named ${name}`).toBe(1);
    await this.push('[data-next]');
  }

  async click(...cells: string[]): Promise<void> {
    for (const cell of cells) await this.stroke(await this.centre(cell));
    await this.settle();
  }

  async drag(from: string, to: string): Promise<void> {
    await this.stroke(await this.centre(from), await this.centre(to));
    await this.settle();
  }

  /** Plays a move such as `b1` or `b1-a2`. */
  play(move: string): Promise<void> {
    const [from, to] = move.split('-');
    return to ? this.drag(from, to) : this.click(from, from);
  }

  type(...keys: string[]): Promise<void> {
    const strokes = keys.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    return this.driver.act({ type: 'key', id: 'keyboard' }, strokes);
  }

  async fill(id: string, text: string): Promise<void> {
    await this.driver.run(
      (name, value) => {
        const field = document.getElementById(name) as HTMLInputElement;
        field.value = value;
        for (const type of ['input', 'change']) field.dispatchEvent(new Event(type));
      },
      id,
      text,
    );
  }

  value(id: string): Promise<string> {
    return this.driver.run((name) => (document.getElementById(name) as HTMLInputElement).value, id);
  }

  async pick(game: string, ending: string, board: string): Promise<void> {
    await this.press('Other game…');
    await this.fill('pick-game', game);
    await this.fill('pick-ending', ending);
    await this.fill('pick-board', board);
    await this.press('Start');
  }

  /** The page then shows what it has read. */
  async paste(text: string): Promise<void> {
    await this.driver.run((pasted) => {
      const clipboardData = { getData: () => pasted };
      document.body.dispatchEvent(
        Object.assign(new Event('paste', { bubbles: true }), { clipboardData }),
      );
    }, text);
    await this.settle();
  }

  async drop(name: string, bytes: Uint8Array): Promise<void> {
    const invited = await this.driver.run(
      (file, base64) => {
        const content = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        const dataTransfer = { types: ['Files'], files: [new File([content], file)] };
        const send = (type: string) =>
          dispatchEvent(Object.assign(new Event(type), { dataTransfer }));
        send('dragover');
        const shown = !document.getElementById('drop')?.hidden;
        send('drop');
        return shown;
      },
      name,
      Buffer.from(bytes).toString('base64'),
    );
    expect(invited).toBe(true);
    await this.settle();
  }

  /** Gives a file as the browser's own dialog would. */
  async choose(path: string): Promise<void> {
    const input = await this.driver.send<Record<string, string>>('POST', '/element', {
      using: 'css selector',
      value: '#file',
    });
    await this.driver.send('POST', `/element/${Object.values(input)[0]}/value`, { text: path });
  }

  /** Goes Back, Forward or to a fragment, and waits until the page has heard of it. */
  async go(where: -1 | 1 | string): Promise<void> {
    await this.driver.run((to) => {
      document.body.dataset.heard = 'no';
      addEventListener('hashchange', () => (document.body.dataset.heard = 'yes'), { once: true });
      if (typeof to === 'number') history.go(to);
      else location.hash = to;
    }, where);
    await this.until('[data-heard=yes]');
    await this.settle();
  }

  async reload(): Promise<void> {
    await this.driver.send('POST', '/refresh', {});
    await this.arrive();
  }

  /** Seeds the page's choices, and notes any error that it does not handle. */
  async arrive(): Promise<void> {
    await this.driver.run(() => {
      let state = 12345;
      Math.random = () => (state = (state * 16807) % 2147483647) / 2147483647;
      addEventListener('error', ({ message }) => (document.body.dataset.error = message));
      addEventListener(
        'unhandledrejection',
        ({ reason }) => (document.body.dataset.error = String(reason)),
      );
    });
    await this.settle();
  }

  attributes(selector: string, name: string): Promise<string[]> {
    return this.driver.run(
      (css, key) => [...document.querySelectorAll(css)].map((item) => item.getAttribute(key) ?? ''),
      selector,
      name,
    );
  }
}

/** A browser for one test file. Returns the way to open the page, in a new window for each visit. */
export function useBrowser() {
  let browser: Awaited<ReturnType<typeof startBrowser>>;
  let home: string;
  beforeAll(async () => {
    browser = await startBrowser();
    home = await browser.driver.send('GET', '/window');
  });
  afterAll(() => browser.stop());

  return async (fragment = ''): Promise<Visitor> => {
    const { driver, url } = browser;
    const tab = await driver.send<{ handle: string }>('POST', '/window/new', { type: 'window' });
    await driver.send('POST', '/window', { handle: tab.handle });
    await driver.send('POST', '/window/rect', { width: 1100, height: 1000 });
    const visitor = new Visitor(driver);
    onTestFinished(async () => {
      const errors = await visitor.attributes('[data-error]', 'data-error');
      await driver.send('DELETE', '/window');
      await driver.send('POST', '/window', { handle: home });
      expect(errors).toEqual([]);
    });
    await driver.send('POST', '/url', { url: url + fragment });
    await visitor.arrive();
    return visitor;
  };
}
