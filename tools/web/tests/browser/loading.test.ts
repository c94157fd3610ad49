// In a browser: the first visit, from a host that holds the library back.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { expect, onTestFinished, test } from 'vitest';

import { FIRST_LOAD_BUDGET } from '../../bench/measure';
import { WEB } from '../support/paths';
import { useBrowser } from '../support/visitor';

const visit = useBrowser();
const TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
]);

test('the board is drawn before the library has loaded, and the load is within its budget', async () => {
  let [bytes, release] = [0, (): unknown => undefined];
  const released = new Promise<void>((resolve) => (release = resolve));
  const server = createServer(({ url = '' }, response) => {
    if (!/^\/(index\.html|assets\/[\w.-]+)$/.test(url)) {
      response.writeHead(404).end();
      return;
    }
    const body = readFileSync(join(WEB, 'dist', url));
    if (extname(url) !== '.cdtb') bytes += gzipSync(body).length;
    response.setHeader('Content-Type', TYPES.get(extname(url)) ?? 'application/octet-stream');
    void Promise.resolve(extname(url) === '.wasm' && released).then(() => response.end(body));
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const visitor = await visit();
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html#table=5x5`;
  await visitor.driver.send('POST', '/url', { url });
  await visitor.until('#board [data-cell=e5]');
  expect(await visitor.text('headline')).toBe('Opening the game…');
  release();
  await visitor.settle();
  expect(await visitor.cells('dot')).toHaveLength(25);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
});
