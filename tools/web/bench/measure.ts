// What the page costs a visitor: its script, and the bytes that it reads from a table.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { openingPosition, Table } from 'crossdot';

import { Host } from '../tests/support/host';
import { WEB } from '../tests/support/paths';

export const FIRST_LOAD_BUDGET = 300_000;

/** All in dist/ but the tables, the licences and the reader of pasted text. */
export function gzippedFirstLoad(): number {
  const folder = join(WEB, 'dist/assets');
  return ['../index.html', ...readdirSync(folder)]
    .filter((name) => !/^drawing|\.cdtb$/.test(name))
    .reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0);
}

/** Opens a table over HTTP and lists the moves of its full board. The host does the counting. */
export async function readOpening(path: string) {
  const host = await new Host(path).start();
  try {
    const table = await Table.open(host.url);
    const position = openingPosition(table.game);
    const value = await table.probe(position);
    const moves = await table.moves(position);
    return { outcome: value?.outcome, moves, bytes: host.bytesSent, requests: host.requests };
  } finally {
    host.stop();
  }
}
