// In a browser: the user's own table files, good and bad.
import { expect, test } from 'vitest';

import { flipped, rewritten, tableBytes, tablePath } from '../support/tables';
import { useBrowser } from '../support/visitor';

const visit = useBrowser();

test('a dropped triangle is drawn as one, and its game survives a reload and the same file', async () => {
  const visitor = await visit();
  await visitor.drop('tri5.cdtb', tableBytes('tri5'));
  expect(await visitor.cells('dot')).toHaveLength(15);
  const [top, left, right] = [
    await visitor.centre('a1'),
    await visitor.centre('a5'),
    await visitor.centre('e5'),
  ];
  expect(top.x).toBeCloseTo((left.x + right.x) / 2, 0);
  expect(Math.hypot(top.x - left.x, top.y - left.y)).toBeCloseTo(right.x - left.x, 0);

  await visitor.play('a3-c5');
  await visitor.reload();
  expect(await visitor.drawn('.stroke.you')).toEqual(['a3-c5']);
  await visitor.drop('again.cdtb', tableBytes('tri5'));
  expect(await visitor.drawn('.stroke.you')).toEqual(['a3-c5']);
});

test('a shape has no cell in its hole, and a hole ends a run', async () => {
  const visitor = await visit();
  await visitor.drop('ring.cdtb', tableBytes('ring'));
  expect(await visitor.cells('dot')).toHaveLength(14);
  expect(await visitor.count('[data-cell=c2]')).toBe(0);
  await visitor.drag('a2', 'e2');
  expect(await visitor.text('advice')).toContain('cannot cross a gap');
});

test('with gaps, a move is tapped dot by dot', async () => {
  const visitor = await visit();
  await visitor.drop('juvavum.cdtb', tableBytes('juvavum'));
  await visitor.click('a1', 'd1', 'c1', 'c1');
  expect(await visitor.drawn('.stroke.you')).toEqual(['a1+c1+d1']);
});

test('a large file is asked for again after a reload, and a wrong one does not lose its game', async () => {
  const visitor = await visit();
  const choose = async () => {
    await visitor.choose(tablePath('wide'));
    await visitor.until('[data-cell=g4]');
    await visitor.settle();
  };
  await choose();
  await visitor.play('a1-g1');
  await visitor.reload();
  await visitor.reload();
  expect(await visitor.text('message')).toContain('needs the file “wide.cdtb”');
  expect(await visitor.text('give-file')).toBe('Choose the file');
  expect(await visitor.cells('dot')).toEqual([]);
  await visitor.drop('tri5.cdtb', tableBytes('tri5'));
  await choose();
  expect(await visitor.drawn('.stroke.you')).toEqual(['a1-g1']);
});

test('only the latest small files are stored', async () => {
  const visitor = await visit();
  const links = [];
  for (const name of ['tiny', 'tri5', 'ring', 'nimbi']) {
    await visitor.drop(`${name}.cdtb`, tableBytes(name));
    links.push(await visitor.fragment());
  }
  await visitor.reload();
  await visitor.go(links[1]);
  expect(await visitor.cells('dot')).toHaveLength(15);
  await visitor.go(links[0]);
  expect(await visitor.text('message')).toContain('needs the file “tiny.cdtb”');
});

test('a damaged, foreign or too-new file gives a message, and the good table plays on', async () => {
  const visitor = await visit();
  const bytes = tableBytes('wide');
  await visitor.drop('good.cdtb', bytes);
  const fragment = await visitor.fragment();
  for (const [file, message] of [
    [flipped(bytes, bytes.length >> 1), 'damaged'],
    [new TextEncoder().encode('Dear reader, this is a letter.'), 'not a Crossdot table'],
    [bytes.subarray(0, 100_000), 'cut short'],
    [rewritten(tableBytes('4x4'), 0, 8, 99), 'too new'],
  ] as const) {
    await visitor.drop('bad.cdtb', file);
    expect(await visitor.text('message')).toContain(message);
    expect(await visitor.fragment()).toBe(fragment);
  }
  await visitor.play('a4');
  expect(await visitor.drawn('.stroke')).toHaveLength(2);
  expect(await visitor.text('message')).toBe('');
});

test('text from a file or the address is shown as text', async () => {
  const visitor = await visit('#mode=<img src=x>');
  expect(await visitor.text('message')).toContain('<img src=x>');
  await visitor.drop('<img src=y>', new Uint8Array());
  expect(await visitor.text('message')).toContain('<img src=y>');
  await visitor.drop('markup.cdtb', tableBytes('markup'));
  expect(await visitor.text('title')).toContain('<img src=x>');
  expect(await visitor.count('main img, #message img')).toBe(0);
});
