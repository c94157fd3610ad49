// A table that is open in an instance of the library. Each has its own instance, so the garbage
// collector frees all of a table that is dropped.
import { Library } from '../library/library.js';
import { Pieces } from '../reader/pieces.js';
import type { Piece, Rounds } from '../reader/rounds.js';

/** All that it takes to open a table, as often as need be. */
export interface Recipe {
  open: (library: Library) => number;
  /** The whole file, or what opening it reads. */
  held: Piece[];
  /** Fetches the rest. */
  rounds?: Rounds;
  limits?: object;
}

type Work<T> = (library: Library, table: number) => T;

/** A browser has room for about a hundred instances. Past this many, the oldest is given up. */
const MOST_INSTANCES = 32;
let instantiated: WeakRef<Handle>[] = [];

export class Handle {
  private library?: Library;
  private table = 0;
  /** One for each call that waits for bytes. */
  private readonly waiting = new Set<AbortController>();

  constructor(private given?: Recipe) {}

  get recipe(): Recipe {
    if (this.given) return this.given;
    throw new Error('The table is closed.');
  }

  close(): void {
    this.given = this.library = undefined;
    for (const call of this.waiting) call.abort();
  }

  /** Fails if the work reads what is not among the pieces. */
  now<T>(work: Work<T>, pieces = new Pieces(this.recipe.held)): T {
    const { open } = this.recipe;
    const library = this.library ?? this.instantiate();
    try {
      library.host = pieces;
      this.table ||= open(library);
      return work(library, this.table);
    } finally {
      library.host = {};
    }
  }

  /** Does the work again and again, until the pieces have all that it reads. */
  async ask<T>(work: Work<T>, signal?: AbortSignal, pieces = new Pieces(this.recipe.held)) {
    for (const { rounds } = this.recipe; ;) {
      signal?.throwIfAborted();
      try {
        return this.now(work, pieces);
      } catch (error) {
        if (!rounds || pieces.wanted.length === 0) throw error;
      }
      const call = new AbortController();
      const cancel = () => {
        call.abort();
      };
      signal?.addEventListener('abort', cancel);
      this.waiting.add(call);
      try {
        pieces.held = pieces.held.concat(await rounds.fetch(pieces.wanted.splice(0), call.signal));
      } finally {
        signal?.removeEventListener('abort', cancel);
        this.waiting.delete(call);
      }
    }
  }

  private instantiate(): Library {
    instantiated = instantiated.filter((handle) => handle.deref()?.library);
    const oldest = instantiated.length < MOST_INSTANCES ? undefined : instantiated[0].deref();
    if (oldest) oldest.library = undefined;
    [this.library, this.table] = [new Library(), 0];
    instantiated.push(new WeakRef(this));
    return this.library;
  }
}
