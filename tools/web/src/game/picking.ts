// What a tap or a drag on the board means: a move, part of one, or a mistake.
import { type Game, legalMoves, type Position } from 'crossdot';

import { bit, type Cell, cellName, contains, countBits, has, maskOf, stepsBetween } from './board';
import { isFreeform, runLimits } from './words';

export type Intent = { move: bigint } | { picked: number[] } | { refusal: string };

const NOT_A_LINE = { refusal: 'Those dots are not on a line that this game allows.' };

const NOT_A_MOVE = { refusal: 'No move of this game takes those dots.' };

function directionOf(from: Cell, to: Cell): string {
  const [across, down] = [to.column - from.column, to.row - from.row];
  if (down === 0) return 'h';
  if (across === 0) return 'v';
  if (across === down) return 'd';
  return across === -down ? 'a' : '';
}

/** The cells from one to another, or null if no line of the game joins them. */
function cellsBetween(game: Game, from: number, to: number) {
  const { cells, directions } = game;
  if (from === to) return [from];
  const direction = directionOf(cells[from], cells[to]);
  if (isFreeform(game) ? !direction : !directions.includes(direction)) return null;
  // Reading order follows every line.
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  const isOnLine = (cell: number) => directionOf(cells[low], cells[cell]) === direction;
  return [...cells.keys()].filter(
    (cell) => cell === low || (cell > low && cell <= high && isOnLine(cell)),
  );
}

/** The move that takes exactly these dots of one line. */
function take(game: Game, position: Position, mask: bigint): Intent {
  if (legalMoves(game, position).includes(mask)) return { move: mask };
  if (isFreeform(game)) return NOT_A_MOVE;
  const count = countBits(mask);
  if (count >= game.shortestRun && count <= game.longestRun) return NOT_A_LINE;
  return { refusal: `A move takes ${runLimits(game)}.` };
}

/** A stroke from one cell to another. With gaps it takes whatever dots are left under it. */
export function drag(game: Game, position: Position, from: number, to: number): Intent {
  const line = cellsBetween(game, from, to);
  if (!line) return isFreeform(game) ? NOT_A_MOVE : NOT_A_LINE;
  const mask = maskOf(line) & position.filled;
  if (mask === 0n) return { refusal: 'No dot is left there.' };
  const length = stepsBetween(game.cells[from], game.cells[to]) + 1;
  if (!game.gaps && !isFreeform(game) && countBits(mask) !== length) {
    return { refusal: 'A move takes an unbroken run: it cannot cross a gap.' };
  }
  return take(game, position, mask);
}

/** Dots of a piece. It is played as soon as it is whole and part of no larger one. */
function gather(game: Game, position: Position, picked: number[]): Intent {
  const mask = maskOf(picked);
  const moves = legalMoves(game, position).filter((move) => contains(move, mask));
  if (moves.length === 0) return NOT_A_MOVE;
  return moves.length === 1 && moves[0] === mask ? { move: mask } : { picked };
}

/** A tap on a cell, after the taps in `picked`. */
export function tap(game: Game, position: Position, picked: number[], cell: number): Intent {
  if (game.family === 'mnk') {
    return has(position.filled, cell) ? { refusal: 'That cell is taken.' } : { move: bit(cell) };
  }
  if (!has(position.filled, cell)) return { refusal: 'No dot is left there.' };
  if (isFreeform(game) && !picked.includes(cell)) return gather(game, position, [...picked, cell]);
  if (picked.length === 0) return { picked: [cell] };
  if (!game.gaps && !isFreeform(game)) return drag(game, position, picked[0], cell);

  if (cell === picked.at(-1)) return take(game, position, maskOf(picked));
  if (picked.includes(cell)) return { picked: picked.filter((other) => other !== cell) };
  const all = [...picked, cell];
  const line = cellsBetween(game, Math.min(...all), Math.max(...all));
  return all.every((other) => line?.includes(other)) ? { picked: all } : NOT_A_LINE;
}

/** What can follow the taps so far. */
export function nextTap(game: Game, position: Position, picked: number[]): string {
  const name = cellName(game.cells[picked[picked.length - 1]]);
  const isWhole = legalMoves(game, position).includes(maskOf(picked));
  const next = game.gaps || isFreeform(game) ? 'more dots' : 'the other end';
  return `Now tap ${next}${isWhole ? `, or ${name} again to finish` : ''}.`;
}

/** The position after a tap while setting one up: a dot comes or goes; a mark turns X, O, none. */
export function toggle({ family }: Game, { filled, x }: Position, cell: number): Position {
  if (family === 'dots') return { filled: filled ^ bit(cell), x };
  if (!has(filled, cell)) return { filled: filled | bit(cell), x: x | bit(cell) };
  return has(x, cell) ? { filled, x: x ^ bit(cell) } : { filled: filled ^ bit(cell), x };
}
