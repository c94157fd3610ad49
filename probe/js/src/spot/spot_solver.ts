// Answers positions by solving them. It plans which solves to make, and keeps the latest.
import { contains, countBits, lowBits } from '../game/mask.js';
import type { Game } from '../game/rules.js';
import { Solution } from './solution.js';

const MOST_BYTES = 64 * 2 ** 20;
/** The solution of this many dots fills that memory. */
export const MOST_DOTS = 29;
/** Each position that is asked for is looked for in all of them. */
const MOST_KEPT = 64;
/** Setting up a solve takes about as long as solving this many positions. */
const SET_UP = 2 ** 14;

const cost = (dots: bigint) => 2 ** countBits(dots) + SET_UP;

export class SpotSolver {
  /** The last used comes first. */
  private readonly kept: Solution[] = [];
  private spent = 0;

  constructor(private readonly game: Game) {}

  /** For each position, whether the player to move loses. */
  losses(positions: bigint[]): boolean[] {
    const known = positions.map((position) => this.find(position)?.isLost(position));
    for (const dots of this.plan(positions.filter((_, place) => known[place] === undefined))) {
      const solution = this.solve(dots);
      positions.forEach((position, place) => {
        if (contains(dots, position)) known[place] ??= solution.isLost(position);
      });
    }
    return known.map(Boolean);
  }

  solve(dots: bigint): Solution {
    const found = this.find(dots);
    if (found) return found;
    const room = MOST_BYTES - 2 ** countBits(dots) / 8;
    const used = () => this.kept.reduce((sum, { bytes }) => sum + bytes, 0);
    while (this.kept.length >= MOST_KEPT || used() > room) this.kept.pop();
    this.kept.unshift(new Solution(this.game.masks, this.game.misere, dots));
    this.spent += cost(dots);
    return this.kept[0];
  }

  private find(position: bigint): Solution | undefined {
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
      countBits(dots) <= MOST_DOTS && cost(dots) <= price;
    // Once its parts have taken as long as the whole board would, that ends all solving.
    const board = lowBits(this.game.cells.length);
    if (isWorth(board, this.spent + apart)) return [board];
    const all = largest.reduce((a, b) => a | b);
    return isWorth(all, apart) ? [all] : largest;
  }
}
