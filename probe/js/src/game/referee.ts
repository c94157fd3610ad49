// The rules as a caller meets them: legal moves, their names, and why another move is refused.
import { checkKind, quoted, toMask } from './arguments.js';
import { cellName, nameOfCells, parseCell, typedCells } from './cell_names.js';
import type { Game } from './game.js';
import { IllegalMove } from './illegal_move.js';
import { bitsOf, has, lowBits, maskOf } from './mask.js';
import { after, movesIn, ofDots, outcomeAtEnd, type Position } from './moves.js';
import { checkGame, markAt, type PositionLike, toPosition } from './position.js';
import { type Cell, extent, indexOfCell, STEPS } from './shape.js';
import type { Outcome } from './value.js';

export function openingPosition(game: Game): Position {
  checkGame(game);
  return ofDots(game.family === 'dots' ? lowBits(game.cells.length) : 0n);
}

export const legalMoves = (game: Game, position: PositionLike): bigint[] =>
  movesIn(game, toPosition(game, position));

/** How the game has ended for the player to move, or null if it goes on. */
export function finalOutcome(game: Game, given: PositionLike): Outcome | null {
  const position = toPosition(game, given);
  return movesIn(game, position).length > 0 ? null : outcomeAtEnd(game, position);
}

function cellsOf(game: Game, given: bigint | number): Cell[] {
  checkGame(game);
  const mask = toMask('mask', given);
  if (mask === 0n) throw new IllegalMove('not-a-move', 'The move has no cell.');
  if (mask >> BigInt(game.cells.length))
    throw new IllegalMove('outside', `The mask ${mask} has bits outside the board.`);
  return bitsOf(mask).map((cell) => game.cells[cell]);
}

/** `b1`, `b1-a2` or `a1+c1+d1`. */
export const moveName = (game: Game, mask: bigint | number): string =>
  nameOfCells(cellsOf(game, mask));

function checkInside(game: Game, cell: Cell): void {
  const { width, height } = extent(game);
  if (cell.row < 0 || cell.row >= height || cell.column >= (game.triangular ? cell.row + 1 : width))
    throw new IllegalMove('outside', `${cellName(cell)} is outside the board.`, cell);
}

function freeCell(game: Game, position: Position, cell: Cell): number {
  checkInside(game, cell);
  const [index, name] = [indexOfCell(game.cells, cell), cellName(cell)];
  if (index < 0) throw new IllegalMove('hole', `${name} is a hole.`, cell);
  if (has(position.filled, index) === (game.family === 'dots')) return index;
  const state = game.family === 'dots' ? 'crossed out' : `occupied by ${markAt(position, index)}`;
  throw new IllegalMove('taken', `${name} is already ${state}.`, cell);
}

export function runLimits({ shortestRun, longestRun }: Game): string {
  if (shortestRun === longestRun) return `exactly ${shortestRun} dot${longestRun > 1 ? 's' : ''}`;
  return `${shortestRun} ${longestRun < Infinity ? `to ${longestRun}` : 'or more'} dots`;
}

/** For cells that are all free, but are not a move. */
function whyIllegal(game: Game, cells: Cell[]): IllegalMove {
  const [name, { length }, [first]] = [nameOfCells(cells), cells, cells];
  if (game.family === 'mnk')
    return new IllegalMove('length', `A move marks 1 cell, and ${name} has ${length}.`);
  if (game.directions.length === 0) {
    const fault = game.pieces.length > 0 ? 'has the shape of no piece' : 'is not a listed move';
    return new IllegalMove('shape', `${name} ${fault}.`);
  }
  const isAlong = ([across, down]: number[]) =>
    cells.every(({ column, row }) => (column - first.column) * down === (row - first.row) * across);
  if (!game.directions.some((direction) => isAlong(STEPS[direction])))
    return new IllegalMove('not-in-line', `${name} is not along a line that this game allows.`);
  if (length < game.shortestRun || length > game.longestRun)
    return new IllegalMove('length', `A move takes ${runLimits(game)}, and ${name} has ${length}.`);
  const rule = 'the dots of a move must be next to each other';
  return new IllegalMove('gap', `${name} has a gap, and ${rule}.`);
}

function legalMask(game: Game, position: Position, read: () => Cell[]): bigint {
  const legal = movesIn(game, position);
  if (legal.length === 0) throw new IllegalMove('game-over', 'The game is over.');
  const cells = read();
  checkInside(game, cells[cells.length - 1]);
  const mask = maskOf(cells.map((cell) => freeCell(game, position, cell)));
  if (legal.includes(mask)) return mask;
  throw whyIllegal(game, cells);
}

/** Throws an `IllegalMove` unless the move is legal. */
export function afterMove(game: Game, given: PositionLike, mask: bigint | number): Position {
  const position = toPosition(game, given);
  const legal = legalMask(game, position, () => cellsOf(game, mask));
  return after(game, position, legal);
}

/** `b3`, or its column and row: `2 3`. */
function typedPlace(text: string): Cell[] {
  const place = /^(\d{1,5})[\s,]+(\d{1,5})$/.exec(text.trim())?.map((number) => Number(number) - 1);
  const cell = place ? { column: place[1], row: place[2] } : parseCell(text);
  if (cell && cell.column >= 0) return [cell];
  if (cell) throw new IllegalMove('outside', `${text.trim()} is outside the board.`, cell);
  const advice = 'type column and row, such as 2 3, or a cell, such as b3';
  throw new IllegalMove('not-a-move', `${quoted(text)} is not a move: ${advice}.`);
}

/** The legal move with that name, in either letter case and from either end. */
export function parseMove(game: Game, given: PositionLike, text: string): bigint {
  const position = toPosition(game, given);
  checkKind('text', 'a string', text);
  return legalMask(game, position, () => (game.family === 'dots' ? typedCells : typedPlace)(text));
}
