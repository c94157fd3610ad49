// Asks the table about the game on screen. The answers are dropped if the user has gone on.
import type { Level, Move } from 'crossdot';

import type { Review } from '../tables/review';
import type { Study } from '../tables/study';
import { awaited, endOf, type Match, positionOf, positionsOf } from './match';
import { randomSeed } from './starts';
import { Task } from './task';

/** What the table has said about the game on screen. */
export interface Findings {
  study?: Study;
  hint?: Move;
  review?: Review;
  /** Why the last question has no answer. */
  failure?: string;
}

export interface Listener {
  changed(): void;
  strength(): Level;
  computerPlays(mask: bigint): void;
  /** Lets the user see their own stroke before the computer's. */
  pause(): Promise<void>;
}

export class Thinker {
  findings: Findings = {};
  readonly task: Task;
  private askAgain?: () => void;

  constructor(private readonly listener: Listener) {
    this.task = new Task(() => {
      listener.changed();
    });
  }

  /** Asks for what the game lacks: the computer's move, a study, or a review once it is over. */
  turnTo(match: Match): void {
    const { table, mode, played } = match;
    const position = positionOf(match);
    this.task.stop();
    this.findings = {};
    if (mode !== 'play') {
      this.ask('Thinking', async () => ({ study: await table.ask('study', position) }));
    } else if (awaited(match) === 'computer') {
      const choose = () =>
        table.ask('choose', { position, level: this.listener.strength(), seed: randomSeed() });
      this.run(
        'The computer is thinking',
        () => Promise.all([choose(), this.listener.pause()]),
        ([move]) => {
          if (move) this.listener.computerPlays(move.mask);
        },
      );
    } else if (endOf(match) && played.length > 0) {
      const positions = positionsOf(match);
      this.ask('Looking back', async () => ({ review: await table.ask('review', positions) }));
    }
  }

  hint(match: Match): void {
    if (this.task.label || awaited(match) !== 'you') return;
    const ask = () => match.table.ask('hint', positionOf(match));
    this.ask('Thinking', async () => ({ hint: (await ask()) ?? undefined }));
  }

  cancel(): void {
    this.task.stop();
    this.findings = { ...this.findings, failure: 'The table has not answered.' };
  }

  retry(): void {
    if (this.findings.failure) this.askAgain?.();
  }

  private ask(label: string, work: () => Promise<Findings>): void {
    this.run(label, work, (found) => (this.findings = { ...this.findings, ...found }));
  }

  private run<T>(label: string, work: () => Promise<T>, done: (result: T) => void): void {
    this.askAgain = () => {
      this.findings = { ...this.findings, failure: undefined };
      this.task.run(label, work, done, ({ message }) => {
        this.findings = { ...this.findings, failure: message };
      });
    };
    this.askAgain();
  }
}
