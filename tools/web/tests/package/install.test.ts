// The package installs from `npm pack` outside the checkout. Its README's programs run there, and
// bundlers with their default settings pack it for a page and for a Worker.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import webpack from 'webpack';

import { ROOT, WEB } from '../support/paths';
import { tbplayMoves } from '../support/tables';
import { Driver, PATIENCE } from '../support/webdriver';

const PACKAGE = join(ROOT, 'probe/js');
const folder = mkdtempSync(join(tmpdir(), 'crossdot-client-'));

const run = (program: string, ...words: string[]) =>
  execFileSync(program, words, {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, NODE_ENV: undefined },
  }).trim();
const runTool = (name: string, ...words: string[]) =>
  run(join(WEB, 'node_modules/.bin', name), ...words);

function write(files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

beforeAll(() => {
  const archive = run('npm', 'pack', '--silent', PACKAGE);
  write({ 'package.json': '{ "type": "module" }' });
  run('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', `./${archive}`);
});
afterAll(() => {
  rmSync(folder, { recursive: true });
});

test('the README’s programs type-check and run', () => {
  const readme = readFileSync(join(PACKAGE, 'README.md'), 'utf8');
  const examples = [...readme.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  const names = examples.map((_, index) => `client${index}.ts`);
  write(Object.fromEntries(examples.map((code, index) => [names[index], code])));
  const types = ['--types', 'node', '--typeRoots', join(WEB, 'node_modules/@types')];
  runTool('tsc', '--strict', '--skipLibCheck', '--module', 'nodenext', ...types, ...names);

  const game = tbplayMoves(['--game', 'cram', '--board', '5x4', '--normal'], 'medium', 1);
  const printed = names.map((name) => run('node', name.replace('.ts', '.js')));
  expect(printed).toEqual(['win b1-a2', game.join('\n'), 'win a6']);
  expect(run('node', '-p', 'require("crossdot/package.json").name')).toBe('crossdot');
});

const APP = {
  'hint.js': `import { moveName, Table } from 'crossdot';
    import { shipped } from 'crossdot/shipped';
    export async function hint() {
      const { game } = Table.solving({ board: '4x4' });
      await shipped('5x5');
      return moveName(game, (await (await shipped('4x4')).bestMove(0x17de)).mask);
    }`,
  'worker.js': `import { hint } from './hint.js';
    hint().catch(String).then(postMessage);`,
  'main.js': `import { hint } from './hint.js';
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = async ({ data }) => (document.title = data + ' ' + await hint().catch(String));`,
  'index.html': '<script type="module" src="./main.js"></script>',
};

/** Each puts the app into the folder of its own name. */
const BUNDLERS = {
  vite: () => runTool('vite', 'build', '--outDir', 'vite', '--logLevel', 'error'),
  // It follows no URL, so the Worker is a second entry, and the page is a module to have its own URL.
  esbuild() {
    const options = ['--bundle', '--outdir=esbuild', '--log-level=error'];
    runTool('esbuild', 'worker.js', ...options);
    runTool('esbuild', 'main.js', '--format=esm', ...options);
    write({ 'esbuild/index.html': APP['index.html'] });
  },
  async webpack() {
    const options = {
      context: folder,
      entry: './main.js',
      output: { path: join(folder, 'webpack') },
    };
    const stats = await new Promise<webpack.Stats | undefined>((done) => {
      webpack(options, (_, result) => {
        done(result);
      });
    });
    expect(stats?.compilation.errors).toEqual([]);
    write({ 'webpack/index.html': '<script src="./main.js"></script>' });
  },
};

test.each(Object.entries(BUNDLERS))('%s packs it for a page and a Worker', async (name, bundle) => {
  write(APP);
  await bundle();
  const server = await preview({ root: folder, build: { outDir: name }, preview: { port: 0 } });
  const driver = await Driver.start();
  onTestFinished(() => driver.stop().finally(() => server.close()));
  await driver.send('POST', '/url', { url: server.resolvedUrls?.local[0] });
  expect(await vi.waitUntil(() => driver.run(() => document.title), PATIENCE)).toBe('b1-a2 b1-a2');

  // Unless esbuild is told to split, it makes one file of all that is imported.
  if (name === 'esbuild') return;
  const scripts = readdirSync(join(folder, name), { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.js'),
  );
  expect(Math.max(...scripts.map((file) => statSync(join(folder, name, file)).size))).toBeLessThan(
    10 ** 6,
  );
});
