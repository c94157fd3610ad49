// The rotations and reflections that keep a board and its moves, in the C library's order.
import { bitsOf, maskOf } from './mask.js';
import { type Cell, readingOrder, type Shape, shiftedOnto } from './shape.js';

/** For each cell, the cell that it goes to. */
export type Symmetry = number[];

export const imageOf = (symmetry: Symmetry, mask: bigint): bigint =>
  maskOf(bitsOf(mask).map((cell) => symmetry[cell]));

/** The cells under each rotation of the lattice, each followed by its mirror image. */
export function latticeImages(cells: Cell[], triangular: boolean): Cell[][] {
  const turn = ({ column, row }: Cell) => ({
    column: (triangular ? column : 0) - row,
    row: column,
  });
  let pair = [cells, cells.map(({ column, row }) => ({ column: row, row: column }))];
  const images = [];
  for (let turns = 0; turns < (triangular ? 6 : 4); turns++) {
    images.push(...pair);
    pair = pair.map((image) => image.map(turn));
  }
  return images;
}

export function findSymmetries(shape: Shape, masks: bigint[]): Symmetry[] {
  const { cells } = shape;
  const moves = new Set(masks);
  const found = new Map<string, Symmetry>();
  for (const image of latticeImages(cells, shape.triangular)) {
    const first = image.reduce((a, b) => (readingOrder(b, a) < 0 ? b : a));
    const symmetry = shiftedOnto(cells, image, first, cells[0]);
    if (symmetry.includes(-1) || found.has(symmetry.join())) continue;
    if (masks.every((mask) => moves.has(imageOf(symmetry, mask)))) {
      found.set(symmetry.join(), symmetry);
    }
  }
  return [...found.values()];
}
