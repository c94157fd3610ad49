// A visitor to the built page in real Chromium, served as `npm run serve` serves it.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { preview, type PreviewServer } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

import { WEB } from './paths';

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path =
    process.env.CHROMIUM ??
    ['chromium', 'chromium-browser', 'google-chrome']
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find((candidate) => existsSync(candidate));
  if (!path) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
  return path;
}

export class Visitor {
  constructor(readonly page: Page) {}

  get fragment(): string {
    return new URL(this.page.url()).hash;
  }

  /** Waits until the page has read all it needs and the computer has replied. */
  async settle(): Promise<void> {
    await this.page.waitForSelector('main[aria-busy=false]');
  }

  text(id: string): Promise<string> {
    return this.page.innerText(`#${id}`);
  }

  cell(name: string) {
    return this.page.locator(`[data-cell=${name}]`);
  }

  /** The names of the cells in a state, such as `dot` or `X`. */
  cells(state: string): Promise<string[]> {
    return this.attributes(`.cell[data-state="${state}"]`, 'data-cell');
  }

  /** The names of the moves drawn as `.stroke`, or as a loop in `.winning`, `.shown` or `.picked`. */
  drawn(selector: string): Promise<string[]> {
    return this.attributes(
      `#board ${selector}[data-move], #board ${selector} > [data-move]`,
      'data-move',
    );
  }

  async press(name: string): Promise<void> {
    await this.page.getByRole('button', { name, exact: true }).click();
    await this.settle();
  }

  async centre(cell: string): Promise<{ x: number; y: number }> {
    const box = await this.cell(cell).boundingBox();
    if (!box) throw new Error(`${cell} is not on screen`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async click(...cells: string[]): Promise<void> {
    for (const cell of cells) {
      const { x, y } = await this.centre(cell);
      await this.page.mouse.click(x, y);
    }
    await this.settle();
  }

  async drag(from: string, to: string): Promise<void> {
    const [start, end] = [await this.centre(from), await this.centre(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up();
    await this.settle();
  }

  /** Plays a move such as `b1` or `b1-a2` by mouse. */
  play(move: string): Promise<void> {
    const [from, to] = move.split('-');
    return to ? this.drag(from, to) : this.click(from, from);
  }

  async drop(name: string, bytes: Uint8Array): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        const content = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
        transfer.items.add(new File([content], file.name));
        return transfer;
      },
      { name, base64: Buffer.from(bytes).toString('base64') },
    );
    await this.page.dispatchEvent('#board', 'dragover', { dataTransfer });
    expect(await this.page.isVisible('#drop')).toBe(true);
    await this.page.dispatchEvent('#board', 'drop', { dataTransfer });
    await this.settle();
  }

  /** Goes Back, Forward or to a fragment, and waits until the page has heard of it. */
  async go(where: -1 | 1 | string): Promise<void> {
    await this.page.evaluate(
      (to) =>
        new Promise((heard) => {
          addEventListener('hashchange', heard, { once: true });
          if (typeof to === 'number') history.go(to);
          else location.hash = to;
        }),
      where,
    );
    await this.settle();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  private attributes(selector: string, name: string): Promise<string[]> {
    return this.page
      .locator(selector)
      .evaluateAll((elements, key) => elements.map((item) => item.getAttribute(key) ?? ''), name);
  }
}

/** Starts a server and a browser for one test file, and returns the way to open the page. */
export function useBrowser() {
  let server: PreviewServer | undefined;
  let browser: Browser | undefined;
  beforeAll(async () => {
    // In a folder of the host, as on most static hosts.
    server = await preview({ root: WEB, base: '/some/folder/', preview: { port: 0 } });
    browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  return async (fragment = '', options: BrowserContextOptions = {}): Promise<Visitor> => {
    const url = server?.resolvedUrls?.local[0];
    if (!browser || !url) throw new Error('The browser or the server did not start.');
    const page = await browser.newPage({ viewport: { width: 1100, height: 900 }, ...options });
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.addInitScript(() => {
      let state = 12345;
      Math.random = () => (state = (state * 16807) % 2147483647) / 2147483647;
    });
    await page.goto(url + fragment);
    const visitor = new Visitor(page);
    await visitor.settle();
    return visitor;
  };
}
