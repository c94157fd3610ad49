// Boards as they come from a chat or a file: the position that tbprobe reads, or a refusal.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { positionText } from 'crossdot';
import { expect, test } from 'vitest';

import { readPasted, useReader } from '../../src/game/choice';
import { DEFAULT_SETTINGS, positionOf } from '../../src/game/match';
import type { Origin } from '../../src/game/origin';
import { begin, follow } from '../../src/game/starts';
import { localOracle } from '../support/local';
import { ROOT } from '../support/paths';
import { runTool } from '../support/tables';

useReader(new WebAssembly.Module(readFileSync(join(ROOT, 'tools/web/src/game/drawing.wasm'))));

const open = (origin: Origin) =>
  localOracle('table' in origin && origin.table === 'tic-tac-toe' ? MARKS : origin);
const MARKS = { table: '3x3-tic-tac-toe' };
const ROWS = '.ooo\no.oo\nooo.\no...';

/** The board and the position that a text gives in Analyse, on 4×4. */
async function pasted(text: string): Promise<string> {
  const { choice } = readPasted(text, await follow('#mode=analyse', open, DEFAULT_SETTINGS));
  const match = await begin(choice, 'analyse', open, DEFAULT_SETTINGS);
  return `${match.table.game.board} ${positionText(match.table.game, positionOf(match))}`;
}

test.each([
  '0111 1011 1110 1000',
  'xooo/oxoo/ooox/oxxx',
  '0x17de',
  `12:03\n${ROWS}`,
  'Who wins .ooo/o.oo/ooo./o...?',
  `Who wins this one?\n${ROWS}`,
  '```\n' + ROWS + '\n```',
  ROWS.replace(/^/gm, '> '),
  '    a  b  c  d\n 1  . [o] o  o\n 2 [o] .  o  o\n 3  o  o  o  .\n 4  o  .  .  .',
  ROWS.replaceAll('o', '●').replaceAll('.', '○'),
  '.|o|o|o\no|.|o|o\no|o|o|.\no|.|.|.',
  'Look: https://example.org/#table=4x4&mode=analyse&position=0x17de.',
])('%j is the example', async (text) => {
  expect(await pasted(text)).toBe('4x4 0x17de');
});

test.each(['X.O\n.X.\n...', 'X.0/.X./...'])('%j is tic-tac-toe', async (text) => {
  expect(await pasted(text)).toBe('3x3 X.O/.X./...');
});

test.each([
  [`${ROWS}\n\n${ROWS}`, /could part two boards[^-]*$/],
  [`${ROWS}\nand then\n${ROWS}`, /^Line 5/],
  ['xooo\n.ooo', /a dot or a crossed one\?$/],
  ['#table=4x4&position=0111/1011/1110', /Draw it all/],
])('%j is refused', async (text, cause) => {
  await expect(pasted(text)).rejects.toThrow(cause);
});

/** The drawings of the manual's blocks of text, where wide gaps part those that stand side by side. */
function drawingsOfTheManual(): string[] {
  const page = readFileSync(join(ROOT, 'docs/boards.md'), 'utf8');
  return [...page.matchAll(/```text\n(.*?)\n```/gs)].flatMap(([, block]) => {
    const lines = block.split('\n');
    const width = Math.max(...lines.map(({ length }) => length));
    const inked = Array.from({ length: width }, (_, column) =>
      lines.some((line) => (line[column] ?? ' ') !== ' ') ? '#' : ' ',
    );
    return [...inked.join('').matchAll(/#(?: {0,2}#)*/g)].map(({ 0: run, index }) =>
      lines.map((line) => line.slice(index, index + run.length).trimEnd()).join('\n'),
    );
  });
}

test('each drawing of docs/boards.md gives the position of tbprobe', async () => {
  let read = 0;
  for (const text of drawingsOfTheManual()) {
    const [line] = runTool('tbprobe', ['--json', '--file', '-'], text);
    const { board, position } = JSON.parse(line) as { board: string; position: string };
    expect(await pasted(text), text).toBe(`${board} ${position}`);
    read++;
  }
  expect(read).toBeGreaterThanOrEqual(6);
});
