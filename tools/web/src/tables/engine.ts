// The page's side of the Worker.
import { TableError } from 'crossdot';

import { libraryModule } from '../../../../probe/js/src/library/module';
import type { Answer, Argument, Call, Oracle, Recipe } from './calls';
import type { Question, Reply } from './worker';

type Subject = Pick<Question, 'key' | 'recipe' | 'id'>;

export class Engine {
  private worker?: Worker;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private count = 0;

  async open(recipe: Recipe): Promise<Oracle> {
    const key = this.count++;
    const facts = await this.ask({ key, recipe }, 'describe', undefined);
    const subject = { key, recipe, id: facts.id };
    return { ...facts, ask: (call, argument) => this.ask(subject, call, argument) };
  }

  /** Only the end of a Worker stops a solve. The next one opens its tables again as it needs them. */
  abandon(message = 'Cancelled.'): void {
    if (this.waiting.size === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    for (const [number, settle] of this.waiting) settle({ number, message, fault: 'unreadable' });
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.postMessage(libraryModule());
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      this.waiting.get(data.number)?.(data);
    });
    worker.addEventListener('error', () => {
      this.abandon('The page’s solver did not start. Check the connection.');
    });
    return worker;
  }

  private async ask<C extends Call>(subject: Subject, call: C, argument: Argument<C>) {
    const number = this.count++;
    const question: Question = { ...subject, call, argument, number };
    (this.worker ??= this.start()).postMessage(question);
    const reply = await new Promise<Reply>((settle) => {
      this.waiting.set(number, settle);
    });
    this.waiting.delete(number);
    if ('result' in reply) return reply.result as Answer<C>;
    throw reply.fault ? new TableError(reply.fault, reply.message) : new Error(reply.message);
  }
}
