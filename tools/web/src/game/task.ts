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

  run<T>(
    label: string,
    work: () => Promise<T>,
    done: (result: T) => void,
    failed: (error: Error) => void,
  ): void {
    const ticket = ++this.latest;
    const end = (handle: () => void) => {
      if (ticket !== this.latest) return;
      this.stop();
      handle();
      this.changed();
    };
    this.label = label;
    this.changed();
    work().then(
      (result) => {
        end(() => {
          done(result);
        });
      },
      (error: unknown) => {
        end(() => {
          failed(error as Error);
        });
      },
    );
  }
}
