// The errors that a caller can tell apart.

export interface Cell {
  column: number;
  row: number;
}

export type Fault = 'not-a-table' | 'damaged' | 'too-new' | 'missing' | 'unreadable' | 'no-ranges';

/** A file or its host is at fault. */
export class TableError extends Error {
  override readonly name = 'TableError';

  constructor(
    readonly fault: Fault,
    message: string,
  ) {
    super(message);
  }
}

/** In the order of the library's numbers, from 1. */
export const REASONS = [
  'not-a-move',
  'game-over',
  'outside',
  'hole',
  'taken',
  'not-in-line',
  'length',
  'gap',
  'shape',
] as const;
export type Reason = (typeof REASONS)[number];

export class IllegalMove extends Error {
  override readonly name = 'IllegalMove';

  constructor(
    readonly reason: Reason,
    message: string,
    /** The cell that is to blame, if one is. */
    readonly cell?: Cell,
  ) {
    super(message);
  }
}

/** No table holds a position, and it takes more memory or effort than is allowed. */
export class NotKnown extends Error {
  override readonly name = 'NotKnown';
}

/** The JavaScript engine gave no more memory. The table stays usable. */
export class OutOfMemory extends Error {
  override readonly name = 'OutOfMemory';
  override message = 'The memory ran out. Close other tables, or lower “solverBytes”.';
}
