// The answers about one game: the values of its positions, and their moves.
import { legalMoves, type Position } from '../game/moves.js';
import { type Game, type GameOptions, makeGame } from '../game/rules.js';
import { bestFirst, type Move, type Value } from '../game/value.js';
import { checkWholeFile } from '../reader/check.js';
import { httpSource } from '../reader/http_source.js';
import { blobSource, memorySource, type Source } from '../reader/source.js';
import { Stored } from '../reader/stored.js';
import { bestMove } from './best_move.js';
import { findPuzzles, type Puzzle, type PuzzleOptions } from './puzzles.js';
import { Values } from './values.js';

type Input = Uint8Array | Blob | URL | Source;

async function sourceOf(input: Input): Promise<Source> {
  if (input instanceof Uint8Array) return memorySource(input);
  if (input instanceof Blob) return blobSource(input);
  if (input instanceof URL) return httpSource(input);
  if (typeof input === 'object' && 'read' in input) return input;
  throw new TypeError('A table opens from a Uint8Array, a Blob, a URL object or a Source.');
}

export class Table {
  readonly game: Game;
  /** Tells table files apart; 0 for a game with no file. */
  readonly id: number;
  readonly #values: Values;

  private constructor(game: Game, stored?: Stored, remote = false) {
    this.game = game;
    this.id = stored?.description.id ?? 0;
    this.#values = new Values(game, stored, remote);
  }

  /** Each part is checked when it is read. With `check`, all of them are checked now. */
  static async open(input: Input, { check = false } = {}): Promise<Table> {
    const source = await sourceOf(input);
    if (check) await checkWholeFile(source);
    const stored = await Stored.open(source);
    return new Table(stored.description, stored, input instanceof URL);
  }

  /** A dot game of up to 25 dots, which is solved as it is asked about. */
  static solving(options: GameOptions): Table {
    return new Table(makeGame(options));
  }

  /** Null for an m,n,k position that no game reaches. */
  async probe(position: Position): Promise<Value | null> {
    this.checkFits(position);
    return (await this.#values.of([position]))[0];
  }

  /** Every move: by outcome, then the fastest win or slowest loss, then by mask. */
  async moves(position: Position): Promise<Move[]> {
    await this.checkReached(position);
    const masks = legalMoves(this.game, position);
    return (await this.#values.ofMoves(position, masks)).sort(bestFirst);
  }

  /**
   * The first of the moves. But with no distances to go by, a win that ends the game at once, and
   * in a lost position the move that leaves the smallest share of winning replies. Null if the game
   * is over.
   */
  async bestMove(position: Position): Promise<Move | null> {
    await this.checkReached(position);
    return bestMove(this.#values, position);
  }

  /** No two are images under a symmetry. There are fewer than asked only if there are no more. */
  puzzles(options: PuzzleOptions): Promise<Puzzle[]> {
    return findPuzzles(this, options);
  }

  private checkFits({ filled, x }: Position): void {
    const { family, cells } = this.game;
    if (filled >> BigInt(cells.length) || x & ~(family === 'mnk' ? filled : 0n)) {
      throw new RangeError('The position does not fit the board.');
    }
  }

  private async checkReached(position: Position): Promise<void> {
    this.checkFits(position);
    if (this.game.family === 'mnk' && !(await this.probe(position))) {
      throw new RangeError('No game reaches that position.');
    }
  }
}
