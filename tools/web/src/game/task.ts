// One piece of work at a time. Starting another, or stopping, drops the result of the last.

export class Task {
  /** What is being done, if anything is. */
  label?: string;
  private latest = 0;

  /** Tells of each start and end. */
  constructor(private readonly changed: () => void) {}

  stop(): void {
    this.latest++;
    this.label = undefined;
  }

  async run<T>(
    label: string,
    work: () => Promise<T>,
    done: (result: T) => void,
    failed: (error: Error) => void,
  ): Promise<void> {
    const ticket = ++this.latest;
    this.label = label;
    this.changed();
    const [end] = await Promise.allSettled([work()]);
    if (ticket !== this.latest) return;
    this.stop();
    if (end.status === 'fulfilled') done(end.value);
    else failed(end.reason as Error);
    this.changed();
  }
}
