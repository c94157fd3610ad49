// The structs of probe.h and play.h, and their way into the module's memory and out of it.
import { OutOfMemory } from './errors.js';

export interface Struct<T> {
  size: number;
  /** A `size` is a size_t or a pointer, and a `text` points to a string. */
  fields: { name: keyof T; kind: string; offset: number }[];
}

type Ints<Name extends string> = Record<Name, number>;
export type Numbers = Ints<'outcome' | 'distance' | 'grundy'>;

/** Given groups of fields, each a kind and then its names. A number as the kind is a char array. */
function struct<T = Record<string, unknown>>(declaration: string): Struct<T> {
  const fields = [];
  let end = 0;
  for (const [kind, ...names] of declaration.split(';').map((group) => group.trim().split(' '))) {
    const width = kind === 'u64' ? 8 : 4;
    for (const name of names) {
      const offset = Math.ceil(end / width) * width;
      fields.push({ name: name as keyof T, kind, offset });
      end = offset + (Number(kind) || width);
    }
  }
  return { size: declaration.includes('u64') ? Math.ceil(end / 8) * 8 : end, fields };
}

export const NUMBER = struct<Ints<'number'>>('size number');
export const MASK = struct<{ mask: bigint }>('u64 mask');
export const NAME = struct<{ name: string }>('4096 name');
export const OPTIONS = struct('size size cacheBytes; int preload; size solverBytes; u64 effort');
export const COMPUTER = struct('size size; text level; u64 seed drawn');
export const VALUE = struct<Numbers>('size size; int outcome distance grundy');
export const MOVE = struct<Numbers & { mask: bigint; position: bigint }>(
  'size size; u64 mask position; int outcome distance grundy',
);
export const REFUSAL = struct<Ints<'reason' | 'column' | 'row'> & { text: string }>(
  'size size; int reason column row; 512 text',
);
export const RULES = struct(`size size; text game board directions;
  int minRun maxRun gaps normal k value; text pieces moveList`);
export const PUZZLE_OPTIONS = struct(`size size; u64 seed; int dots distance distinct;
  text difficulty; int connected`);
export const QUESTION = struct(`size size; text picture; size heaps heapCount;
  u64 effort solverBytes; size progress context`);
export const ANSWER = struct<Numbers & { bestMove: string }>(
  'size size; int outcome distance grundy; 1024 bestMove',
);

type Facts = 'family' | 'lattice' | 'directions' | 'minRun' | 'maxRun' | 'gaps' | 'normal' | 'k';
/** `unused` is the counts and the layout, from `wins` to `solve_up_to`. */
export const INFO = struct<Ints<Facts | 'value'> & { name: string; board: string }>(
  `size size; text name board generator; int version family lattice cells directions minRun maxRun;
  int gaps normal k maskCount; size masks; u64 positions; 84 unused; int value; size positionsByValue`,
);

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

  /** Room that lasts until the end of `during`. */
  take(size: number): number {
    const pointer = size < 2 ** 32 ? this.exports.malloc(size) >>> 0 : 0;
    if (pointer === 0) throw new OutOfMemory();
    this.taken.push(pointer);
    return pointer;
  }

  during<T>(call: () => T): T {
    try {
      return call();
    } finally {
      for (const pointer of this.taken.splice(0)) this.exports.free(pointer);
    }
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
