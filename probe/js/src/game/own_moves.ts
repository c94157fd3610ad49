// Reads the pieces or the list of moves that a caller gives in place of a named game.
import { cellName, typedCells } from './cell_names.js';
import { placements } from './masks.js';
import { readPicture } from './picture.js';
import { type Cell, indexOfCell, MOST_CELLS, type Shape } from './shape.js';

const LONGEST_TEXT = 1_000_000;
const MOST_PIECES = 255;

/** Reads each match of the pattern in a text, or each item of an array, and names it in an error. */
function readEach(
  option: string,
  given: string | readonly string[],
  pattern: RegExp,
  read: (text: string, place: number) => Cell[],
): Cell[][] {
  if ([given].flat().join('').length > LONGEST_TEXT)
    throw new Error(`“${option}” has over ${LONGEST_TEXT} characters.`);
  const matches = typeof given === 'string' ? [...given.matchAll(pattern)] : [];
  const items = typeof given === 'string' ? matches.map(([text]) => text) : given;
  if (items.length === 0) throw new Error(`“${option}” is empty.`);
  return items.map((text, place) => {
    try {
      return read(text, place);
    } catch (cause) {
      const where =
        typeof given === 'string'
          ? `${option}, line ${given.slice(0, matches[place].index).split('\n').length}`
          : `${option}[${place}]`;
      throw new Error(`${where}: ${(cause as Error).message}`, { cause });
    }
  });
}

/** Plain pictures, with blank lines between them. */
export const readPieces = (shape: Shape, given: string | readonly string[]): Cell[][] =>
  readEach('pieces', given, /(?:^[^\S\n]*\S.*\r?\n?)+/gm, (text, place) => {
    if (place === MOST_PIECES) throw new Error(`A game has at most ${MOST_PIECES} pieces.`);
    const { filled } = readPicture(text);
    if (filled.length === 0) throw new Error('This piece has no dot.');
    if (filled.length <= MOST_CELLS && placements(shape, filled).length > 0) return filled;
    throw new Error(`This piece fits nowhere on the board ${shape.board}.`);
  });

/** A move on each line. */
export const readMoveList = (shape: Shape, given: string | readonly string[]): Cell[][] =>
  readEach('moveList', given, /\S.*/g, (text) => {
    const cells = typedCells(text);
    const off = cells.find((cell) => indexOfCell(shape.cells, cell) < 0);
    if (off) throw new Error(`${cellName(off)} is not a cell of the board ${shape.board}.`);
    return cells;
  });
