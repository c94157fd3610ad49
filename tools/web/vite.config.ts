// How the page is built, served and tested.
import { readFileSync } from 'node:fs';

import { defineConfig, type Plugin } from 'vitest/config';

/** The decoder's licences ask to be shipped with it. */
function licences(): Plugin {
  const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
  return {
    name: 'licences',
    generateBundle() {
      const source = `Crossdot\n\n${read('../../LICENSE')}\n\nzstddec\n\n${read('node_modules/zstddec/LICENSE')}`;
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
}

export default defineConfig({
  // Relative links, so that dist/ works in any folder of a host.
  base: './',
  // A missing table is a 404, not the page again.
  appType: 'mpa',
  plugins: [licences()],
  // Tables stay files, however small: they are read by range.
  build: { target: 'es2022', assetsInlineLimit: 0 },
  preview: { host: '127.0.0.1', port: 4173 },
  test: {
    globalSetup: 'tests/support/setup.ts',
    // Only a hang should reach these, even on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
