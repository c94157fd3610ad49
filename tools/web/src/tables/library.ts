// Fetches the two WebAssembly modules: the library, and the tools' reader of drawn boards.
import { compile, useModule } from '../../../../probe/js/src/library';

async function fetchModule(url: URL, name: string): Promise<WebAssembly.Module> {
  const response = await fetch(url).catch(() => undefined);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!bytes) throw new Error(`The page’s ${name} did not load. Check the connection, and reload.`);
  // Where it does not compile, the second try says why.
  return WebAssembly.compile(bytes).catch(() => compile(bytes));
}

export const loadLibrary = (): Promise<void> =>
  fetchModule(new URL('../../../../probe/js/crossdot.wasm', import.meta.url), 'solver').then(
    useModule,
  );

export const loadReader = () =>
  fetchModule(new URL('../game/drawing.wasm', import.meta.url), 'reader');
