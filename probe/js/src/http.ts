// A table on a web host: read whole if it is small, and otherwise by range requests.
import { TableError } from './errors.js';
import type { Source } from './source.js';

/** For the head of an answer, and then again for each piece of its body. */
export const PATIENCE_MS = 30_000;

const failure = (cause: string) => `The request for the table failed: ${cause}.`;
const failed = (cause: string) => new TableError('unreadable', failure(cause));

/** No whole answer came. That is also how a browser reports a range of a compressed file. */
class Broken extends TableError {
  constructor(cause: string) {
    super('unreadable', failure(cause));
  }
}

interface Body {
  /** Null if the body is longer than the limit. */
  bytes: Uint8Array | null;
  isCompressed: boolean;
}

/** `read` gets the head of the answer, and the way to read its body. */
async function request<T>(
  url: URL,
  init: RequestInit,
  read: (response: Response, body: (limit: number) => Promise<Body>) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const abort = () => controller.abort();
  init.signal?.throwIfAborted();
  init.signal?.addEventListener('abort', abort);
  const patiently = <U>(step: Promise<U>, cause: string) =>
    new Promise<U>((resolve, reject) => {
      const stall = `the host sent nothing for ${PATIENCE_MS / 1000} s`;
      const timer = setTimeout(() => reject(failed(stall)), PATIENCE_MS);
      void step.then(resolve, () => reject(new Broken(cause))).finally(() => clearTimeout(timer));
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

/** Enough for the description of most tables, and for all of a 4×4 one. */
const FIRST_READ = 8192;
/** One request for a table of this size is quicker than the dozens that a game would make. */
const SMALL_TABLE = 2 ** 20;
/** The most that is taken from a host whose ranges are of no use: seconds on a slow line. */
export const LARGEST_DOWNLOAD = 8_000_000;

const CHANGED = 'the file has changed on the host, so open it again';
const COMPRESSES = 'compresses its answers to range requests';

const refused = ({ status }: Response) =>
  status === 404
    ? new TableError('missing', 'The host has no such table (status 404).')
    : failed(`the host answered with status ${status}`);

/** The host has a habit that makes its ranges of no use. */
class NoRanges extends TableError {
  constructor(habit: string) {
    super(
      'no-ranges',
      `The host ${habit}, and the table is too large to load whole ` +
        `(over ${LARGEST_DOWNLOAD / 1e6} MB). Download it and open the file, ` +
        'or use a host that sends ranges as they are.',
    );
  }
}

interface Answer {
  /** The range that was asked for, or its start, or the whole file. */
  bytes: Uint8Array;
  fileSize: number;
}

function requestRange(url: URL, offset: number, length: number, signal?: AbortSignal) {
  const headers = { Range: `bytes=${offset}-${offset + length - 1}` };
  // With its cache on, a browser may send the requests for one address one at a time.
  return request<Answer>(url, { headers, cache: 'no-store', signal }, async (response, body) => {
    // Only an empty file has no byte 0.
    if (response.status === 416 && offset === 0) return { bytes: new Uint8Array(), fileSize: 0 };
    if (response.status === 416) throw failed(CHANGED);
    if (!response.ok) throw refused(response);
    if (response.status !== 206) {
      const { bytes } = await body(LARGEST_DOWNLOAD);
      if (bytes) return { bytes, fileSize: bytes.length };
      throw new TableError('no-ranges', new NoRanges('ignores range requests').message);
    }
    const range = /^bytes (\d+)-(\d+)\/(\d+)$/i.exec(response.headers.get('Content-Range') ?? '');
    if (!range) throw new NoRanges('does not expose a Content-Range header with the file size');
    const [first, last, fileSize] = range.slice(1).map(Number);
    if (first !== offset || last < first) throw failed('the host sent the wrong range');
    if ((response.headers.get('Content-Encoding') ?? 'identity') !== 'identity')
      throw new NoRanges(COMPRESSES);
    const { bytes, isCompressed } = await body(length);
    if (isCompressed) throw new NoRanges(COMPRESSES);
    if (bytes?.length === last - first + 1) return { bytes, fileSize };
    throw new Broken('the answer was not as long as the range');
  });
}

/** If the file is too large, the error is `otherwise`, unless the host proves to compress. */
export function requestWhole(url: URL, otherwise: TableError, signal?: AbortSignal) {
  return request(url, { cache: 'no-cache', signal }, async (response, body) => {
    if (!response.ok) throw refused(response);
    const { bytes, isCompressed } = await body(LARGEST_DOWNLOAD);
    if (bytes) return bytes;
    throw isCompressed ? new NoRanges(COMPRESSES) : otherwise;
  });
}

/** The bytes of a small table, or the way to read a larger one. */
export async function httpSource(url: URL, signal?: AbortSignal): Promise<Uint8Array | Source> {
  if (!/^https?:$/.test(url.protocol))
    throw new TableError('unreadable', 'Tables are read over http or https only.');
  let first: Answer;
  try {
    first = await requestRange(url, 0, FIRST_READ, signal);
  } catch (error) {
    if (!(error instanceof Broken || error instanceof NoRanges)) throw error;
    return requestWhole(url, error, signal);
  }
  const { bytes: start, fileSize: size } = first;
  if (start.length === size) return start;
  if (size <= SMALL_TABLE) return requestWhole(url, failed(CHANGED), signal);
  // A host may send less than it was asked for. Then it is asked for the rest.
  const read: Source['read'] = async (at, length, readSignal) => {
    if (at + length <= start.length) return start.subarray(at, at + length);
    const into = new Uint8Array(length);
    for (let done = 0; done < length;) {
      const { bytes, fileSize } = await requestRange(url, at + done, length - done, readSignal);
      if (fileSize !== size) throw failed(CHANGED);
      if (bytes.length === size) return bytes.subarray(at, at + length);
      into.set(bytes, done);
      done += bytes.length;
    }
    return into;
  };
  return { size, read };
}
