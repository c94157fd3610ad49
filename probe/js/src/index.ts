// The package: tables, and the calls that play a game on one.
export type { Game } from './game/game.js';
export { IllegalMove, type Reason } from './game/illegal_move.js';
export type { Position } from './game/moves.js';
export { parsePosition, type PositionLike, positionText } from './game/position.js';
export {
  afterMove,
  finalOutcome,
  legalMoves,
  moveName,
  openingPosition,
  parseMove,
} from './game/referee.js';
export { type GameOptions, GAMES } from './game/rules.js';
export { type Move, NotKnown, type Outcome, type Value } from './game/value.js';
export { Computer, type Level, LEVELS } from './play/computer.js';
export type { Puzzle, PuzzleOptions } from './play/puzzles.js';
export { DIFFICULTIES, type Difficulty } from './play/sight.js';
export { Table } from './play/table.js';
export { type Fault, TableError } from './reader/error.js';
export type { Source } from './reader/source.js';
