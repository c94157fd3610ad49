// The built page: its size, and the user's own tables in it.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

import { expect, inject, onTestFinished, test } from 'vitest';

import { gzippedScriptBytes, SCRIPT_BUDGET } from '../bench/measure';
import { WEB } from './support/paths';
import { tablePath } from './support/tables';

test('the script is within its budget', () => {
  expect(gzippedScriptBytes()).toBeGreaterThan(0);
  expect(gzippedScriptBytes()).toBeLessThanOrEqual(SCRIPT_BUDGET);
});

test('a table in tables/ is served beside the page after a build, and stays where it was', () => {
  const name = `test-${process.pid}.cdtb`;
  const [own, built] = [join(WEB, 'tables', name), join(inject('tableFolder'), 'dist')];
  copyFileSync(tablePath('tri5'), own);
  onTestFinished(() => {
    rmSync(own);
  });
  execFileSync('npm', ['run', 'build', '--', '--outDir', built, '--emptyOutDir'], { cwd: WEB });
  expect(readFileSync(join(built, name))).toEqual(readFileSync(own));
});

test('the first load is under 200 kB before any table, even from a host that compresses nothing', () => {
  const dist = join(WEB, 'dist');
  const assets = readdirSync(join(dist, 'assets')).filter((name) => !/^dialogs|cdtb$/.test(name));
  const sizes = ['index.html', ...assets.map((name) => `assets/${name}`)].map(
    (name) => statSync(join(dist, name)).size,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(200_000);
});
