// Fetches the library's module as a file of its own, once for the page and its Worker.
import { compile, useModule } from '../../../../probe/js/src/library/module';

export async function loadLibrary(): Promise<void> {
  const url = new URL('../../../../probe/js/crossdot.wasm', import.meta.url);
  const response = await fetch(url).catch(() => undefined);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!bytes) throw new Error('The page’s solver did not load. Check the connection, and reload.');
  // Where it does not compile, the second try says why.
  useModule(await WebAssembly.compile(bytes).catch(() => compile(bytes)));
}
