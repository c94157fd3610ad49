// All the moves, or the winning lines, that rules give on a board.
import { type Game, MOST_MASKS, type Rules } from './game.js';
import { bit, maskOf } from './mask.js';
import { type Cell, indexOfCell, type Shape, shiftedOnto, STEPS } from './shape.js';
import { findSymmetries, latticeImages } from './symmetry.js';

/** The later cells of a cell's line, up to the first hole unless there are gaps. */
function ray(cells: Cell[], gaps: boolean, first: number, [across, down]: number[]): number[] {
  const line: number[] = [];
  for (let next = first + 1; next < cells.length; next++) {
    const columns = cells[next].column - cells[first].column;
    const rows = cells[next].row - cells[first].row;
    const steps = down ? rows : columns;
    const onLine = columns === steps * across && rows === steps * down;
    if (onLine && (gaps || steps === line.length + 1)) line.push(next);
  }
  return line;
}

/** Every way to lay a piece on the board, turned or reflected. */
export const placements = ({ cells, triangular }: Shape, piece: Cell[]): bigint[] =>
  latticeImages(piece, triangular)
    .flatMap((image) => cells.map((anchor) => shiftedOnto(cells, image, image[0], anchor)))
    .filter((indexes) => !indexes.includes(-1))
    .map(maskOf);

/** Listed moves that leave the board are left out. */
export function gameOn(shape: Shape, rules: Rules, listed: Cell[][] = []): Game {
  const { board, triangular, cells } = shape;
  const { family, k, gaps } = rules;
  const [shortest, longest] = family === 'mnk' ? [k, k] : [rules.shortestRun, rules.longestRun];
  const found = new Set<bigint>();
  const add = (mask: bigint) => {
    if (found.add(mask).size <= MOST_MASKS) return;
    const cure = gaps ? ': use shorter lines' : '';
    throw new Error(`These rules give more than ${MOST_MASKS} moves${cure}.`);
  };
  const extend = (taken: bigint, length: number, rest: number[]) => {
    if (length + rest.length < shortest) return;
    if (length >= shortest) add(taken);
    if (length === longest) return;
    rest.slice(0, gaps ? undefined : 1).forEach((cell, index) => {
      extend(taken | bit(cell), length + 1, rest.slice(index + 1));
    });
  };
  for (const direction of rules.directions) {
    for (const cell of cells.keys()) extend(bit(cell), 1, ray(cells, gaps, cell, STEPS[direction]));
  }
  for (const piece of rules.pieces) placements(shape, piece).forEach(add);
  for (const move of listed) {
    const indexes = move.map((cell) => indexOfCell(cells, cell));
    if (!indexes.includes(-1)) add(maskOf(indexes));
  }
  const masks = [...found].sort((a, b) => Number(a - b));
  return { ...rules, board, triangular, cells, masks, symmetries: findSymmetries(shape, masks) };
}
