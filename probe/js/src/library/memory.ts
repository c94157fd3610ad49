// Puts arguments into the module's memory, and reads results from it.
import { OutOfMemory } from '../errors.js';
import type { Struct } from './structs.js';

export interface Exports {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(pointer: number): void;
}

/** A text, an array or a struct is passed as a pointer to a copy. */
export type Argument =
  number | bigint | string | ArrayBufferView | [Struct<Record<string, unknown>>, object];

export class Memory {
  private current = new DataView(new ArrayBuffer(0));
  private readonly taken: number[] = [];

  constructor(private readonly exports: Exports) {}

  /** The memory gets a new buffer whenever it grows. */
  private get view(): DataView {
    if (this.current.buffer.byteLength === 0)
      this.current = new DataView(this.exports.memory.buffer);
    return this.current;
  }

  /** The module hands out an address past 2 GiB as a negative number. */
  bytes(pointer: number, count?: number): Uint8Array {
    return new Uint8Array(this.view.buffer, pointer >>> 0, count);
  }

  /** Room that lasts until `release`. */
  take(size: number): number {
    const pointer = size < 2 ** 32 ? this.exports.malloc(size) >>> 0 : 0;
    if (pointer === 0) throw new OutOfMemory();
    this.taken.push(pointer);
    return pointer;
  }

  release(): void {
    for (const pointer of this.taken.splice(0)) this.exports.free(pointer);
  }

  put(argument: Argument): number | bigint {
    if (typeof argument === 'number' || typeof argument === 'bigint') return argument;
    if (Array.isArray(argument)) return this.putStruct(...argument);
    // A zero would end a text early, so the library gets a character that it refuses instead.
    const { buffer, byteOffset, byteLength } =
      typeof argument === 'string'
        ? new TextEncoder().encode(`${argument.replaceAll('\0', '\ufffd')}\0`)
        : argument;
    const pointer = this.take(byteLength);
    this.bytes(pointer).set(new Uint8Array(buffer, byteOffset, byteLength));
    return pointer;
  }

  /** A field that is left out is zero. With a count, the struct is the first of an array. */
  putStruct<T>({ size, fields }: Struct<T>, values: object = {}, count = 1): number {
    const pointer = this.take(size * Math.max(count, 1));
    for (const { name, kind, offset } of fields) {
      const given =
        name === 'size' ? size : (values as Partial<Record<keyof T, Argument | boolean>>)[name];
      const value = typeof given === 'boolean' ? Number(given) : this.put(given ?? 0);
      const most = kind === 'int' ? 2 ** 31 - 1 : 2 ** 32 - 1;
      if (kind === 'u64') this.view.setBigUint64(pointer + offset, BigInt(value), true);
      else this.view.setUint32(pointer + offset, Math.min(Number(value), most), true);
    }
    return pointer;
  }

  text(pointer: number): string {
    const bytes = this.bytes(pointer);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  read<T>({ fields }: Struct<T>, pointer: number): T {
    const [{ view }, values] = [this, {} as Record<keyof T, unknown>];
    for (const { name, kind, offset } of fields) {
      const at = pointer + offset;
      if (kind === 'int') values[name] = view.getInt32(at, true);
      else if (kind === 'size') values[name] = view.getUint32(at, true);
      else if (kind === 'u64') values[name] = view.getBigUint64(at, true);
      else values[name] = this.text(kind === 'text' ? view.getUint32(at, true) : at);
    }
    return values as T;
  }
}
