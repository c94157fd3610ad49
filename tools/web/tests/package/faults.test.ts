// Damaged, foreign and too-new files are told apart, and never give a wrong value.
import { Table, TableError } from 'crossdot';
import { expect, test } from 'vitest';

import { crc32c } from '../../../../probe/js/src/reader/crc32c';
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

test('the checksum is CRC-32C', () => {
  const [start, end] = ['1234', '56789'].map((text) => new TextEncoder().encode(text));
  expect(crc32c(start, end)).toBe(0xe3069283);
});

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

test.each([
  ['number of cells', 12, 65],
  ['blocks or pages are too large', 13, 21],
  ['number of symmetries', 15, 0],
  ['too many masks', 25, 1],
  ['cells are out of order', 26, 9],
  ['not a permutation', 26 + 16 * 8, 16],
])('a description with a good checksum is still checked: %s', async (cause, field, value) => {
  await expect(open(rewritten(tableBytes('4x4'), DESCRIPTION, field, value))).rejects.toThrow(
    cause,
  );
});
