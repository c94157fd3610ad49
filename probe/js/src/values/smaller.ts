// The values of a dot game on a smaller board, which is laid on the board of another source.
import type { Game } from '../game/game.js';
import { bitsOf, contains, maskOf } from '../game/mask.js';
import { gameOn } from '../game/masks.js';
import { ofDots, type Position } from '../game/moves.js';
import { readBoard } from '../game/picture.js';
import { shiftedOnto } from '../game/shape.js';
import { imageOf, latticeImages } from '../game/symmetry.js';
import type { Answer, Values } from './values.js';

/** The larger board's cell under each cell, where both games have the same moves on those cells. */
function fitInto(game: Game, larger: Game): number[] | undefined {
  const theirs = new Set(larger.masks);
  const hasSameMoves = (under: number[]) => {
    const covered = maskOf(under);
    return (
      larger.masks.filter((mask) => contains(covered, mask)).length === game.masks.length &&
      game.masks.every((mask) => theirs.has(imageOf(under, mask)))
    );
  };
  return latticeImages(game.cells, game.triangular)
    .flatMap((image) => larger.cells.map((to) => shiftedOnto(larger.cells, image, image[0], to)))
    .find((under) => !under.includes(-1) && hasSameMoves(under));
}

export class Smaller implements Values {
  readonly game: Game;
  readonly knownDots: number;
  readonly solveUpTo: number;
  private readonly under: number[];

  constructor(
    private readonly larger: Values,
    board: string,
  ) {
    const { game } = larger;
    if (game.family !== 'dots') throw new Error('k in a row needs a table for each board.');
    const shape = readBoard(board, game.triangular);
    const isListed = game.directions.length + game.pieces.length === 0;
    const listed = isListed ? game.masks.map((mask) => bitsOf(mask).map((i) => game.cells[i])) : [];
    const mayFit = shape.triangular === game.triangular && shape.cells.length <= game.cells.length;
    this.game = mayFit ? gameOn(shape, game, listed) : game;
    const under = mayFit && fitInto(this.game, game);
    if (!under) throw new RangeError(`The board ${shape.board} does not fit in ${game.board}.`);
    this.under = under;
    this.knownDots = Math.min(larger.knownDots, under.length);
    this.solveUpTo = larger.solveUpTo;
  }

  of(positions: Position[]): Promise<Answer[]> {
    return this.larger.of(positions.map(({ filled }) => ofDots(imageOf(this.under, filled))));
  }

  prepare(dots: bigint): boolean {
    return this.larger.prepare(imageOf(this.under, dots));
  }
}
