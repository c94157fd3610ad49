// The answers about one game: the values of its positions, and their moves.
import { checkKind, checkOptions } from '../arguments.js';
import type { Game } from '../game/game.js';
import { GAME_KINDS, type GameOptions, type Limits } from '../game/options.js';
import { numberOf, type PositionLike, positionOf } from '../game/position.js';
import { mostMoves } from '../game/referee.js';
import { type Move, moveOf, type Value, valueOf } from '../game/value.js';
import type { Library } from '../library/library.js';
import { orNull, STATUS } from '../library/refusal.js';
import { COMPUTER, MOVE, NUMBER, VALUE } from '../library/structs.js';
import type { Input } from '../reader/source.js';
import { type Opened, openFile, openGame, openSmaller } from './open.js';
import { checkPuzzleOptions, findPuzzles, type Puzzle, type PuzzleOptions } from './puzzles.js';

export interface CallOptions {
  /** Cancels a call that waits for bytes, and aborts its requests. */
  signal?: AbortSignal;
}

type Work<T> = (library: Library, at: [table: number, position: bigint]) => T;

export class Table {
  readonly game: Game;
  /** Tells table files apart; 0 for a game with no file of its own. */
  readonly id: number;
  /** Every position is known in which moves can take at most this many dots. */
  readonly knownDots: number;
  readonly #handle: Opened['handle'];

  private constructor({ game, id, knownDots, handle }: Opened) {
    this.game = game;
    this.id = id;
    this.knownDots = knownDots;
    this.#handle = handle;
  }

  /** Each part is checked when it is read. With `check`, all of them are checked now. */
  static async open(input: Input, options: CallOptions & { check?: boolean } = {}): Promise<Table> {
    checkOptions(options, { check: 'true or false', signal: 'an AbortSignal' });
    return new Table(await openFile(input, options));
  }

  /** A game with no file, which is solved as it is asked about. */
  static solving(options: GameOptions & Limits): Table {
    checkOptions(options, GAME_KINDS);
    return new Table(openGame(options));
  }

  /** The same dot game on a named or drawn board that fits on this one, answered from this table. */
  smaller(board: string): Table {
    checkKind('board', 'a string', board);
    return new Table(openSmaller(this.#handle, board));
  }

  /** Lets go of its memory, and cancels its calls. Its `game` and its smaller tables stay usable. */
  close(): void {
    this.#handle.close();
  }

  /** Null for an m,n,k position that no game reaches. May throw `NotKnown` past `knownDots`. */
  probe(position: PositionLike, options?: CallOptions): Promise<Value | null> {
    return this.#ask(position, options, (library, at) =>
      orNull(STATUS.unreachable, () => valueOf(library.get('crossdot_probe_value', at, VALUE))),
    );
  }

  /** Every move: by outcome, then the fastest win or slowest loss, then by mask. */
  moves(position: PositionLike, options?: CallOptions): Promise<Move[]> {
    return this.#ask(position, options, (library, at) =>
      library.list('crossdot_moves', at, MOVE, mostMoves(this.game)).map(moveOf),
    );
  }

  /**
   * The first of the moves. But with no distances to go by, a win that ends the game at once, and
   * in a lost position the move that leaves the smallest share of winning replies. Null if the game
   * is over. Throws `NotKnown` if no move is known to win and some are not known to lose.
   */
  bestMove(position: PositionLike, options?: CallOptions): Promise<Move | null> {
    return this.#ask(position, options, (library, at) =>
      orNull(STATUS.noMove, () => moveOf(library.get('crossdot_best_move', at, MOVE))),
    );
  }

  /** The least sight that wins the position, which is its difficulty; 0 if it is not won. */
  sight(position: PositionLike, options?: CallOptions): Promise<number> {
    return this.#ask(
      position,
      options,
      (library, at) => library.get('crossdot_sight', at, NUMBER).number,
    );
  }

  /** No two are images under a symmetry. There are fewer than asked only if there are no more. */
  async puzzles(options: PuzzleOptions): Promise<Puzzle[]> {
    checkPuzzleOptions(options);
    const { signal } = options;
    const find = (library: Library, table: number) => findPuzzles(library, table, options);
    const puzzles = [];
    for (const number of await this.#handle.ask(find, signal)) {
      const solution = await this.bestMove(number, { signal });
      if (solution) puzzles.push({ position: positionOf(this.game, number), solution });
    }
    return puzzles;
  }

  /** @internal */
  choose(position: PositionLike, player: object, options?: CallOptions): Promise<Move | null> {
    return this.#ask(position, options, (library, at) =>
      orNull(STATUS.noMove, () =>
        moveOf(library.get('crossdot_choose_move', [...at, [COMPUTER, player]], MOVE)),
      ),
    );
  }

  async #ask<T>(
    position: PositionLike,
    options: CallOptions | undefined,
    work: Work<T>,
  ): Promise<T> {
    if (typeof options === 'object') checkOptions(options, { signal: 'an AbortSignal' });
    const number = numberOf(this.game, position);
    return this.#handle.ask((library, table) => work(library, [table, number]), options?.signal);
  }
}
