// Holds the state and carries out what the user does. A move shows at once; the table's answers
// follow, and are dropped if the user has gone on. A change that fails leaves the state as it was.
import { type Level, legalMoves, type Move, type Position } from 'crossdot';

import type { Oracle } from '../tables/calls';
import { Address, writeAddress } from './address';
import { isPicture } from './board';
import { DEFAULT_ORIGIN, isSameOrigin, type Origin } from './origin';
import { begin, follow, inMode, randomSeed, type Start } from './starts';
import {
  awaited,
  type Mode,
  type Player,
  positionOf,
  type State,
  undone,
  withMove,
  withStart,
} from './state';
import { type Study, study } from './study';

/** All that is shown. */
export interface Scene {
  state?: State;
  study?: Study;
  hint?: Move;
  /** What the page waits for. */
  task?: string;
  /** The table was asked about this state, but failed or was cancelled. */
  stalled?: boolean;
  message?: string;
}

export interface Surroundings {
  /** Gives a `MissingFile` if the user has to give the file again. */
  open(origin: Origin): Promise<Oracle>;
  /** Stops all that the tables are doing. */
  interrupt(): void;
  show(scene: Scene): void;
  record(address: string, how: Recording): void;
  /** Lets the user see their own stroke before the computer's. */
  pause(): Promise<void>;
}

type Recording = 'pushState' | 'replaceState';

export class MissingFile extends Error {}

/** A user's file that has opened. `keep` is called once it has proved good. */
export interface Offer {
  origin: Origin;
  table: Oracle;
  keep(): void;
}

export class Session {
  scene: Scene = {};
  /** Counts the tasks, of which only the latest may change the scene. */
  private latest = 0;
  /** A link that waits for its file. */
  private wanted?: Address;

  constructor(private readonly world: Surroundings) {}

  /** Going Back or Forward returns to a game, but leaves the strength as the user has set it. */
  followAddress(fragment: string, isReturn = false): void {
    const strength = isReturn ? this.scene.state?.strength : undefined;
    this.load('Opening the table', 'replaceState', async () => {
      const address = new Address(fragment);
      const table = await this.tableOf(address.origin).catch((error: unknown) => {
        if (error instanceof MissingFile) this.wanted = address;
        throw error;
      });
      const state = await follow(address, table);
      return { ...state, strength: strength ?? state.strength };
    });
  }

  /** With a picture, the game starts from there. */
  open(origin: Origin, text = ''): void {
    const picture = isPicture(text) ? text : undefined;
    this.load('Opening the table', 'pushState', async () =>
      begin(origin, await this.tableOf(origin), this.scene.state, picture),
    );
  }

  /** The file of the game on screen, or of a link that waits for it, goes on with that game. */
  openFile(read: () => Promise<Offer>): void {
    const { state } = this.scene;
    this.load('Opening the file', 'pushState', async () => {
      const offer = await read();
      const { origin, table } = offer;
      const link = this.wanted && isSameOrigin(this.wanted.origin, origin) && this.wanted;
      let next = state && isSameOrigin(state.origin, origin) && { ...state, origin, table };
      next ||= await (link ? follow(link, table) : begin(origin, table, state));
      await study(next);
      offer.keep();
      if (link) this.wanted = undefined;
      return next;
    });
  }

  restart(): void {
    if (this.scene.state) this.open(this.scene.state.origin);
  }

  setMode(mode: Mode): void {
    const { state } = this.scene;
    if (state && mode !== state.mode) this.load('Thinking', 'pushState', () => inMode(state, mode));
  }

  play(mask: bigint): void {
    this.edit((state) => {
      const mayMove = state.mode === 'analyse' || awaited(state) === 'you';
      const isLegal = legalMoves(state.table.game, positionOf(state)).includes(mask);
      return mayMove && isLegal && withMove(state, mask);
    });
  }

  undo(): void {
    this.edit(undone);
  }

  /** Keeps that many moves of the line. */
  rewind(count: number): void {
    this.edit((state) => ({ ...state, played: state.played.slice(0, count) }));
  }

  setUp(change: (position: Position) => Position): void {
    this.edit((state) => state.mode === 'analyse' && withStart(state, change(positionOf(state))));
  }

