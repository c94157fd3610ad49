// The package installs from `npm pack` outside the checkout, and its README's program runs there.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { expect, onTestFinished, test } from 'vitest';

import { ROOT, WEB } from '../support/paths';
import { tablePath, tbplayMoves } from '../support/tables';

const PACKAGE = join(ROOT, 'probe/js');

test('a program outside the checkout type-checks against the package and runs', () => {
  const folder = mkdtempSync(join(tmpdir(), 'crossdot-client-'));
  onTestFinished(() => {
    rmSync(folder, { recursive: true });
  });
  const run = (program: string, ...words: string[]) =>
    execFileSync(program, words, { cwd: folder, encoding: 'utf8' }).trim();

  const archive = run('npm', 'pack', '--silent', PACKAGE);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', `./${archive}`);
  const example = /```js\n(.*?)```/s.exec(readFileSync(join(PACKAGE, 'README.md'), 'utf8'));
  writeFileSync(join(folder, 'client.ts'), example?.[1] ?? '');
  copyFileSync(tablePath('4x4'), join(folder, '4x4.cdtb'));
  const types = ['--types', 'node', '--typeRoots', join(WEB, 'node_modules/@types')];
  run(
    join(WEB, 'node_modules/.bin/tsc'),
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    ...types,
    'client.ts',
  );

  const game = tbplayMoves(['--game', 'cram', '--board', '5x4', '--normal'], 'medium', 1);
  expect(run('node', 'client.js').split('\n')).toEqual(['win b1-a2', ...game]);
});
