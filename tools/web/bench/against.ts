// Times the npm package in Node.js, in turn with that of another checkout.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { ROOT, WEB } from '../tests/support/paths';
import { samples } from './hints';

const ROUNDS = 5;

interface Time {
  wall: number;
  user: number;
  answer?: string;
}

/** Installs the package of a checkout in a new folder, and leaves the checkout as it is. */
function install(checkout: string, folder: string): string {
  const [source, client] = [join(folder, 'probe/js'), join(folder, 'client')];
  const npm = (cwd: string, ...words: string[]) =>
    execFileSync('npm', [...words, '--silent', '--prefer-offline'], { cwd, encoding: 'utf8' });
  for (const part of ['probe/js', 'data'])
    cpSync(join(checkout, part), join(folder, part), { recursive: true });
  npm(source, 'ci');
  mkdirSync(client);
  writeFileSync(join(client, 'package.json'), '{ "type": "module" }');
  npm(client, 'install', join(source, npm(source, 'pack').trim()));
  cpSync(join(WEB, 'bench/timed.js'), join(client, 'timed.js'));
  return client;
}

const timed = (cwd: string, words: string[]) =>
  JSON.parse(
    execFileSync('node', ['timed.js', ...words], { cwd, encoding: 'utf8', stdio: 'pipe' }),
  ) as Time;

const median = (numbers: number[]) =>
  Number(numbers.sort((a, b) => a - b)[numbers.length >> 1].toPrecision(3));

/** Each time is from a new process, and each round takes the two sides in a random order. */
function compared(ours: string, theirs: string, words: string[]) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const first = Math.random() < 0.5 ? timed(theirs, words) : undefined;
    return { here: timed(ours, words), there: first ?? timed(theirs, words) };
  });
  return {
    'ms here': median(rounds.map(({ here }) => here.wall)),
    'ms there': median(rounds.map(({ there }) => there.wall)),
    ratio: median(rounds.map(({ here, there }) => here.wall / there.wall)),
    'ratio of user time': median(rounds.map(({ here, there }) => here.user / there.user)),
  };
}

/** Each picture in the file is a level, of which a best move is timed in this checkout alone. */
function timeLevels(ours: string, file: string): void {
  const pictures = readFileSync(file, 'utf8').match(/[o.]+(\/[o.]+)+/g) ?? [];
  for (const picture of pictures) {
    const dots = picture.replace(/[^o]/g, '').length;
    try {
      const { wall, user, answer } = timed(ours, ['level', picture]);
      console.log(`${dots} dots: ${answer ?? ''} in ${wall.toFixed()} ms, ${user.toFixed()} user`);
    } catch {
      console.log(`${dots} dots: no answer`);
    }
  }
}

export async function timeAgainst(checkout: string, levels?: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'crossdot-bench-'));
  try {
    const ours = install(ROOT, join(folder, 'here'));
    const theirs = install(checkout, join(folder, 'there'));
    const positions = (await samples()).map(({ position }) => position);
    console.table({
      'a best move of 25 dots': compared(ours, theirs, ['solve']),
      'the same in a second game': compared(ours, theirs, ['solveAgain']),
      'the slowest hint on 6x6': compared(ours, theirs, ['hints', ...positions]),
      '500,000 probes of a cached block': compared(ours, theirs, ['probes']),
    });
    if (levels) timeLevels(ours, levels);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
