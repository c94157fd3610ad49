// The package: tables, and the calls that play a game on one.
export {
  type Fault,
  IllegalMove,
  NotKnown,
  OutOfMemory,
  type Reason,
  TableError,
} from './errors.js';
export type { Game } from './game/game.js';
export { type GameOptions, GAMES, type Limits } from './game/options.js';
export type { Position, PositionLike } from './game/position.js';
export {
  afterMove,
  finalOutcome,
  legalMoves,
  moveName,
  openingPosition,
  parseMove,
  parsePosition,
  positionText,
} from './game/referee.js';
export type { Move, Outcome, Value } from './game/value.js';
export { Computer, type Level, LEVELS } from './play/computer.js';
export { evaluate, type Evaluation, type Question } from './play/evaluate.js';
export { DIFFICULTIES, type Difficulty, type Puzzle, type PuzzleOptions } from './play/puzzles.js';
export { type CallOptions, Table } from './play/table.js';
export type { Source } from './reader/source.js';
