// Answers positions by solving them. It plans which solves to make, and keeps the latest.
import type { Game } from '../game/game.js';
import { contains, countBits, lowBits } from '../game/mask.js';
import type { Value } from '../game/value.js';
import { NumberedSolution } from './numbered_solution.js';
import { Solution } from './solution.js';

type Solved = Solution | NumberedSolution;

const MOST_BYTES = 64 * 2 ** 20;
/** Each position that is asked for is looked for in all of them. */
const MOST_KEPT = 64;
/** Setting up a solve takes about as long as solving this many positions. */
const SET_UP = 2 ** 14;

export const cost = (dots: bigint): number => 2 ** countBits(dots) + SET_UP;

export class SpotSolver {
  /** The last used comes first. */
  private readonly kept: Solved[] = [];
  private spent = 0;

  constructor(
    private readonly game: Game,
    /** No plan joins positions into a solve of more dots. */
    private readonly mostDots: number,
  ) {}

  values(positions: bigint[]): Value[] {
    const known = positions.map((position) => this.find(position)?.value(position));
    for (const dots of this.plan(positions.filter((_, place) => !known[place]))) {
      const solution = this.solve(dots);
      positions.forEach((position, place) => {
        if (contains(dots, position)) known[place] ??= solution.value(position);
      });
    }
    return known as Value[];
  }

  solve(dots: bigint): Solved {
    const found = this.find(dots);
    if (found) return found;
    const { game, kept } = this;
    const hasNumbers = game.value !== 'outcome';
    const room = MOST_BYTES - 2 ** countBits(dots) / (hasNumbers ? 1 : 8);
    const used = () => kept.reduce((sum, { bytes }) => sum + bytes, 0);
    while (kept.length >= MOST_KEPT || used() > room) kept.pop();
    kept.unshift(
      hasNumbers ? new NumberedSolution(game, dots) : new Solution(game.masks, game.misere, dots),
    );
    this.spent += cost(dots);
    return kept[0];
  }

  private find(position: bigint): Solved | undefined {
    const place = this.kept.findIndex(({ dots }) => contains(dots, position));
    if (place > 0) this.kept.unshift(...this.kept.splice(place, 1));
    return place < 0 ? undefined : this.kept[0];
  }

  /** The largest positions, which answer their subsets; or all their dots, if that is cheaper. */
  private plan(positions: bigint[]): bigint[] {
    const largest: bigint[] = [];
    for (const position of positions.sort((a, b) => countBits(b) - countBits(a))) {
      if (!largest.some((dots) => contains(dots, position))) largest.push(position);
    }
    if (largest.length === 0) return [];
    const apart = largest.reduce((sum, dots) => sum + cost(dots), 0);
    const isWorth = (dots: bigint, price: number) =>
      countBits(dots) <= this.mostDots && cost(dots) <= price;
    // Once its parts have taken as long as the whole board would, that ends all solving.
    const board = lowBits(this.game.cells.length);
    if (isWorth(board, this.spent + apart)) return [board];
    const all = largest.reduce((a, b) => a | b);
    return isWorth(all, apart) ? [all] : largest;
  }
}
