// What a tap or a drag on the board means: a move, part of one, or a mistake.
import type { Cell, Description } from '../reader/description';
import type { Position } from '../reader/locate';
import { bit, countBits, has, maskOf } from '../reader/mask';
import { legalMoves } from '../reader/moves';
import { stepsBetween } from './notation';
import { runLimits } from './words';

export type Intent = { move: bigint } | { picked: number[] } | { refusal: string };

const NOT_A_LINE = { refusal: 'Those dots are not on a line that this game allows.' };

function directionOf(from: Cell, to: Cell): string {
  const [across, down] = [to.column - from.column, to.row - from.row];
  if (down === 0) return 'h';
  if (across === 0) return 'v';
  if (across === down) return 'd';
  return across === -down ? 'a' : '';
}

/** The cells from one to another, or null if no line of the game joins them. */
function cellsBetween({ cells, directions }: Description, from: number, to: number) {
  if (from === to) return [from];
  const direction = directionOf(cells[from], cells[to]);
  if (!directions.includes(direction)) return null;
  // Reading order follows every line.
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  const isOnLine = (cell: number) => directionOf(cells[low], cells[cell]) === direction;
  return [...cells.keys()].filter(
    (cell) => cell === low || (cell > low && cell <= high && isOnLine(cell)),
  );
}

/** The move that takes exactly these dots of one line. */
export function take(description: Description, position: Position, mask: bigint): Intent {
  if (legalMoves(description, position).includes(mask)) return { move: mask };
  const count = countBits(mask);
  if (count >= description.shortestRun && count <= description.longestRun) return NOT_A_LINE;
  return { refusal: `A move takes ${runLimits(description)}.` };
}

/** A stroke from one cell to another. With gaps it takes whatever dots are left under it. */
export function drag(
  description: Description,
  position: Position,
  from: number,
  to: number,
): Intent {
  const line = cellsBetween(description, from, to);
  if (!line) return NOT_A_LINE;
  const mask = maskOf(line) & position.filled;
  if (mask === 0n) return { refusal: 'No dot is left there.' };
  const length = stepsBetween(description.cells[from], description.cells[to]) + 1;
  if (!description.gaps && countBits(mask) !== length) {
    return { refusal: 'A move takes an unbroken run: it cannot cross a gap.' };
  }
  return take(description, position, mask);
}

/** A tap on a cell, after the taps in `picked`. */
export function tap(
  description: Description,
  position: Position,
  picked: number[],
  cell: number,
): Intent {
  if (description.family === 'mnk') {
    return has(position.filled, cell) ? { refusal: 'That cell is taken.' } : { move: bit(cell) };
  }
  if (!has(position.filled, cell)) return { refusal: 'No dot is left there.' };
  if (picked.length === 0) return { picked: [cell] };
  if (!description.gaps) return drag(description, position, picked[0], cell);

  if (cell === picked.at(-1)) return take(description, position, maskOf(picked));
  if (picked.includes(cell)) return { picked: picked.filter((other) => other !== cell) };
  const all = [...picked, cell];
  const line = cellsBetween(description, Math.min(...all), Math.max(...all));
  return all.every((other) => line?.includes(other)) ? { picked: all } : NOT_A_LINE;
}

/** The position after a tap while setting one up: a dot comes or goes; a mark turns X, O, none. */
export function toggle({ family }: Description, { filled, x }: Position, cell: number): Position {
  if (family === 'dots') return { filled: filled ^ bit(cell), x };
  if (!has(filled, cell)) return { filled: filled | bit(cell), x: x | bit(cell) };
  return has(x, cell) ? { filled, x: x ^ bit(cell) } : { filled: filled ^ bit(cell), x };
}
