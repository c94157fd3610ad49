// Damaged, foreign and too-new files are told apart, and never give a wrong value.
import { Table, TableError } from 'crossdot';
import { expect, test } from 'vitest';

import { GENERATED } from '../support/paths';
import { flipped, RELEASED, rewritten, tableBytes } from '../support/tables';

const DESCRIPTION = 24;

async function faultOf(action: Promise<unknown>): Promise<string> {
  try {
    await action;
    return 'none';
  } catch (error) {
    if (error instanceof TableError) return error.fault;
    throw error;
  }
}

const open = (bytes: Uint8Array) => Table.open(bytes);
const check = (bytes: Uint8Array) => Table.open(bytes, { check: true });

test.each(['4x4', '5x5', '6x6-compact', ...RELEASED, ...Object.keys(GENERATED)])(
  '%s passes the whole-file check',
  async (name) => {
    expect(await faultOf(check(tableBytes(name)))).toBe('none');
  },
);

test.each(['nimbi', '3x3-tic-tac-toe', 'v2-4x4-compact'])(
  'a flipped bit in any byte of %s is found',
  async (name) => {
    const bytes = tableBytes(name);
    for (let offset = 0; offset < bytes.length; offset++) {
      const fault = await faultOf(check(flipped(bytes, offset)));
      expect(fault, `byte ${offset}`).toBe(offset >= 8 && offset < 16 ? 'not-a-table' : 'damaged');
    }
  },
);

test('a lookup in a damaged table fails or is right', async () => {
  const bytes = tableBytes('nimbi');
  const position = { filled: 0xabcn, x: 0n };
  const right = await (await open(bytes)).probe(position);
  let failedAfterOpening = 0;
  for (let offset = 0; offset < bytes.length; offset++) {
    const opening = open(flipped(bytes, offset));
    if ((await faultOf(opening)) !== 'none') continue;
    const lookup = (await opening).probe(position);
    if ((await faultOf(lookup)) === 'damaged') failedAfterOpening++;
    else expect(await lookup).toEqual(right);
  }
  // At least the directory entry and the block entry.
  expect(failedAfterOpening).toBeGreaterThan(52 + 12);
});

test('a table cut short or added to does not open', async () => {
  const bytes = tableBytes('tiny');
  for (let size = 0; size < bytes.length; size++) {
    expect(await faultOf(open(bytes.subarray(0, size)))).toBe(
      size < 16 ? 'not-a-table' : 'damaged',
    );
  }
  expect(await faultOf(open(Uint8Array.of(...bytes, 0)))).toBe('damaged');
});

test.each([
  ['version', 0, 8, 99],
  ['required feature', DESCRIPTION, 7, 0x80],
  ['kind of value', DESCRIPTION, 9, 99],
])('a later %s is too new', async (_, record, field, value) => {
  expect(await faultOf(open(rewritten(tableBytes('4x4'), record, field, value)))).toBe('too-new');
});

test('a description with a good checksum is still checked', async () => {
  expect(await faultOf(open(rewritten(tableBytes('4x4'), DESCRIPTION, 12, 65)))).toBe('damaged');
});

test('a check reads a large file about once, and finds damage anywhere in it', async () => {
  const bytes = tableBytes('wide');
  let total = 0;
  const sourceOf = (file: Uint8Array) => ({
    size: file.length,
    read(offset: number, length: number) {
      total += length;
      return Promise.resolve(file.slice(offset, offset + length));
    },
  });
  await Table.open(sourceOf(bytes), { check: true });
  expect(total).toBeGreaterThanOrEqual(bytes.length);
  expect(total).toBeLessThan(1.5 * bytes.length);
  for (const share of [0.01, 0.5, 0.99]) {
    const damaged = sourceOf(flipped(bytes, Math.floor(share * bytes.length)));
    expect(await faultOf(Table.open(damaged, { check: true }))).toBe('damaged');
  }
});

test('the id is the checksum of the description', async () => {
  const bytes = tableBytes('4x4');
  const view = new DataView(bytes.buffer);
  const end = DESCRIPTION + view.getUint32(DESCRIPTION + 4, true) + 4;
  expect((await open(bytes)).id).toBe(view.getUint32(end, true));
});
