// The package installs from `npm pack` outside the checkout, and its README's programs run there.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { expect, onTestFinished, test } from 'vitest';

import { ROOT, WEB } from '../support/paths';
import { tbplayMoves } from '../support/tables';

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
  const readme = readFileSync(join(PACKAGE, 'README.md'), 'utf8');
  const examples = [...readme.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  const names = examples.map((_, index) => `client${index}`);
  for (const [index, code] of examples.entries())
    writeFileSync(join(folder, `${names[index]}.ts`), code);
  const types = ['--types', 'node', '--typeRoots', join(WEB, 'node_modules/@types')];
  run(
    join(WEB, 'node_modules/.bin/tsc'),
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    ...types,
    ...names.map((name) => `${name}.ts`),
  );

  const game = tbplayMoves(['--game', 'cram', '--board', '5x4', '--normal'], 'medium', 1);
  expect(names.map((name) => run('node', `${name}.js`))).toEqual(['win b1-a2', game.join('\n')]);

  // The first once more, with its table, as a bundler packs it for a browser.
  const bundler = join(WEB, 'node_modules/.bin/esbuild');
  run(
    bundler,
    'client0.js',
    '--bundle',
    '--splitting',
    '--format=esm',
    '--outdir=bundle',
    '--log-level=error',
  );
  rmSync(join(folder, 'node_modules'), { recursive: true });
  expect(run('node', 'bundle/client0.js')).toBe('win b1-a2');
});
