// Checks of what a caller passes in, with errors that name the argument.

const KINDS = {
  'a string': (value: unknown) => typeof value === 'string',
  'a string or an array of strings': (value: unknown) =>
    [value].flat().every((item) => typeof item === 'string'),
  'true or false': (value: unknown) => typeof value === 'boolean',
  'a whole number from 0': (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 0,
  'a whole number from 1': (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 1,
  'an array of whole numbers': (value: unknown) =>
    Array.isArray(value) && Array.from(value).every((n) => Number.isSafeInteger(n) && n >= 0),
  'a function': (value: unknown) => typeof value === 'function',
  'an AbortSignal': (value: unknown) => value instanceof AbortSignal,
  'a number or a bigint': (value: unknown) => ['number', 'bigint'].includes(typeof value),
};
type Kind = keyof typeof KINDS;
export type Kinds<T> = Record<keyof T, Kind | readonly string[]>;

/** Text in quotation marks, cut short and without control characters. */
export function quoted(text: string): string {
  const shown = text.slice(0, 80).replace(/\p{Cc}/gu, ' ');
  return `“${shown}${text.length > 80 ? '…' : ''}”`;
}

function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'object' && value) return Array.isArray(value) ? 'an array' : 'an object';
  return typeof value === 'bigint' ? `${value}n` : String(value);
}

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`“${name}” must be ${wanted}, not ${shown(value)}.`);
}

export function checkKind(name: string, kind: Kind, value: unknown): void {
  if (!KINDS[kind](value)) throw wrongType(name, kind, value);
}

/** An option is left out, or is of its kind, or is one of its listed words. */
export function checkOptions<T extends object>(options: T, kinds: Kinds<T>): void {
  const given: unknown = options;
  if (typeof given !== 'object' || !given) throw wrongType('options', 'an object', given);
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(kinds, name)) {
      const known = Object.keys(kinds).join(', ');
      throw new TypeError(`There is no option ${quoted(name)}. The options are ${known}.`);
    }
    const kind = kinds[name as keyof T];
    if (value === undefined) continue;
    if (typeof kind === 'string') checkKind(name, kind, value);
    else if (!kind.includes(value as string))
      throw wrongType(name, `one of ${kind.join(', ')}`, value);
  }
}

/** A set of cells. A number past 2^53 has lost some of its bits, so it is refused. */
export function toMask(name: string, value: unknown): bigint {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return BigInt(value as number);
  throw wrongType(name, 'a bigint or a safe integer', value);
}

export function toSeed(seed: bigint | number): bigint {
  checkKind('seed', 'a number or a bigint', seed);
  if (Number(seed) % 1 === 0 && seed >= 0 && seed < 2n ** 64n) return BigInt(seed);
  throw new RangeError(`A seed is a whole number from 0 to 2^64 − 1, not ${seed}.`);
}
