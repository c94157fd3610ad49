// The values of k in a row with no table, by a search that remembers each position in one byte.
import type { Game } from '../game/game.js';
import { countBits } from '../game/mask.js';
import { isReached, markToMove, type Position } from '../game/moves.js';
import type { Value } from '../game/value.js';
import type { Answer, Values } from './values.js';

/** A score is DRAW, or WON less the distance, or LOST plus the distance. More is better. */
const [LOST, DRAW, WON] = [1, 64, 127];

export class SolvedMarks implements Values {
  readonly knownDots: number;
  readonly solveUpTo = -1;
  /** For one player's marks: the number whose digits in base 3 they are, and whether they win. */
  private readonly ternary: Int32Array;
  private readonly hasLine: Uint8Array;
  /** By the marks of the player to move and of the other; 0 until it is found. */
  private scores?: Uint8Array;

  constructor(readonly game: Game) {
    const lines = game.masks.map(Number);
    this.knownDots = game.cells.length;
    this.ternary = new Int32Array(2 ** game.cells.length);
    this.hasLine = new Uint8Array(this.ternary.length);
    for (let marks = 1; marks < this.ternary.length; marks++) {
      this.ternary[marks] = 3 * this.ternary[marks >> 1] + (marks & 1);
      this.hasLine[marks] = Number(lines.some((line) => (marks & line) === line));
    }
  }

  of(positions: Position[]): Promise<Answer[]> {
    return Promise.resolve(positions.map((p) => (isReached(this.game, p) ? this.value(p) : null)));
  }

  prepare(): boolean {
    return true;
  }

  private value(position: Position): Value {
    const [x, o] = [Number(position.x), Number(position.filled ^ position.x)];
    this.scores ??= new Uint8Array(3 ** this.knownDots);
    const [mover, other] = markToMove(position) === 'X' ? [x, o] : [o, x];
    const score = this.search(this.scores, mover, other);
    if (score > DRAW) return { outcome: 'win', distance: WON - score };
    if (score < DRAW) return { outcome: 'loss', distance: score - LOST };
    return { outcome: 'draw', distance: this.knownDots - countBits(position.filled) };
  }

  private search(scores: Uint8Array, mover: number, other: number): number {
    if (this.hasLine[other]) return LOST;
    const index = this.ternary[mover] + 2 * this.ternary[other];
    if (scores[index]) return scores[index];
    let empty = (this.ternary.length - 1) & ~(mover | other);
    let best = empty === 0 ? DRAW : LOST;
    for (; empty !== 0; empty &= empty - 1) {
      const reply = this.search(scores, other, mover | (empty & -empty));
      // The other player's score, turned round and one move further from the end.
      best = Math.max(best, 2 * DRAW - reply + Math.sign(reply - DRAW));
    }
    return (scores[index] = best);
  }
}
