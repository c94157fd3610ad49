// The tests' tables, tbprobe's answers about them, and seeded random positions.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { inject } from 'vitest';

import { anyOf, type Random } from '../../src/game/computer';
import { crc32c } from '../../src/reader/crc32c';
import type { Description } from '../../src/reader/description';
import type { Position } from '../../src/reader/locate';
import { afterMove, legalMoves, openingPosition } from '../../src/reader/moves';
import { readHead } from '../../src/reader/record';
import { blobSource } from '../../src/reader/source';
import { Table } from '../../src/reader/table';
import { GENERATED, ROOT, toolPath } from './paths';

export function tablePath(name: string): string {
  return join(name in GENERATED ? inject('tableFolder') : join(ROOT, 'data'), `${name}.cdtb`);
}

export const tableBytes = (name: string) => new Uint8Array(readFileSync(tablePath(name)));

export const openTable = (name: string) => Table.open(blobSource(new Blob([tableBytes(name)])));

export function flipped(bytes: Uint8Array, offset: number) {
  const copy = bytes.slice();
  copy[offset] ^= 1 << (offset % 8);
  return copy;
}

/** Changes one byte of the record at `start` and mends that record's checksum. */
export function rewritten(bytes: Uint8Array, start: number, field: number, value: number) {
  const copy = bytes.slice();
  copy[start + 8 + field] = value;
  const end = start + readHead(copy.subarray(start)).size - 4;
  new DataView(copy.buffer).setUint32(end, crc32c(copy.subarray(start, end)), true);
  return copy;
}

/** The lines that tbprobe prints. */
export function tbprobe(name: string, words: string[], input = ''): string[] {
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const output = execFileSync(toolPath('tbprobe'), ['--table', tablePath(name), ...words], options);
  return output.trimEnd().split('\n');
}

export interface Answer {
  outcome: string;
  distance?: number;
  moves: { move: string; mask: string; outcome: string; distance?: number }[];
}

export function tbprobeAnswers(name: string, positions: string[]): Answer[] {
  return tbprobe(name, ['--moves', '--json', ...positions]).map(
    (line) => JSON.parse(line) as Answer,
  );
}

/** The minimal standard generator of Park and Miller. */
export function seeded(seed: number): Random {
  let state = seed * 7919;
  return () => (state = (state * 16807) % 2147483647) / 2147483647;
}

/** Every position of one game of random moves. */
export function randomGame(description: Description, random: Random): Position[] {
  const positions = [openingPosition(description)];
  for (;;) {
    const position = positions[positions.length - 1];
    const moves = legalMoves(description, position);
    if (moves.length === 0) return positions;
    positions.push(afterMove(description, position, anyOf(moves, random)));
  }
}
