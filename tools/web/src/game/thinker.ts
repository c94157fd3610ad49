// Asks the table about the game on screen. The answers are dropped if the user has gone on.
import type { Difficulty, Move } from 'crossdot';

import type { Review, Study, Tell } from '../tables/study';
import { awaited, endOf, type Match, positionOf, positionsOf, type Settings } from './match';
import { randomSeed } from './starts';
import { Task } from './task';

/** What the table has said about the game on screen. */
export interface Findings {
  study?: Study;
  /** Null if the best move is out of reach. */
  hint?: Move | null;
  review?: Review;
  grade?: Difficulty;
  /** The computer's, which is played at once. */
  move?: Move | null;
  /** The share of a long solve that is done. */
  progress?: number;
  /** Why the last question has no answer. */
  failure?: Error;
}

interface Session {
  match?: Match;
  settings: Settings;
  world: { pause: () => Promise<void> };
  show: () => void;
  computerPlays: (move: bigint) => void;
}

export class Thinker {
  findings: Findings = {};
  readonly task: Task;
  private askAgain?: () => void;

  constructor(private readonly session: Session) {
    this.task = new Task(session.show);
  }

  /** Asks for what the game lacks: the computer's move, a study, or a review once it is over. */
  turnTo(match: Match): void {
    const { table, mode, played } = match;
    const position = positionOf(match);
    this.task.stop();
    this.findings = {};
    if (mode === 'puzzle' && played.length === 0) {
      this.ask('Thinking', async (tell) => ({ grade: await table.ask('grade', position, tell) }));
    } else if (mode !== 'play') {
      this.ask('Thinking', async (tell) => ({ study: await table.ask('study', position, tell) }));
    } else if (awaited(match) === 'computer') {
      const choose = async (tell: Tell) => {
        const turn = { position, level: this.session.settings.strength, seed: randomSeed() };
        const [move] = await Promise.all([
          table.ask('choose', turn, tell),
          this.session.world.pause(),
        ]);
        return { move };
      };
      this.ask('The computer is thinking', choose);
    } else if (endOf(match) && played.length > 0) {
      const all = positionsOf(match);
      this.ask('Looking back', async (tell) => ({ review: await table.ask('review', all, tell) }));
    }
  }

  hint(): void {
    const { match } = this.session;
    if (!match || this.task.label || awaited(match) !== 'you') return;
    this.ask('Thinking', async (tell) => ({
      hint: (await match.table.ask('hint', positionOf(match), tell)) ?? null,
    }));
  }

  cancel(): void {
    this.task.stop();
    this.findings.failure = new Error('Cancelled.');
  }

  retry(): void {
    if (this.findings.failure) this.askAgain?.();
  }

  private ask(label: string, work: (tell: Tell) => Promise<Findings>): void {
    // News of an earlier game goes into findings that are no longer shown.
    const { findings, session } = this;
    const tell = ({ move, ...news }: Findings) => {
      Object.assign(findings, news);
      if (move) session.computerPlays(move.mask);
      session.show();
    };
    this.askAgain = () => {
      findings.failure = findings.progress = undefined;
      void this.task.run(
        label,
        () => work(tell),
        tell,
        (error) => (findings.failure = error),
      );
    };
    this.askAgain();
  }
}
