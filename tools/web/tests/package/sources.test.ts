// Tables are read in few, small pieces from files and hosts, and a host's faults are explained.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { openingPosition, Table } from 'crossdot';
import { afterEach, beforeEach, expect, inject, test, vi } from 'vitest';

import { PATIENCE_MS } from '../../../../probe/js/src/reader/http_request';
import { LARGEST_DOWNLOAD } from '../../../../probe/js/src/reader/http_source';
import { JoinedSource, MOST_AT_ONCE } from '../../../../probe/js/src/reader/joined_source';
import { readOpening } from '../../bench/measure';
import { Host } from '../support/host';
import { randomGame, seeded } from '../support/random';
import { openTable, tableBytes, tablePath } from '../support/tables';

/** A win on both 5×5 and 7×4, which the first bytes of neither table hold. */
const WON = 0x1ffffff;
let host: Host;

beforeEach(async () => {
  host = await new Host(tablePath('wide')).start();
});
afterEach(() => {
  host.stop();
});

test('a host sends a small part of a table to list the moves of its full board', async () => {
  const { moves, bytes } = await readOpening(tablePath('wide'));
  expect(moves.length).toBeGreaterThan(100);
  expect(bytes).toBeLessThan(statSync(tablePath('wide')).size / 4);
});

test('a host gives the moves that memory gives, through a whole game', async () => {
  host.path = tablePath('wide');
  const [remote, local] = [await Table.open(host.url), await openTable('wide')];
  for (const position of randomGame(local.game, seeded(1))) {
    expect(await remote.moves(position)).toEqual(await local.moves(position));
    expect(await remote.bestMove(position)).toEqual(await local.bestMove(position));
  }
});

test('thousands of reads at once become a few at a time, with the same bytes', async () => {
  const bytes = tableBytes('wide');
  let [requests, running, most] = [0, 0, 0];
  const source = new JoinedSource({
    size: bytes.length,
    async read(offset, length) {
      requests++;
      most = Math.max(most, ++running);
      await new Promise(setImmediate);
      running--;
      return bytes.subarray(offset, offset + length);
    },
  });
  const below = seeded(2);
  const starts = Array.from({ length: 5000 }, () => 20_000 * below(50) + below(5000));
  const parts = await Promise.all(starts.map((start) => source.read(start, 12)));
  expect(parts).toEqual(starts.map((start) => bytes.subarray(start, start + 12)));
  expect([requests, most]).toEqual([50, MOST_AT_ONCE]);
});

test('a host that compresses ranges sends a small table whole', async () => {
  [host.manner, host.path] = ['gzip', tablePath('5x5')];
  expect(await (await Table.open(host.url)).probe(WON)).toEqual({ outcome: 'win' });
  expect(host.requests).toBe(2);
});

test('a file is read in slices', async () => {
  const blob = new Blob([tableBytes('wide')]);
  const slice = vi.spyOn(blob, 'slice');
  const table = await Table.open(blob);
  await table.moves(openingPosition(table.game));
  const read = slice.mock.calls.reduce((sum, [start = 0, end = blob.size]) => sum + end - start, 0);
  expect(read).toBeGreaterThan(0);
  expect(read).toBeLessThan(blob.size / 4);
});

test.each(['no-ranges', 'no-ranges-or-length'] as const)(
  'a host with %s sends a small table once, and a large one is refused',
  async (manner) => {
    host.manner = manner;
    const table = await Table.open(host.url);
    expect(await table.probe(WON)).toEqual({ outcome: 'win' });
    expect(host.requests).toBe(1);

    host.path = join(inject('tableFolder'), 'large');
    writeFileSync(host.path, new Uint8Array(LARGEST_DOWNLOAD + 1));
    await expect(Table.open(host.url)).rejects.toMatchObject({ fault: 'no-ranges' });
  },
);

test.each([
  ['error', 'status 503'],
  ['hang-up', 'did not answer'],
  ['reset', 'broke off'],
  ['wrong-range', 'wrong range'],
] as const)('a lookup that meets %s says so, and works the next time', async (manner, cause) => {
  const table = await Table.open(host.url);
  host.manner = manner;
  await expect(table.probe(WON)).rejects.toThrow(cause);
  host.manner = 'ranges';
  expect(await table.probe(WON)).toEqual({ outcome: 'win' });
});

test('a body that stalls is given up after a while, and is not blamed on compression', async () => {
  const table = await Table.open(host.url);
  host.manner = 'stall';
  // Only the package's own patience is cut short: Node.js has timers for its requests too.
  const { setTimeout: wait } = globalThis;
  const timers = vi
    .spyOn(globalThis, 'setTimeout')
    .mockImplementation(((run: () => void, delay?: number) =>
      wait(run, delay === PATIENCE_MS ? 500 : delay)) as typeof wait);
  await expect(table.probe(WON)).rejects.toThrow('sent nothing for 30 s');
  timers.mockRestore();
});

test.each(['5x5', '4x4'])('a table that is replaced by %s on its host is noticed', async (name) => {
  const table = await Table.open(host.url);
  host.path = tablePath(name);
  await expect(table.probe(WON)).rejects.toThrow('changed on the host');
});
