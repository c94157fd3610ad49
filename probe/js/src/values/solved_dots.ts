// The values of a dot game with no table. Positions are solved as they are asked about, within a
// counted effort, so the same question always gets the same answer.
import type { Game } from '../game/game.js';
import { LiveDots } from '../game/live_dots.js';
import { countBits } from '../game/mask.js';
import type { Position } from '../game/moves.js';
import { cost, SpotSolver } from '../spot/spot_solver.js';
import type { Answer, Values } from './values.js';

/** The outcomes of this many dots take 4 MiB and a fraction of a second. */
const MOST_DOTS = 25;
/** The positions that are solved for one question whose dots are too many to solve together. */
const EFFORT = 2 ** 26;

export class SolvedDots implements Values {
  readonly knownDots: number;
  readonly solveUpTo: number;
  private readonly live: LiveDots;
  private readonly solver: SpotSolver;

  constructor(readonly game: Game) {
    this.knownDots = Math.min(game.cells.length, MOST_DOTS);
    this.solveUpTo = game.cells.length;
    this.live = new LiveDots(game.masks);
    this.solver = new SpotSolver(game, MOST_DOTS);
  }

  of(positions: Position[]): Promise<Answer[]> {
    const live = positions.map(({ filled }) => this.live.of(filled));
    const chosen = this.withinEffort([...new Set(live)]);
    const values = new Map(this.solver.values(chosen).map((value, i) => [chosen[i], value]));
    return Promise.resolve(live.map((dots) => values.get(dots)));
  }

  prepare(dots: bigint): boolean {
    const live = this.live.of(dots);
    if (countBits(live) <= MOST_DOTS) this.solver.solve(live);
    return countBits(live) <= MOST_DOTS;
  }

  /** All of them, or else as many of the smallest as the effort pays for. */
  private withinEffort(positions: bigint[]): bigint[] {
    if (countBits(positions.reduce((a, b) => a | b, 0n)) <= MOST_DOTS) return positions;
    let spent = 0;
    return positions
      .filter((dots) => countBits(dots) <= MOST_DOTS)
      .sort((a, b) => countBits(a) - countBits(b))
      .filter((dots) => (spent += cost(dots)) <= EFFORT);
  }
}
