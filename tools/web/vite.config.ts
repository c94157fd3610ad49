// How the page is built, served and tested.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

import { defineConfig, type Plugin } from 'vitest/config';

const local = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The user's own tables, which every build copies into dist/. */
const OWN_TABLES = local('tables');
mkdirSync(OWN_TABLES, { recursive: true });

/** The policy of docs/web.md, under which the page is served and tested. */
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src *";

/** The licences of what the module contains ask to be shipped with it. */
const licences: Plugin = {
  name: 'licences',
  generateBundle() {
    const texts = ['../../LICENSE', '../../probe/js/NOTICES'].map((path) =>
      readFileSync(local(path), 'utf8'),
    );
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source: texts.join('\n') });
  },
};

/** The package has the module in its script, and so have the tests. The page fetches it instead. */
const embeddedModule: Plugin = {
  name: 'embedded module',
  resolveId: (id) => (id.endsWith('crossdot.wasm.js') ? '\0module' : null),
  load(id) {
    if (id !== '\0module') return null;
    const isPage = this.environment.mode === 'build';
    const base64 = isPage ? '' : readFileSync(local('../../probe/js/crossdot.wasm'), 'base64');
    return `export default '${base64}';`;
  },
};

const unindented: Plugin = {
  name: 'unindented',
  transformIndexHtml: (page) => page.replace(/^ +/gm, ''),
};

export default defineConfig({
  // Relative links, so that dist/ works in any folder of a host.
  base: './',
  // A missing table is a 404, not the page again.
  appType: 'mpa',
  plugins: [embeddedModule, licences, unindented],
  worker: { plugins: () => [embeddedModule] },
  publicDir: OWN_TABLES,
  define: {
    OWN_TABLES: JSON.stringify(readdirSync(OWN_TABLES).filter((name) => name.endsWith('.cdtb'))),
  },
  // The package is built from its source.
  resolve: { alias: { crossdot: local('../../probe/js/src/index.ts') } },
  // Tables stay files, however small: they are read by range.
  build: { target: 'es2022', assetsInlineLimit: 0, modulePreload: false },
  preview: { host: '127.0.0.1', port: 4173, headers: { 'Content-Security-Policy': POLICY } },
  test: {
    globalSetup: 'tests/support/setup.ts',
    // One browser at a time.
    fileParallelism: false,
    // Only a hang should reach these, even on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
