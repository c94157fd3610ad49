// What the page needs to draw boards and read drawn ones, beyond the package's public calls.
export { bit, bitsOf, contains, countBits, has, maskOf } from '../../../../probe/js/src/game/mask';
export { completedLines, markToMove } from '../../../../probe/js/src/game/moves';
export { cellName, columnName, isRun, markAt } from '../../../../probe/js/src/game/notation';
export { isPicture, readPicture } from '../../../../probe/js/src/game/picture';
export { MOST_SOLVED } from '../../../../probe/js/src/game/rules';
export { type Cell, stepsBetween } from '../../../../probe/js/src/game/shape';