  setFirst(first: Player): void {
    this.edit(
      (state) =>
        state.mode === 'play' &&
        first !== state.first && { ...state, first, played: [], before: state },
    );
  }

  setStrength(strength: Level): void {
    this.edit((state) => ({ ...state, strength }), 'replaceState');
  }

  hint(): void {
    const { state, study, task } = this.scene;
    if (!state || task || awaited(state) !== 'you') return;
    this.run(
      'Thinking',
      () => state.table.ask('bestMove', positionOf(state)),
      (hint) => {
        this.show({ state, study, hint: hint ?? undefined });
      },
    );
  }

  cancel(): void {
    if (this.scene.task) this.stop();
  }

  retry(): void {
    if (this.scene.stalled) this.proceed();
  }

  say(message?: string): void {
    this.show({ ...this.scene, message });
  }

  /** Asks the table for what the state still lacks: the computer's move, or a study. */
  private proceed(message?: string): void {
    const { state } = this.scene;
    this.show({ state, study: this.scene.study, message });
    if (!state) return;
    if (awaited(state) === 'computer') {
      const choose = () =>
        state.table.ask('choose', {
          position: positionOf(state),
          level: state.strength,
          seed: randomSeed(),
        });
      this.run(
        'The computer is thinking',
        () => Promise.all([choose(), this.world.pause()]),
        ([move]) => {
          if (move) this.enter(withMove(state, move.mask), 'replaceState', this.scene.message);
        },
      );
    } else if (this.lacksAnswer()) {
      this.run(
        'Thinking',
        () => study(state),
        (found) => {
          this.show({ state, study: found, message: this.scene.message });
        },
      );
    }
  }

  private lacksAnswer(): boolean {
    const { state, study } = this.scene;
    if (!state) return false;
    return state.mode === 'play' ? awaited(state) === 'computer' : !study;
  }

  private show(scene: Scene): void {
    this.scene = scene;
    this.world.show(scene);
  }

  private async tableOf(origin: Origin): Promise<Oracle> {
    const { state } = this.scene;
    return state && isSameOrigin(state.origin, origin) ? state.table : this.world.open(origin);
  }

  private edit(
    change: (state: State) => State | false | undefined,
    how: Recording = 'pushState',
  ): void {
    const next = this.scene.state && change(this.scene.state);
    if (next) this.enter(next, how);
  }

  private enter(state: State, how?: Recording, message?: string): void {
    this.drop();
    this.scene = { state };
    if (how) this.world.record(writeAddress(state), how);
    this.proceed(message);
  }

  private load(task: string, how: Recording, make: () => Promise<Start>): void {
    this.run(
      task,
      make,
      ({ remark, ...state }) => {
        this.enter(state, how, remark);
      },
      (error) => {
        this.recover(error);
      },
    );
  }

  /** A failed link leaves the address, unless it only waits for its file. */
  private recover(error: Error): void {
    const { state } = this.scene;
    const how = error instanceof MissingFile ? undefined : 'replaceState';
    const restore = (kept: State) => {
      this.enter(kept, how, error.message);
    };
    if (state) restore(state);
    else
      this.run(
        'Opening the table',
        async () => begin(DEFAULT_ORIGIN, await this.world.open(DEFAULT_ORIGIN)),
        restore,
      );
  }

  private drop(): void {
    this.latest++;
    this.world.interrupt();
  }

  private stop(message?: string): void {
    this.drop();
    const { state, study } = this.scene;
    if (state) this.world.record(writeAddress(state), 'replaceState');
    this.show({ state, study, stalled: this.lacksAnswer(), message });
  }

  private run<T>(
    task: string,
    work: () => Promise<T>,
    done: (result: T) => void,
    failed = ({ message }: Error) => {
      this.stop(message);
    },
  ): void {
    this.drop();
    const ticket = this.latest;
    this.show({ ...this.scene, task, stalled: false });
    work().then(
      (result) => {
        if (ticket === this.latest) done(result);
      },
      (error: unknown) => {
        if (ticket === this.latest) failed(error as Error);
      },
    );
  }
}
