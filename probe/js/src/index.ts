// The package: tables, and the calls that play a game on one.
export { afterMove, legalMoves, openingPosition, type Position } from './game/moves.js';
export { moveName, parseMove, parsePosition, positionText } from './game/notation.js';
export { type Game, type GameOptions, GAMES } from './game/rules.js';
export type { Move, Outcome, Value } from './game/value.js';
export { Computer, type Level, LEVELS } from './play/computer.js';
export { findPuzzle, isPuzzle } from './play/puzzle.js';
export { type Oracle, Table } from './play/table.js';
export { type Fault, TableError } from './reader/error.js';
export type { Source } from './reader/source.js';
