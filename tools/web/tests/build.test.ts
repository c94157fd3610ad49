// The built page: its size, and the user's own tables in it.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { expect, inject, onTestFinished, test } from 'vitest';

import { ROOT, WEB } from './support/paths';
import { tablePath } from './support/tables';

test('the library is at most 200 kB with gzip', () => {
  const module = readFileSync(join(ROOT, 'probe/js/crossdot.wasm'));
  expect(gzipSync(module).length).toBeLessThanOrEqual(200_000);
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
