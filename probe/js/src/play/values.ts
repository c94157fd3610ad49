// The values of positions: read where a file stores them, and solved where none does.
import { countBits } from '../game/mask.js';
import { afterMove, type Position } from '../game/moves.js';
import type { Game } from '../game/rules.js';
import { type Move, moveTo, type Value } from '../game/value.js';
import { intact } from '../reader/error.js';
import type { Stored } from '../reader/stored.js';
import { SpotSolver } from '../spot/spot_solver.js';

/** Solving this many dots is quicker than a request to a host. */
const QUICKER_THAN_HOST = 22;

export class Values {
  readonly solver: SpotSolver;
  /** Positions of up to this many dots are solved; −1 for a full table. */
  readonly solveUpTo: number;
  /** Those of up to this many are not read, even if they are stored. */
  private readonly unread: number;

  constructor(
    readonly game: Game,
    private readonly stored: Stored | undefined,
    remote: boolean,
  ) {
    this.solver = new SpotSolver(game);
    this.solveUpTo = stored ? (stored.description.solveUpTo ?? -1) : game.cells.length;
    const solvable = remote && game.value === 'outcome';
    this.unread = Math.max(this.solveUpTo, solvable ? QUICKER_THAN_HOST : -1);
  }

  isStored(dots: bigint): boolean {
    return countBits(dots) > this.solveUpTo;
  }

  /** Null for an m,n,k position that no game reaches. */
  async of(positions: Position[]): Promise<(Value | null)[]> {
    const isRead = ({ filled }: Position) => countBits(filled) > this.unread;
    const read = (await this.stored?.values(positions.filter(isRead))) ?? [];
    const lost = this.solver.losses(positions.filter((p) => !isRead(p)).map((p) => p.filled));
    let [nextRead, nextSolved] = [0, 0];
    return positions.map((position) =>
      isRead(position) ? read[nextRead++] : { outcome: lost[nextSolved++] ? 'loss' : 'win' },
    );
  }

  async ofMoves(position: Position, masks: bigint[]): Promise<Move[]> {
    const values = await this.of(masks.map((mask) => afterMove(this.game, position, mask)));
    return values.map((value, place) => {
      intact(value !== null, 'a legal move leads to a position without a value');
      return moveTo(masks[place], value);
    });
  }
}
