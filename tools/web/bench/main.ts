// npm run bench -- TABLE: prints the size of the script and the bytes read from TABLE.
// npm run bench -- hints: prints how long hints take on 6×6.
// npm run bench -- against CHECKOUT [LEVELS]: times the package beside that of another checkout.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';

import { TableError } from 'crossdot';

import { timeAgainst } from './against';
import { timeHints } from './hints';
import { gzippedFirstLoad, readOpening } from './measure';

/** npm runs scripts in the package's folder, and says where it was called from. */
const pathOf = (word: string) => resolve(process.env.INIT_CWD ?? '.', word);

async function main(words: string[]): Promise<number> {
  if (words[0] === 'against' && [2, 3].includes(words.length)) {
    await timeAgainst(pathOf(words[1]), words[2] && pathOf(words[2]));
    return 0;
  }
  if (words.length !== 1) {
    console.error('Usage: npm run bench -- TABLE | hints | against CHECKOUT [LEVELS]');
    return 2;
  }
  if (words[0] === 'hints') {
    const times = await timeHints();
    console.table(times);
    const sorted = times.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
    console.log(`median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms`);
    return 0;
  }
  const path = pathOf(words[0]);
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile() || file.size === 0) {
    console.error(`${path} is missing, empty or not a file.`);
    return 1;
  }
  try {
    const { outcome, moves, bytes, requests } = await readOpening(path);
    const number = (value: number) => value.toLocaleString('en');
    console.log(`page, gzipped      ${number(gzippedFirstLoad())} bytes`);
    console.log(`table              ${number(file.size)} bytes`);
    console.log(`full board         ${outcome ?? 'unreachable'}, ${number(moves.length)} moves`);
    console.log(`read to list them  ${number(bytes)} bytes in ${number(requests)} requests`);
    return 0;
  } catch (error) {
    if (!(error instanceof TableError)) throw error;
    console.error(`${path}: ${error.message}`);
    return 1;
  }
}

process.exitCode = await main(process.argv.slice(2));
