// Tables are read in small pieces from files and hosts, and a host's faults are explained.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { afterEach, beforeEach, expect, inject, test, vi } from 'vitest';

import { gzippedScriptBytes, readOpening, SCRIPT_BUDGET } from '../bench/measure';
import { httpSource, LARGEST_DOWNLOAD } from '../src/reader/http_source';
import { openingPosition, rankedMoves } from '../src/reader/moves';
import { blobSource } from '../src/reader/source';
import { Table } from '../src/reader/table';
import { Host } from './support/host';
import { tableBytes, tablePath } from './support/tables';

const FULL_5X5 = { filled: 0x1ffffffn, x: 0n };
let host: Host;

beforeEach(async () => {
  host = await new Host(tablePath('5x5')).start();
});
afterEach(() => {
  host.stop();
});

test('the script is within its budget', () => {
  expect(gzippedScriptBytes()).toBeGreaterThan(0);
  expect(gzippedScriptBytes()).toBeLessThanOrEqual(SCRIPT_BUDGET);
});

test('a host sends a small part of a table to list the moves of its full board', async () => {
  const { moves, bytes } = await readOpening(tablePath('wide'));
  expect(moves.length).toBeGreaterThan(100);
  expect(bytes).toBeLessThan(statSync(tablePath('wide')).size / 4);
});

test('a file is read in slices', async () => {
  const blob = new Blob([tableBytes('wide')]);
  const slice = vi.spyOn(blob, 'slice');
  const table = await Table.open(blobSource(blob));
  await rankedMoves(table, openingPosition(table.description));
  const read = slice.mock.calls.reduce((sum, [start = 0, end = blob.size]) => sum + end - start, 0);
  expect(read).toBeGreaterThan(0);
  expect(read).toBeLessThan(blob.size / 4);
});

test.each(['no-ranges', 'no-ranges-or-length'] as const)(
  'a host with %s sends a small table once, and a large one is refused',
  async (manner) => {
    host.manner = manner;
    const table = await Table.open(await httpSource(host.url));
    expect(await table.probe(FULL_5X5)).toEqual({ outcome: 'win' });
    expect(host.requests).toBe(1);

    host.path = join(inject('tableFolder'), 'large');
    writeFileSync(host.path, new Uint8Array(LARGEST_DOWNLOAD + 1));
    await expect(httpSource(host.url)).rejects.toMatchObject({ fault: 'no-ranges' });
  },
);

test.each([
  ['error', 'status 503'],
  ['hang-up', 'did not answer'],
  ['wrong-range', 'wrong range'],
] as const)('a lookup that meets %s says so, and works the next time', async (manner, cause) => {
  const table = await Table.open(await httpSource(host.url));
  host.manner = manner;
  await expect(table.probe(FULL_5X5)).rejects.toThrow(cause);
  host.manner = 'ranges';
  expect(await table.probe(FULL_5X5)).toEqual({ outcome: 'win' });
});

test('a table that is replaced on its host is noticed', async () => {
  const table = await Table.open(await httpSource(host.url));
  host.path = tablePath('wide');
  await expect(table.probe(FULL_5X5)).rejects.toThrow('changed on the host');
});
