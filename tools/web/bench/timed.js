// node timed.js CASE INPUT...: times one case with the package that is installed beside this file,
// and prints its wall and user milliseconds as JSON.
import { performance } from 'node:perf_hooks';
import process from 'node:process';

import { moveName, openingPosition, Table } from 'crossdot';
import { shipped } from 'crossdot/shipped';

const PROBES = 500_000;

async function time(work) {
  const [start, used] = [performance.now(), process.cpuUsage()];
  const answer = await work();
  return { wall: performance.now() - start, user: process.cpuUsage(used).user / 1000, answer };
}

/** It includes opening the game, and so compiling the library. */
const bestMove = (options) =>
  time(async () => {
    const table = Table.solving(options);
    const move = await table.bestMove(openingPosition(table.game));
    return `${move.outcome} ${moveName(table.game, move.mask)}`;
  });

const CASES = {
  solve: () => bestMove({ board: '5x5' }),
  async solveAgain() {
    await CASES.solve();
    return CASES.solve();
  },
  level: (board) => bestMove({ board, solverBytes: 256 * 2 ** 20 }),
  async hints(...positions) {
    const times = [];
    for (const position of positions) {
      const table = await shipped('6x6-compact');
      times.push(await time(async () => (await table.bestMove(BigInt(position))).outcome));
    }
    return times.sort((a, b) => b.wall - a.wall)[0];
  },
  async probes() {
    const table = await shipped('5x5');
    const probeAll = async () => {
      for (let count = 0; count < PROBES; count++) await table.probe(0x1fff000 + (count % 4096));
    };
    await probeAll();
    return time(probeAll);
  },
};

const [name, ...input] = process.argv.slice(2);
process.stdout.write(JSON.stringify(await CASES[name](...input)));
