// The page's side of the Worker. Ending the Worker stops any solve or request at once; the next
// question starts another, which opens its table again.
import { TableError } from 'crossdot';

import type { Answer, Argument, Call, Oracle, Recipe } from './calls';
import type { Question, Reply } from './worker';

export class Engine {
  private worker?: Worker;
  /** The recipe of the table that the Worker has open. */
  private loaded?: Recipe;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private asked = 0;

  async open(recipe: Recipe): Promise<Oracle> {
    const { game, id } = await this.ask(recipe, undefined, 'describe', undefined);
    return { game, id, ask: (call, argument) => this.ask(recipe, id, call, argument) };
  }

  /** An idle Worker stays, with what it has read and solved. */
  interrupt(message = 'Cancelled.'): void {
    if (this.waiting.size === 0) return;
    this.worker?.terminate();
    this.worker = this.loaded = undefined;
    for (const [number, settle] of this.waiting) settle({ number, message });
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      this.waiting.get(data.number)?.(data);
    });
    worker.addEventListener('error', () => {
      this.interrupt('The page’s solver did not start. Check the connection, and try again.');
    });
    return worker;
  }

  private async ask<C extends Call>(
    recipe: Recipe,
    id: number | undefined,
    call: C,
    argument: Argument<C>,
  ): Promise<Answer<C>> {
    const number = this.asked++;
    const question: Question = { id, call, argument, number };
    if (recipe !== this.loaded) question.recipe = this.loaded = recipe;
    (this.worker ??= this.start()).postMessage(question);
    const reply = await new Promise<Reply>((settle) => this.waiting.set(number, settle));
    this.waiting.delete(number);
    if ('result' in reply) return reply.result as Answer<C>;
    // It may have been the opening that failed.
    if (recipe === this.loaded) this.loaded = undefined;
    throw reply.fault ? new TableError(reply.fault, reply.message) : new Error(reply.message);
  }
}
