// The values of positions: read where a file stores them, and solved where none does.
import { countBits } from '../game/mask.js';
import { afterMove, type Position } from '../game/moves.js';
import type { Game } from '../game/rules.js';
import { type Move, moveTo, type Value } from '../game/value.js';
import { intact } from '../reader/error.js';
import type { Stored } from '../reader/stored.js';
import { SpotSolver } from '../spot/spot_solver.js';

/** Solving this many dots is quicker than a round of requests to a host. */
const QUICKER_THAN_HOST = 24;

export class Values {
  readonly solver: SpotSolver;
  /** Positions of up to this many dots are solved; −1 for a full table. */
  readonly solveUpTo: number;

  constructor(
    readonly game: Game,
    private readonly stored: Stored | undefined,
    private readonly remote: boolean,
  ) {
    this.solver = new SpotSolver(game);
    this.solveUpTo = stored ? (stored.description.solveUpTo ?? -1) : game.cells.length;
  }

  isStored(dots: bigint): boolean {
    return countBits(dots) > this.solveUpTo;
  }

  /** Null for an m,n,k position that no game reaches. */
  async of(positions: Position[]): Promise<(Value | null)[]> {
    const solveAll = this.isQuickerSolved(positions);
    const isRead = ({ filled }: Position) => !solveAll && this.isStored(filled);
    const read = (await this.stored?.values(positions.filter(isRead))) ?? [];
    const lost = this.solver.losses(positions.filter((p) => !isRead(p)).map((p) => p.filled));
    let [nextRead, nextSolved] = [0, 0];
    return positions.map((position) =>
      isRead(position) ? read[nextRead++] : { outcome: lost[nextSolved++] ? 'loss' : 'win' },
    );
  }

  private isQuickerSolved(positions: Position[]): boolean {
    if (!this.remote || this.game.value !== 'outcome') return false;
    return countBits(positions.reduce((all, { filled }) => all | filled, 0n)) <= QUICKER_THAN_HOST;
  }

  async ofMoves(position: Position, masks: bigint[]): Promise<Move[]> {
    const values = await this.of(masks.map((mask) => afterMove(this.game, position, mask)));
    return values.map((value, place) => {
      intact(value !== null, 'a legal move leads to a position without a value');
      return moveTo(masks[place], value);
    });
  }
}
