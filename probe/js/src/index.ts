// The package: tables, and the calls that play a game on one.
export {
  afterMove,
  finalOutcome,
  legalMoves,
  openingPosition,
  type Position,
} from './game/moves.js';
export { moveName, parseMove, parsePosition, positionText } from './game/notation.js';
export { type Game, type GameOptions, GAMES } from './game/rules.js';
export type { Move, Outcome, Value } from './game/value.js';
export { Computer, type Level, LEVELS } from './play/computer.js';
export type { Puzzle, PuzzleOptions } from './play/puzzles.js';
export { Table } from './play/table.js';
export { type Fault, TableError } from './reader/error.js';
export type { Source } from './reader/source.js';
