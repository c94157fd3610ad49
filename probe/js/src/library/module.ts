// The library's WebAssembly module. It is in the script, so that it is ready without a wait and
// every bundler takes it along.
import embedded from '../crossdot.wasm.js';

let compiled: WebAssembly.Module | undefined;

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
}

/** The web page fetches the module as a file of its own, and hands it in. */
export function useModule(module: WebAssembly.Module): void {
  compiled = module;
}

export function compile(bytes: BufferSource): WebAssembly.Module {
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    const isCapable = typeof WebAssembly === 'object' && WebAssembly.validate(bytes);
    const message = isCapable
      ? 'Crossdot may not compile its WebAssembly here. A Content-Security-Policy must allow ' +
        "script-src 'wasm-unsafe-eval', and an older Chrome compiles it only in a Worker."
      : 'Crossdot needs WebAssembly with SIMD and exceptions, which this browser or runtime ' +
        'lacks. Update it.';
    throw new Error(message, { cause });
  }
}

export const libraryModule = (): WebAssembly.Module => (compiled ??= compile(fromBase64(embedded)));
