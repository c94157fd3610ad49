// The page's one game, and every way of changing it. A change that fails leaves the game as it was.
import { DEFAULT_ORIGIN, originOf, readAddress, writeAddress } from '../game/address';
import { chooseMove } from '../game/computer';
import {
  DEFAULT_SETTINGS,
  type Game,
  isComputersTurn,
  type Mode,
  newGame,
  type Origin,
  type Player,
  type Strength,
  type Study,
  study,
  undone,
  withMove,
} from '../game/game';
import { findPuzzle } from '../game/puzzle';
import type { Position } from '../reader/locate';
import type { Table } from '../reader/table';
import { part } from './dom';
import { showMessage, showVerdict } from './panel';
import { Screen } from './screen';
import { keyOf, Shelf } from './shelf';

/** Long enough to see your own stroke before the computer's. */
const REPLY_DELAY_MS = 550;

type Change = () => Game | null | Promise<Game | null>;

export class App {
  private readonly shelf = new Shelf();
  readonly screen = new Screen(this);
  private current?: Study;
  /** Changes run one at a time, each on the result of the one before. */
  private queue = Promise.resolve();
  private waiting = 0;
  /** An address that could not be followed for want of a file. */
  private wanted?: { key: string; fragment: string };

  followAddress(fragment: string): void {
    this.change(async () => {
      const origin = originOf(fragment);
      this.wanted = { key: keyOf(origin), fragment };
      const table = await this.shelf.get(origin);
      this.wanted = undefined;
      return readAddress(fragment, table);
    }, 'replaceState');
  }

  openTable(name: string): void {
    this.change(() => this.begin({ table: name }));
  }

  openFile(file: File): void {
    this.change(async () => {
      const origin = await this.shelf.add(file);
      const { wanted } = this;
      this.wanted = undefined;
      if (wanted?.key !== keyOf(origin)) return this.begin(origin);
      return readAddress(wanted.fragment, await this.shelf.get(origin));
    });
  }

  restart(): void {
    this.edit(({ game }) => this.begin(game.origin, game.table));
  }

  play(mask: bigint): void {
    // The move was chosen for the position on screen, which a change under way will replace.
    if (this.waiting === 0) this.edit(({ game }) => withMove(game, mask));
  }

  undo(): void {
    this.edit(({ game }) => undone(game));
  }

  setUp(change: (position: Position) => Position): void {
    this.edit(({ game, position }) => ({ ...game, start: change(position), played: [] }));
  }

  setMode(mode: Mode): void {
    this.edit(async ({ game, position }) => {
      if (mode === game.mode) return null;
      const start = mode === 'puzzle' ? await findPuzzle(game.table, Math.random) : position;
      // Whoever studied a position wants to play it from the side to move.
      return { ...game, mode, start, played: [], first: 'you' };
    });
  }

  setFirst(first: Player): void {
    this.edit(({ game }) => (first === game.first ? null : { ...game, first, played: [] }));
  }

  setStrength(strength: Strength): void {
    this.change(() => (this.current ? { ...this.current.game, strength } : null), 'replaceState');
  }

  private async begin(origin: Origin, open?: Table): Promise<Game> {
    const table = open ?? (await this.shelf.get(origin));
    const game = newGame(origin, table, this.current?.game ?? DEFAULT_SETTINGS);
    return game.mode === 'puzzle' ? { ...game, start: await findPuzzle(table, Math.random) } : game;
  }

  private edit(change: (at: Study) => ReturnType<Change>): void {
    this.change(() => (this.current ? change(this.current) : null));
  }

  private change(change: Change, record: 'pushState' | 'replaceState' = 'pushState'): void {
    this.countWaiting(1);
    this.queue = this.queue.then(async () => {
      try {
        const game = await change();
        if (game) await this.enter(game, record);
      } catch (error) {
        showMessage(error instanceof Error ? error.message : String(error));
        await this.recover();
      }
      this.countWaiting(-1);
    });
  }

  private countWaiting(step: number): void {
    this.waiting += step;
    part('game').setAttribute('aria-busy', String(this.waiting > 0));
  }

  /** Reads all that the game and the computer's reply need before anything on screen changes. */
  private async enter(game: Game, record: 'pushState' | 'replaceState'): Promise<void> {
    const before = await study(game);
    const reply = isComputersTurn(before) && chooseMove(before.moves, game.strength, Math.random);
    const after = reply ? await study(withMove(game, reply.mask)) : before;

    this.current = after;
    const address = writeAddress(after.game);
    if (address !== location.hash) history[record](null, '', address);
    showMessage('');
    if (reply) {
      this.screen.show(before);
      await new Promise((resume) => setTimeout(resume, REPLY_DELAY_MS));
    }
    this.screen.show(after);
  }

  /** After a bad address there may be no game to keep; the usual one takes its place. */
  private async recover(): Promise<void> {
    if (this.current) return;
    try {
      const table = await this.shelf.get(DEFAULT_ORIGIN);
      this.current = await study(newGame(DEFAULT_ORIGIN, table, DEFAULT_SETTINGS));
      this.screen.show(this.current);
    } catch {
      showVerdict({
        headline: 'No table',
        detail: 'Choose a board or open a file.',
        tone: 'plain',
      });
    }
  }
}
