// In Chromium: tables from files and hosts, good and bad.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { expect, inject, onTestFinished, test } from 'vitest';

import { LARGEST_DOWNLOAD } from '../../src/reader/http_source';
import { Host } from '../support/host';
import { flipped, rewritten, tableBytes, tablePath } from '../support/tables';
import { useBrowser, type Visitor } from '../support/visitor';

const visit = useBrowser();
const UNDER_WAY = '#table=4x4&moves=a1-b2,d1';

async function expectGameStays(visitor: Visitor, message: string): Promise<void> {
  expect(await visitor.page.isVisible('#message')).toBe(true);
  expect(await visitor.text('message')).toContain(message);
  expect(await visitor.drawn('.stroke')).toEqual(['a1-b2', 'd1']);
}

async function startHost(table: string): Promise<Host> {
  const host = await new Host(tablePath(table)).start();
  onTestFinished(() => {
    host.stop();
  });
  return host;
}

test('a dropped triangle table is drawn as a triangle, plays, and survives a reload', async () => {
  const visitor = await visit();
  await visitor.drop('tri5.cdtb', tableBytes('tri5'));
  expect(await visitor.cells('dot')).toHaveLength(15);
  const [top, left, right] = await Promise.all(['a1', 'a5', 'e5'].map((c) => visitor.centre(c)));
  expect(top.x).toBeCloseTo((left.x + right.x) / 2, 1);
  expect(Math.hypot(top.x - left.x, top.y - left.y)).toBeCloseTo(right.x - left.x, 1);

  await visitor.play('a3-c5');
  await visitor.reload();
  expect(await visitor.drawn('.stroke.you')).toEqual(['a3-c5']);
});

test('a shape has no cell in its hole, and a hole ends a run', async () => {
  const visitor = await visit();
  await visitor.drop('ring.cdtb', tableBytes('ring'));
  expect(await visitor.cells('dot')).toHaveLength(14);
  expect(await visitor.cell('c2').count()).toBe(0);
  await visitor.drag('a2', 'e2');
  expect(await visitor.text('advice')).toContain('cannot cross a gap');
});

test('with gaps, a move is tapped dot by dot', async () => {
  const visitor = await visit();
  await visitor.drop('juvavum.cdtb', tableBytes('juvavum'));
  await visitor.click('a1', 'd1', 'c1', 'c1');
  expect(await visitor.drawn('.stroke.you')).toEqual(['a1+c1+d1']);
});

test('a large file opens from the button, and is asked for again after a reload', async () => {
  const visitor = await visit();
  const choose = async () => {
    const chooser = visitor.page.waitForEvent('filechooser');
    await visitor.press('Open a table…');
    await (await chooser).setFiles(tablePath('wide'));
    await visitor.page.waitForSelector('[data-cell=g4]');
    await visitor.settle();
  };
  await choose();
  await visitor.play('a1-g1');
  await visitor.reload();
  expect(await visitor.text('message')).toContain('Drop that file');
  await choose();
  expect(await visitor.drawn('.stroke.you')).toEqual(['a1-g1']);
});

test('a damaged, foreign or too-new file gives a message, and the game stays', async () => {
  const visitor = await visit(UNDER_WAY);
  const bytes = tableBytes('5x5');
  for (const [file, message] of [
    [flipped(bytes, bytes.length >> 1), 'damaged'],
    [new TextEncoder().encode('Dear reader, this is a letter.'), 'not a Crossdot table'],
    [bytes.subarray(0, 100_000), 'cut short'],
    [rewritten(bytes, 0, 8, 2), 'too new'],
  ] as const) {
    await visitor.drop('bad.cdtb', file);
    await expectGameStays(visitor, message);
    expect(visitor.fragment).toBe(UNDER_WAY);
  }
  await visitor.play('a4');
  expect(await visitor.drawn('.stroke.you')).toEqual(['a1-b2', 'a4']);
  expect(await visitor.page.isVisible('#message')).toBe(false);
});

test('a bad address gives a message, and the game stays', async () => {
  const visitor = await visit(UNDER_WAY);
  for (const [fragment, message] of [
    ['#table=5x5&position=0xfffffffff', 'does not fit'],
    ['#table=missing.cdtb', 'status 404'],
    ['#table=index.html', 'not a Crossdot table'],
    ['#table=data:,text', 'http or https only'],
    ['#table=http://', 'not a web address'],
  ]) {
    await visitor.go(fragment);
    await expectGameStays(visitor, message);
  }
  await visitor.press('Dismiss');
  expect(await visitor.page.isVisible('#message')).toBe(false);
});

test('a first visit with a bad address gets a message and the usual game', async () => {
  const visitor = await visit('#moves=z9');
  expect(await visitor.text('message')).toContain('“z9”, is not legal');
  await visitor.play('a1');
  expect(await visitor.drawn('.stroke.you')).toEqual(['a1']);
});

test('text from a file or the address is shown as text', async () => {
  const visitor = await visit('#position=<img src=x>');
  expect(await visitor.text('message')).toContain('<img src=x>');
  await visitor.drop('<img src=y>', new Uint8Array());
  expect(await visitor.text('message')).toContain('<img src=y>');
  await visitor.drop('markup.cdtb', tableBytes('markup'));
  expect(await visitor.text('title')).toContain('<img src=x>');
  expect(await visitor.page.locator('main img, #message img').count()).toBe(0);
});

test('the local server answers range requests', async () => {
  const visitor = await visit();
  const statuses = new Set<number>();
  visitor.page.on('response', (response) => {
    if (response.url().endsWith('.cdtb')) statuses.add(response.status());
  });
  await visitor.press('5×5');
  expect([...statuses]).toEqual([206]);
});

test('a request that fails in mid-game leaves the move to be made again', async () => {
  const host = await startHost('wide');
  const visitor = await visit(`#table=${host.url}`);
  host.manner = 'error';
  await visitor.play('a1-d4');
  expect(await visitor.text('message')).toContain('status 503');
  expect(await visitor.cells('dot')).toHaveLength(28);
  host.manner = 'ranges';
  await visitor.play('a1-d4');
  expect(await visitor.drawn('.stroke.you')).toEqual(['a1-d4']);
});

test('a host that ignores ranges is explained for a large table and works for a small one', async () => {
  const host = await startHost('5x5');
  host.manner = 'no-ranges';
  host.path = join(inject('tableFolder'), 'padded');
  writeFileSync(host.path, Buffer.concat([tableBytes('5x5')], LARGEST_DOWNLOAD + 1));
  const visitor = await visit(UNDER_WAY);
  await visitor.go(`#table=${host.url}`);
  await expectGameStays(visitor, 'ignores range requests');

  host.path = tablePath('5x5');
  await visitor.reload();
  expect(await visitor.cells('dot')).toHaveLength(25);
});
