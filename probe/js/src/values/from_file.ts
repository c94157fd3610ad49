// The values of a table file: read where it stores them, and solved where a compact one does not.
import type { Game } from '../game/game.js';
import { countBits } from '../game/mask.js';
import type { Position } from '../game/moves.js';
import type { Stored } from '../reader/stored.js';
import { SpotSolver } from '../spot/spot_solver.js';
import type { Answer, Values } from './values.js';

/** Solving this many dots is quicker than a round of requests to a host. */
const QUICKER_THAN_HOST = 24;
/** The solution of this many dots fills the solver's memory. */
const MOST_DOTS = 29;
/** A position this far above a compact table's limit may be solved whole: 8 solves. */
const DOTS_PAST_LIMIT = 3;

export class FromFile implements Values {
  readonly game: Game;
  readonly knownDots: number;
  readonly solveUpTo: number;
  private readonly solver: SpotSolver;

  constructor(
    private readonly stored: Stored,
    private readonly remote: boolean,
  ) {
    this.game = stored.description;
    this.knownDots = this.game.cells.length;
    this.solveUpTo = stored.description.solveUpTo ?? -1;
    this.solver = new SpotSolver(this.game, MOST_DOTS);
  }

  async of(positions: Position[]): Promise<Answer[]> {
    const all = positions.reduce((dots, { filled }) => dots | filled, 0n);
    const solvesAll =
      this.remote && this.game.value === 'outcome' && countBits(all) <= QUICKER_THAN_HOST;
    const isRead = ({ filled }: Position) => !solvesAll && countBits(filled) > this.solveUpTo;
    const read = await this.stored.values(positions.filter(isRead));
    const solved = this.solver.values(positions.filter((p) => !isRead(p)).map((p) => p.filled));
    let [nextRead, nextSolved] = [0, 0];
    return positions.map((p) => (isRead(p) ? read[nextRead++] : solved[nextSolved++]));
  }

  prepare(dots: bigint): boolean {
    if (this.solveUpTo < 0) return true;
    if (countBits(dots) > Math.min(this.solveUpTo + DOTS_PAST_LIMIT, MOST_DOTS)) return false;
    this.solver.solve(dots);
    return true;
  }
}
