// What the page costs a visitor: its script, and the bytes that it reads from a table.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { httpSource } from '../src/reader/http_source';
import { openingPosition, rankedMoves } from '../src/reader/moves';
import { Table } from '../src/reader/table';
import { Host } from '../tests/support/host';
import { WEB } from '../tests/support/paths';

export const SCRIPT_BUDGET = 100_000;

/** All script in dist/, the zstd decoder included. */
export function gzippedScriptBytes(): number {
  const folder = join(WEB, 'dist/assets');
  return readdirSync(folder)
    .filter((name) => /\.(js|wasm)$/.test(name))
    .reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0);
}

/** Opens a table over HTTP and lists the moves of its full board. The host does the counting. */
export async function readOpening(path: string) {
  const host = await new Host(path).start();
  try {
    const table = await Table.open(await httpSource(host.url));
    const position = openingPosition(table.description);
    const value = await table.probe(position);
    const moves = await rankedMoves(table, position);
    return { outcome: value?.outcome, moves, bytes: host.bytesSent, requests: host.requests };
  } finally {
    host.stop();
  }
}
