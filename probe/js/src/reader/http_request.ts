// One request to a web host, with a deadline for each stall and a limit on the body.
import { TableError } from '../errors.js';

/** For the head of an answer, and then again for each piece of its body. */
export const PATIENCE_MS = 30_000;

export const failure = (cause: string): string => `The request for the table failed: ${cause}.`;

/** No whole answer came. That is also how a browser reports a range of a compressed file. */
export class Broken extends TableError {
  constructor(cause: string) {
    super('unreadable', failure(cause));
  }
}

export interface Body {
  /** Null if the body is longer than the limit. */
  bytes: Uint8Array | null;
  isCompressed: boolean;
}

/** `read` gets the head of the answer, and the way to read its body. */
export async function request<T>(
  url: URL,
  init: RequestInit,
  read: (response: Response, body: (limit: number) => Promise<Body>) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const abort = () => {
    controller.abort();
  };
  init.signal?.throwIfAborted();
  init.signal?.addEventListener('abort', abort);
  const patiently = <U>(step: Promise<U>, cause: string) =>
    new Promise<U>((resolve, reject) => {
      const timer = setTimeout(() => {
        const stall = `the host sent nothing for ${PATIENCE_MS / 1000} s`;
        reject(new TableError('unreadable', failure(stall)));
      }, PATIENCE_MS);
      void step
        .then(resolve, () => {
          reject(new Broken(cause));
        })
        .finally(() => {
          clearTimeout(timer);
        });
    });

  async function bodyOf({ body, headers }: Response, limit: number): Promise<Body> {
    const announced = Number(headers.get('Content-Length'));
    const [reader, chunks] = [body?.getReader(), [] as BlobPart[]];
    let size = 0;
    while (reader && Math.max(size, announced) <= limit) {
      const { done, value } = await patiently(reader.read(), 'the answer broke off');
      if (done) break;
      chunks.push(value);
      size += value.length;
    }
    // Another origin hides its Content-Encoding, but then the body outgrows its announced length.
    const encoding = headers.get('Content-Encoding') ?? 'identity';
    const isCompressed = encoding !== 'identity' || (announced > 0 && size > announced);
    if (Math.max(size, announced) > limit) return { bytes: null, isCompressed };
    return { bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()), isCompressed };
  }

  try {
    const response = await patiently(
      fetch(url, { ...init, signal: controller.signal }),
      'the host did not answer, or does not allow this page to read it',
    );
    return await read(response, (limit) => bodyOf(response, limit));
  } catch (error) {
    init.signal?.throwIfAborted();
    throw error;
  } finally {
    init.signal?.removeEventListener('abort', abort);
    // Whatever is left of the answer is not wanted.
    abort();
  }
}
