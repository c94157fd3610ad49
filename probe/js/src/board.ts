// `crossdot/board`: what a program needs to draw a board, and to read a drawn one.
export { bit, bitsOf, countBits, has, maskOf } from './game/mask.js';
export { completedLines, markToMove } from './game/moves.js';
export { cellName, columnName, isRun, markAt } from './game/notation.js';
export { isPicture, type Picture, readPicture } from './game/picture.js';
export { MOST_SOLVED } from './game/rules.js';
export { type Cell, stepsBetween } from './game/shape.js';
