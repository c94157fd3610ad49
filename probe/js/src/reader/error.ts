// Why a table could not be read, in a form that a caller can tell apart.

export type Fault = 'not-a-table' | 'damaged' | 'too-new' | 'missing' | 'unreadable' | 'no-ranges';

export class TableError extends Error {
  constructor(
    readonly fault: Fault,
    message: string,
  ) {
    super(message);
  }
}

export function damaged(cause: string): TableError {
  return new TableError('damaged', `The table is damaged: ${cause}.`);
}

export function tooNew(need: string): TableError {
  return new TableError('too-new', `The table is too new for this reader: it needs ${need}.`);
}

/** Throws `damaged(cause)` unless the condition holds. */
export function intact(condition: boolean, cause: string): asserts condition {
  if (!condition) throw damaged(cause);
}
