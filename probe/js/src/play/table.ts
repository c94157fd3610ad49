// The answers about one game: the values of its positions, and their moves.
import { checkKind, checkOptions, wrongType } from '../game/arguments.js';
import type { Game } from '../game/game.js';
import { isReached, movesIn, type Position } from '../game/moves.js';
import { type PositionLike, toPosition } from '../game/position.js';
import { type GameOptions, makeGame } from '../game/rules.js';
import { bestFirst, type Move, type Value } from '../game/value.js';
import { checkWholeFile } from '../reader/check.js';
import { httpSource } from '../reader/http_source.js';
import { JoinedSource } from '../reader/joined_source.js';
import { blobSource, memorySource, type Source } from '../reader/source.js';
import { Stored } from '../reader/stored.js';
import { FromFile } from '../values/from_file.js';
import { Smaller } from '../values/smaller.js';
import { SolvedDots } from '../values/solved_dots.js';
import { SolvedMarks } from '../values/solved_marks.js';
import { valuedMoves, type Values } from '../values/values.js';
import { bestMove, notKnown } from './best_move.js';
import { chooseMove } from './choose.js';
import { findPuzzles, type Puzzle, type PuzzleOptions } from './puzzles.js';

type Input = Uint8Array | Blob | URL | Source;

async function sourceOf(input: Input): Promise<Source> {
  if (input instanceof Uint8Array) return memorySource(input);
  if (input instanceof Blob) return blobSource(input);
  if (input instanceof URL) return httpSource(input);
  const { read, size } = (input as Partial<Source> | null | undefined) ?? {};
  if (typeof read === 'function' && Number.isSafeInteger(size)) return input;
  throw wrongType('input', 'a Uint8Array, a Blob, a URL object or a Source', input);
}

export class Table {
  readonly game: Game;
  /** Every position is known in which moves can take at most this many dots. */
  readonly knownDots: number;
  readonly #values: Values;

  private constructor(
    values: Values,
    /** Tells table files apart; 0 for a game with no file of its own. */
    readonly id = 0,
  ) {
    this.game = values.game;
    this.knownDots = values.knownDots;
    this.#values = values;
  }

  /** Each part is checked when it is read. With `check`, all of them are checked now. */
  static async open(input: Input, options: { check?: boolean } = {}): Promise<Table> {
    checkOptions(options, { check: 'true or false' });
    const source = await sourceOf(input);
    if (options.check) await checkWholeFile(source);
    const stored = await Stored.open(source);
    return new Table(new FromFile(stored, source instanceof JoinedSource), stored.description.id);
  }

  /** A game with no file, which is solved as it is asked about. */
  static solving(options: GameOptions): Table {
    const game = makeGame(options);
    return new Table(game.family === 'dots' ? new SolvedDots(game) : new SolvedMarks(game));
  }

  /** The same dot game on a named or drawn board that fits on this one, answered from this table. */
  smaller(board: string): Table {
    checkKind('board', 'a string', board);
    return new Table(new Smaller(this.#values, board));
  }

  /** Null for an m,n,k position that no game reaches. Throws `NotKnown` past `knownDots`. */
  async probe(position: PositionLike): Promise<Value | null> {
    const [value] = await this.#values.of([toPosition(this.game, position)]);
    if (value === undefined) throw notKnown(this.#values);
    return value;
  }

  /** Every move: by outcome, then the fastest win or slowest loss, then by mask. */
  async moves(given: PositionLike): Promise<Move[]> {
    const position = this.#reached(given);
    const moves = await valuedMoves(this.#values, position, movesIn(this.game, position));
    return moves.sort(bestFirst);
  }

  /**
   * The first of the moves. But with no distances to go by, a win that ends the game at once, and
   * in a lost position the move that leaves the smallest share of winning replies. Null if the game
   * is over. Throws `NotKnown` if no move is known to win and some are not known to lose.
   */
  async bestMove(position: PositionLike): Promise<Move | null> {
    return bestMove(this.#values, this.#reached(position));
  }

  /** No two are images under a symmetry. There are fewer than asked only if there are no more. */
  puzzles(options: PuzzleOptions): Promise<Puzzle[]> {
    return findPuzzles(this.#values, options);
  }

  /** @internal */
  choose(position: PositionLike, sight: number, seed: bigint): Promise<Move | null> {
    return chooseMove(this.#values, this.#reached(position), sight, seed);
  }

  #reached(given: PositionLike): Position {
    const position = toPosition(this.game, given);
    if (this.game.family === 'dots' || isReached(this.game, position)) return position;
    throw new RangeError('No game reaches that position.');
  }
}
