// The library's WebAssembly module, and an instance of it, whose memory is collected with it.
import embedded from './crossdot.wasm.js';
import { errorOf, OutOfMemory } from './errors.js';
import { type Argument, type Exports, Memory, NUMBER, REFUSAL, type Struct } from './structs.js';

// The module is in the script, so that it is ready without a wait and every bundler takes it along.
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

/** In probe.h, play.h or javascript.cpp. tools/dev/build-wasm exports each one that is quoted. */
export type Name = `crossdot_${string}` | `js_${string}` | `drawing_${string}`;

/** What the library asks of its caller in the middle of a call. None of these may throw. */
export interface Host {
  /** Fills `into` with the table's bytes, if they are at hand. */
  read?(offset: number, into: Uint8Array): boolean;
  /** These bytes would have been read next. */
  want?(start: number, end: number): void;
  /** Whether to go on. */
  progress?(done: number, total: number): boolean;
}

export class Library {
  private readonly exports: Exports & Record<string, (...values: (number | bigint)[]) => number>;
  private readonly memory: Memory;
  /** The arrays that the last call has handed over. */
  lists: ArrayBuffer[] = [];

  /** The web page has a second module, which is called in the same way. */
  constructor(
    public host: Host = {},
    module = libraryModule(),
  ) {
    const env = {
      host_read: (offset: bigint, into: number, count: number) =>
        this.host.read?.(Number(offset), this.memory.bytes(into, count)),
      host_want: (start: bigint, end: bigint) => this.host.want?.(Number(start), Number(end)),
      host_progress: (_context: number, done: bigint, total: bigint) =>
        this.host.progress?.(Number(done), Number(total)) === false,
      host_list: (items: number, size: number) =>
        this.lists.push(this.memory.bytes(items, size).slice().buffer),
      emscripten_notify_memory_growth: () => undefined,
    };
    try {
      this.exports = new WebAssembly.Instance(module, { env }).exports as never;
    } catch (error) {
      throw error instanceof RangeError ? new OutOfMemory() : error;
    }
    this.exports._initialize();
    this.memory = new Memory(this.exports);
  }

  /** A function that cannot fail. */
  plain(name: Name, ...values: number[]): number {
    return this.exports[name](...values);
  }

  /** A function whose next argument is the struct that it fills. `after` are any that follow. */
  get<T>(name: Name, given: Argument[], result: Struct<T>, after: number[] = []): T {
    return this.memory.during(() => {
      const place = this.memory.putStruct(result);
      this.call(name, [...given, place, ...after]);
      return this.memory.read(result, place);
    });
  }

  /** A function whose next arguments are an array, its room, and the place for its length. */
  list<T>(name: Name, given: Argument[], item: Struct<T>, room: number): T[] {
    const { memory } = this;
    return memory.during(() => {
      const [items, count] = [memory.putStruct(item, {}, room), memory.putStruct(NUMBER)];
      // The zeros are for a function that also takes a progress callback.
      this.call(name, [...given, items, room, count, 0, 0]);
      const length = memory.read(NUMBER, count).number;
      return Array.from({ length }, (_, index) => memory.read(item, items + index * item.size));
    });
  }

  /** The last argument is a refusal. WebAssembly drops the arguments that a function lacks. */
  private call(name: Name, given: Argument[]): void {
    const { memory } = this;
    const why = memory.putStruct(REFUSAL);
    this.lists = [];
    const status = this.exports[name](...given.map((each) => memory.put(each)), why);
    if (status === 0) return;
    const refusal = memory.read(REFUSAL, why);
    const text = refusal.text || memory.text(this.plain('crossdot_status_text', status));
    throw errorOf(status, text, refusal);
  }
}

let shared: Library | undefined;

/** The instance for the calls that need no values, and so little memory. */
export const sharedLibrary = (): Library => (shared ??= new Library());
