// What the page needs to draw boards and read drawn ones, beyond the package's public calls.
export { quoted } from '../../../../probe/js/src/game/arguments';
export { cellName, columnName, isRun, nameOfCells } from '../../../../probe/js/src/game/cell_names';
export { LiveDots } from '../../../../probe/js/src/game/live_dots';
export { bit, bitsOf, contains, countBits, has, maskOf } from '../../../../probe/js/src/game/mask';
export { after, completedLines, isReached, markToMove } from '../../../../probe/js/src/game/moves';
export {
  checkLength,
  isPicture,
  type Picture,
  readBoard,
  readPicture,
} from '../../../../probe/js/src/game/picture';
export { isNumber, markAt } from '../../../../probe/js/src/game/position';
export { runLimits } from '../../../../probe/js/src/game/referee';
export { makeGame } from '../../../../probe/js/src/game/rules';
export {
  type Cell,
  extent,
  indexOfCell,
  MOST_CELLS,
  namedShape,
  type Shape,
  stepsBetween,
} from '../../../../probe/js/src/game/shape';
export { rankOf } from '../../../../probe/js/src/game/value';
export { difficultyOf, sightOf } from '../../../../probe/js/src/play/sight';
