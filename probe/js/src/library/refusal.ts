// The library's statuses as errors.
import { type Fault, IllegalMove, NotKnown, OutOfMemory, REASONS, TableError } from '../errors.js';

export const STATUS = { outOfMemory: 7, unreachable: 9, noMove: 10, illegalMove: 15, unknown: 17 };
const FAULTS: Partial<Record<number, Fault>> = {
  3: 'unreadable',
  4: 'not-a-table',
  5: 'too-new',
  6: 'damaged',
};

/** The library's text as a sentence, with this package's names of options. */
function sentence(text: string): string {
  const camelCase = (name: string) => name.replace(/_./g, (gap) => gap[1].toUpperCase());
  const quoted = text.replace(/(?<!\w)'(.*?)'(?!\w)/g, '“$1”');
  const named = quoted.replace(/`(\w+)`/g, (_, name: string) => `“${camelCase(name)}”`);
  return `${named.replace(/^(?!k )[a-z](?=[a-z]*[ ,])/, (letter) => letter.toUpperCase())}.`;
}

export function errorOf(status: number, text: string, { reason = 0, column = 0, row = 0 }): Error {
  const [message, fault] = [sentence(text), FAULTS[status]];
  if (fault === 'not-a-table') return new TableError(fault, 'The file is not a Crossdot table.');
  if (fault) return new TableError(fault, message);
  if (status === STATUS.outOfMemory) return new OutOfMemory();
  if (status === STATUS.unknown) return new NotKnown(message);
  if (status !== STATUS.illegalMove) return new RangeError(message, { cause: status });
  return new IllegalMove(REASONS[reason - 1], message, row < 0 ? undefined : { column, row });
}

/** Null if the call ends with that status. */
export function orNull<T>(status: number, call: () => T): T | null {
  try {
    return call();
  } catch (error) {
    if (error instanceof RangeError && error.cause === status) return null;
    throw error;
  }
}
