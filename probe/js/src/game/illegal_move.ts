// Why a move is refused, in a form that a caller can tell apart.
import type { Cell } from './shape.js';

export type Reason =
  | 'not-a-move'
  | 'game-over'
  | 'outside'
  | 'hole'
  | 'taken'
  | 'not-in-line'
  | 'length'
  | 'gap'
  | 'shape';

export class IllegalMove extends Error {
  constructor(
    readonly reason: Reason,
    message: string,
    /** The cell that is to blame, if one is. */
    readonly cell?: Cell,
  ) {
    super(message);
  }
}
