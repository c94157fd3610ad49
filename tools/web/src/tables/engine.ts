// The page's side of the Worker, which works on one question at a time: the latest.
import { TableError } from 'crossdot';

import { libraryModule } from '../../../../probe/js/src/library';
import type { Answer, Argument, Call, Oracle, Recipe } from './calls';
import type { Tell } from './study';
import type { News, Question, Reply } from './worker';

/** A new question waits this long for the last one, since a new Worker has to open its tables again. */
const PATIENCE_MS = 200;

interface Job {
  question: Question;
  settle: (reply: Reply) => void;
  tell?: Tell;
}

export class Engine {
  private worker?: Worker;
  private jobs: Job[] = [];
  private running?: Job;
  private count = 0;

  async open(recipe: Recipe): Promise<Oracle> {
    const key = this.count++;
    const facts = await this.ask({ key, recipe }, 'describe', undefined);
    return { ...facts, ask: (...asked) => this.ask({ key, recipe, id: facts.id }, ...asked) };
  }

  /** Whoever asked has dropped the answers, so none comes. */
  abandon(): void {
    this.jobs = [];
    this.goOn();
  }

  /** Turns to the latest question. Only the end of a Worker stops the one that it is working on. */
  private goOn(): void {
    if (this.running) {
      this.worker?.terminate();
      this.worker = undefined;
    }
    this.running = this.jobs.at(-1);
    if (this.running) (this.worker ??= this.start()).postMessage(this.running.question);
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.postMessage(libraryModule());
    worker.addEventListener('message', ({ data }: MessageEvent<Reply | News>) => {
      if (worker !== this.worker) return;
      if (!('result' in data || 'message' in data)) return this.running?.tell?.(data);
      this.running?.settle(data);
      [this.jobs, this.running] = [this.jobs.filter((job) => job !== this.running), undefined];
      this.goOn();
    });
    worker.addEventListener('error', () => {
      const message = 'The page’s solver did not start. Check the connection.';
      for (const { settle } of this.jobs) settle({ message, fault: 'unreadable' });
      this.abandon();
    });
    return worker;
  }

  private async ask<C extends Call>(
    subject: Omit<Question, 'call' | 'argument'>,
    call: C,
    argument: Argument<C>,
    tell?: Tell,
  ) {
    const { running, jobs } = this;
    const reply = await new Promise<Reply>((settle) => {
      const job = { question: { ...subject, call, argument }, settle, tell };
      this.jobs = [...jobs.filter((earlier) => !(tell && earlier.tell)), job];
      if (!running) this.goOn();
      setTimeout(() => {
        if (running && running === this.running) this.goOn();
      }, PATIENCE_MS);
    });
    if ('result' in reply) return reply.result as Answer<C>;
    throw reply.fault ? new TableError(reply.fault, reply.message) : new Error(reply.message);
  }
}
