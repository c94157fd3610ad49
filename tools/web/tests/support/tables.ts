// The tests' tables, and the answers of the C library's tools about them.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

import { type Level, Table, type Value } from 'crossdot';
import { inject } from 'vitest';

import { GENERATED, ROOT } from './paths';

/** One small table of each kind that was ever released. */
export const RELEASED = readdirSync(join(ROOT, 'tests/tables'))
  .filter((name) => name.endsWith('.cdtb'))
  .map((name) => basename(name, '.cdtb'));

export function tablePath(name: string): string {
  const folder = join(ROOT, RELEASED.includes(name) ? 'tests/tables' : 'data');
  return join(name in GENERATED ? inject('tableFolder') : folder, `${name}.cdtb`);
}

export const tableBytes = (name: string) => new Uint8Array(readFileSync(tablePath(name)));

export const openTable = (name: string) => Table.open(tableBytes(name));

export function flipped(bytes: Uint8Array, offset: number) {
  const copy = bytes.slice();
  copy[offset] ^= 1 << (offset % 8);
  return copy;
}

function crc32c(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0x82f63b78 : 0);
  }
  return ~crc >>> 0;
}

/** Changes one byte of the record at `start` and mends that record's checksum. */
export function rewritten(bytes: Uint8Array, start: number, field: number, value: number) {
  const copy = bytes.slice();
  copy[start + 8 + field] = value;
  const view = new DataView(copy.buffer);
  const end = start + view.getUint32(start + 4, true) + 4;
  view.setUint32(end, crc32c(copy.subarray(start, end)), true);
  return copy;
}

/** The lines that it prints, where it finds no table but one that is named. */
export function runTool(tool: string, words: string[], input = ''): string[] {
  const cwd = join(inject('tableFolder'), 'bin');
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 28, cwd, stdio: 'pipe' } as const;
  return execFileSync(join(cwd, tool), words, options).split('\n').filter(Boolean);
}

export interface Answer extends Value {
  moves: (Value & { move: string; mask: string })[];
}

export function tbprobeAnswers(name: string, positions: string[]): Answer[] {
  const lines = runTool('tbprobe', ['--table', tablePath(name), '--moves', '--json', ...positions]);
  return lines.map((line) => JSON.parse(line) as Answer);
}

/** The moves of a game of the computer against itself. */
export function tbplayMoves(words: string[], level: Level, seed: bigint | number): string[] {
  const players = [
    '--first',
    'computer',
    '--second',
    'computer',
    '--level',
    level,
    '--seed',
    `${seed}`,
  ];
  return runTool('tbplay', [...words, ...players]).flatMap(
    (line) => /^Computer \d plays ([^ .]+)/.exec(line)?.[1] ?? [],
  );
}
