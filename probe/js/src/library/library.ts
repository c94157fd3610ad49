// One instance of the library. Its memory is its own, and is collected with it.
import { OutOfMemory } from '../errors.js';
import { type Argument, type Exports, Memory } from './memory.js';
import { libraryModule } from './module.js';
import { errorOf } from './refusal.js';
import { NUMBER, REFUSAL, type Struct } from './structs.js';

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
    try {
      const place = this.memory.putStruct(result);
      this.call(name, [...given, place, ...after]);
      return this.memory.read(result, place);
    } finally {
      this.memory.release();
    }
  }

  /** A function whose next arguments are an array, its room, and the place for its length. */
  list<T>(name: Name, given: Argument[], item: Struct<T>, room: number): T[] {
    const { memory } = this;
    try {
      const [items, count] = [memory.putStruct(item, {}, room), memory.putStruct(NUMBER)];
      // The zeros are for a function that also takes a progress callback.
      this.call(name, [...given, items, room, count, 0, 0]);
      const length = memory.read(NUMBER, count).number;
      return Array.from({ length }, (_, index) => memory.read(item, items + index * item.size));
    } finally {
      memory.release();
    }
  }

  /** The last argument is a refusal. WebAssembly drops the arguments that a function lacks. */
  private call(name: Name, given: Argument[]): void {
    const { memory } = this;
    const why = memory.putStruct(REFUSAL);
    this.lists = [];
    const status = this.exports[name](...given.map((each) => memory.put(each)), why);
    if (status === 0) return;
    const refusal = memory.read(REFUSAL, why);
    throw errorOf(
      status,
      refusal.text || memory.text(this.plain('crossdot_status_text', status)),
      refusal,
    );
  }
}

let shared: Library | undefined;

/** The instance for the calls that need no values, and so little memory. */
export const sharedLibrary = (): Library => (shared ??= new Library());
