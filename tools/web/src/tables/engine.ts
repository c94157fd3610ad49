// The page's side of the Worker.
import { TableError } from 'crossdot';

import type { Answer, Argument, Call, Oracle, Recipe } from './calls';
import type { Question, Reply } from './worker';

type Subject = Pick<Question, 'key' | 'recipe' | 'id'>;

export class Engine {
  private worker?: Worker;
  private readonly waiting = new Map<number, { key: number; settle: (reply: Reply) => void }>();
  private count = 0;

  async open(recipe: Recipe): Promise<Oracle> {
    const key = this.count++;
    const facts = await this.ask({ key, recipe }, 'describe', undefined);
    const subject = { key, recipe, id: facts.id };
    return { ...facts, ask: (call, argument) => this.ask(subject, call, argument) };
  }

  /** A table that has not answered is opened afresh for its next question. The others stay open. */
  abandon(message = 'Cancelled.'): void {
    for (const [number, { key, settle }] of this.waiting) {
      this.worker?.postMessage({ forget: key });
      settle({ number, message, fault: 'unreadable' });
    }
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      this.waiting.get(data.number)?.settle(data);
    });
    worker.addEventListener('error', () => {
      worker.terminate();
      this.worker = undefined;
      this.abandon('The page’s solver did not start. Check the connection.');
    });
    return worker;
  }

  private async ask<C extends Call>(subject: Subject, call: C, argument: Argument<C>) {
    const number = this.count++;
    const question: Question = { ...subject, call, argument, number };
    (this.worker ??= this.start()).postMessage(question);
    const reply = await new Promise<Reply>((settle) => {
      this.waiting.set(number, { key: subject.key, settle });
    });
    this.waiting.delete(number);
    if ('result' in reply) return reply.result as Answer<C>;
    throw reply.fault ? new TableError(reply.fault, reply.message) : new Error(reply.message);
  }
}
