// In a browser: slips of the hand and damaged tables do not throw the user's work away.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { expect, inject, onTestFinished, test, vi } from 'vitest';

import { Host } from '../support/host';
import { flipped, tableBytes } from '../support/tables';
import { KEYS, useBrowser } from '../support/visitor';
import { PATIENCE } from '../support/webdriver';

const visit = useBrowser();
const UNDER_WAY = '#table=4x4&moves=a1-b2,d1';

function saved(name: string, bytes: Uint8Array): string {
  const path = join(inject('tableFolder'), name);
  writeFileSync(path, bytes);
  return path;
}

async function hosted(bytes: Uint8Array): Promise<string> {
  const host = await new Host(saved('hosted.cdtb', bytes)).start();
  onTestFinished(() => {
    host.stop();
  });
  return host.url.href;
}

/** The table still opens, but none of its blocks is whole. */
const withBadBlocks = (bytes: Uint8Array) =>
  bytes.map((byte, at) => (at > 8192 && at < bytes.length - 8192 && at % 16 === 0 ? ~byte : byte));

test('a small table on a host is checked before it replaces the game', async () => {
  const bytes = tableBytes('5x5');
  const visitor = await visit(UNDER_WAY);
  await visitor.go(`#table=${await hosted(flipped(bytes, bytes.length >> 1))}`);
  expect(await visitor.text('message')).toContain('damaged');
  expect(await visitor.drawn('.stroke')).toEqual(['a1-b2', 'd1']);
});

test('damage that shows later names the table, and offers the earlier game', async () => {
  const url = await hosted(withBadBlocks(tableBytes('wide')));
  const visitor = await visit(UNDER_WAY);
  await visitor.go(`#table=${url}`);
  await visitor.press('Hint');
  expect(await visitor.text('failure')).toMatch(/table\.cdtb.*damaged/);
  await visitor.press('Back to the earlier game');
  expect(await visitor.fragment()).toBe(UNDER_WAY);
});

test('a damaged file that is too large to check does not displace its good copy', async () => {
  const visitor = await visit('#mode=analyse');
  await visitor.drop('good.cdtb', tableBytes('wide'));
  const verdict = await visitor.text('verdict');
  // The page takes it for a file of that size, and reads it in parts.
  await visitor.driver.run(() => {
    Object.defineProperty(File.prototype, 'size', { get: () => 2 ** 25 });
  });
  await visitor.drop('bad.cdtb', withBadBlocks(tableBytes('wide')));
  expect(await visitor.fragment()).toContain('bad.cdtb');
  expect(await visitor.text('verdict')).toBe(verdict);
});

test('the selected board’s button, and Escape in mid-drag, change nothing', async () => {
  const visitor = await visit(UNDER_WAY);
  await visitor.press('4×4');
  expect(await visitor.fragment()).toBe(UNDER_WAY);
  const mouse = { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' } };
  const [from, to] = [await visitor.centre('a4'), await visitor.centre('c4')].map(({ x, y }) => ({
    type: 'pointerMove',
    duration: 0,
    x: Math.round(x),
    y: Math.round(y),
  }));
  await visitor.driver.act(mouse, [from, { type: 'pointerDown', button: 0 }, to]);
  expect(await visitor.attributes('#board .pen', 'd')).not.toEqual(['']);
  await visitor.type(KEYS.escape);
  await visitor.driver.act(mouse, [{ type: 'pointerUp', button: 0 }]);
  expect(await visitor.drawn('.stroke')).toEqual(['a1-b2', 'd1']);
});

test('the picker keeps a drawn board and a mistyped one, and draws a triangle from nothing', async () => {
  const visitor = await visit();
  await visitor.press('Other game…');
  await visitor.fill('pick-board', 'oo.\nooo');
  for (const [game, board] of [
    ['triangular-nim', 'tri5'],
    ['nimbi', 'nimbi'],
    ['kayles', 'oo.\nooo'],
  ]) {
    await visitor.fill('pick-game', game);
    expect(await visitor.value('pick-board')).toBe(board);
  }
  await visitor.fill('pick-board', 'ooo\nool\nooo');
  await visitor.push('[data-place=a1]');
  expect(await visitor.value('pick-board')).toBe('ooo\nool\nooo');
  expect(await visitor.text('pick-error')).toMatch(/^Line 2: .*“l”[^-]*$/);

  await visitor.fill('pick-game', 'triangular-nim');
  await visitor.fill('pick-board', '');
  for (const place of ['a1', 'a2', 'b2']) await visitor.push(`[data-place=${place}]`);
  await visitor.press('Start');
  expect(await visitor.text('title')).toBe('Triangular Nim · triangle of 2 rows');
  await visitor.pick('cram', 'normal', '5 x 4');
  expect(await visitor.text('title')).toBe('Cram · 5×4');
  await visitor.pick('cram', 'normal', 'tri 6');
  expect(await visitor.text('title')).toBe('Cram · triangle of 6 rows');
});

test('Play and Puzzle send their position to Analyse, which had an older one', async () => {
  const visitor = await visit('#mode=analyse&position=0x7');
  await visitor.press('Play');
  await visitor.paste('.ooo/o.oo/ooo./o...');
  await visitor.press('Use this position');
  await visitor.press('Analyse this position');
  expect(await visitor.fragment()).toBe('#table=4x4&mode=analyse&position=0x17de');
  await visitor.click('a1');
  await visitor.press('Puzzle');
  const dots = await visitor.cells('dot');
  await visitor.press('Analyse this position');
  expect(await visitor.cells('dot')).toEqual(dots);
  expect(await visitor.drawn('.winning')).toHaveLength(1);
});

test('a history that refuses to be written stops no game, and the address catches up', async () => {
  const visitor = await visit();
  await visitor.driver.run(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException('Too many calls', 'SecurityError');
    };
  });
  await visitor.play('a1');
  const strokes = await visitor.drawn('.stroke');
  expect(strokes).toHaveLength(2);
  await visitor.driver.run(() => {
    for (const name of ['pushState', 'replaceState']) Reflect.deleteProperty(history, name);
  });
  await vi.waitUntil(async () => (await visitor.fragment()).endsWith(strokes.join()), PATIENCE);
});
