// A table on a web host, read by range requests, or whole if it is small and the host has none.
import { TableError } from './error.js';
import { JoinedSource } from './joined_source.js';
import { memorySource, type Source } from './source.js';

/** Enough for the description of most tables, and for all of a 4×4 one. */
const FIRST_READ = 8192;
/** The most that is taken from a host that ignores ranges: seconds on a slow line. */
export const LARGEST_DOWNLOAD = 8_000_000;
/** For one request, body and all. */
const PATIENCE_MS = 30_000;

const failed = (cause: string) =>
  new TableError('unreadable', `The request for the table failed: ${cause}.`);

const refused = ({ status }: Response) =>
  status === 404
    ? new TableError('missing', 'The host has no such table (status 404).')
    : failed(`the host answered with status ${status}`);

const CHANGED = 'the file has changed on the host, so open it again';

const tooLarge = (habit: string) =>
  new TableError(
    'no-ranges',
    `The host ${habit}, and the table is too large to load whole ` +
      `(over ${LARGEST_DOWNLOAD / 1e6} MB). Download it and open the file, ` +
      'or use a host that sends ranges as they are.',
  );

/** A range of a compressed file is of no use. A browser fails it as if the host were down. */
class BrokenAnswer extends TableError {}

/** The body, or null as soon as it proves longer than the limit. */
async function readBody(response: Response, limit: number): Promise<Uint8Array | null> {
  if (!response.body) return new Uint8Array();
  const reader = response.body.getReader();
  const chunks = [];
  const announced = Number(response.headers.get('Content-Length'));
  for (let size = 0; Math.max(size, announced) <= limit;) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}

interface Answer {
  /** The range that was asked for, or the whole file. */
  bytes: Uint8Array;
  fileSize: number;
}

async function readAnswer(response: Response, offset: number, length: number): Promise<Answer> {
  // Only an empty file has no byte 0.
  if (response.status === 416 && offset === 0) return { bytes: new Uint8Array(), fileSize: 0 };
  if (response.status === 416) throw failed(CHANGED);
  if (!response.ok) throw refused(response);
  if (response.status !== 206) {
    const bytes = await readBody(response, LARGEST_DOWNLOAD);
    if (!bytes) throw tooLarge('ignores range requests');
    return { bytes, fileSize: bytes.length };
  }
  const range = /^bytes (\d+)-\d+\/(\d+)$/.exec(response.headers.get('Content-Range') ?? '');
  if (!range) throw failed('the host does not expose a Content-Range header with the file size');
  const fileSize = Number(range[2]);
  if (Number(range[1]) !== offset) throw failed('the host sent the wrong range');
  const bytes = await readBody(response, length).catch(() => null);
  const encoding = response.headers.get('Content-Encoding') ?? 'identity';
  if (encoding !== 'identity' || bytes?.length !== Math.min(length, fileSize - offset)) {
    throw new BrokenAnswer(
      'no-ranges',
      'The host compressed a range of the table, or cut it short.',
    );
  }
  return { bytes, fileSize };
}

async function get<T>(url: URL, headers: HeadersInit, read: (response: Response) => Promise<T>) {
  try {
    // With its cache on, a browser may send the requests for one address one at a time.
    const signal = AbortSignal.timeout(PATIENCE_MS);
    return await read(await fetch(url, { headers, cache: 'no-store', signal }));
  } catch (error) {
    if (error instanceof TableError) throw error;
    if ((error as Error).name === 'TimeoutError')
      throw failed(`the host took over ${PATIENCE_MS / 1000} s`);
    const { fault, message } = failed(
      'the host did not answer, or does not allow this page to read it',
    );
    throw new BrokenAnswer(fault, message);
  }
}

const request = (url: URL, offset: number, length: number) =>
  get(url, { Range: `bytes=${offset}-${offset + length - 1}` }, (response) =>
    readAnswer(response, offset, length),
  );

/** Asks for the whole file if its first range is broken. */
async function firstRequest(url: URL): Promise<Answer> {
  try {
    return await request(url, 0, FIRST_READ);
  } catch (error) {
    if (!(error instanceof BrokenAnswer)) throw error;
  }
  return get(url, {}, async (response) => {
    if (!response.ok) throw refused(response);
    const bytes = await readBody(response, LARGEST_DOWNLOAD);
    if (!bytes) throw tooLarge('compresses its answers to range requests');
    return { bytes, fileSize: bytes.length };
  });
}

export async function httpSource(url: URL): Promise<Source> {
  if (!/^https?:$/.test(url.protocol)) {
    throw new TableError('unreadable', 'Tables are read over http or https only.');
  }
  const { bytes: start, fileSize: size } = await firstRequest(url);
  if (start.length === size) return memorySource(start);
  return new JoinedSource({
    size,
    async read(offset, length) {
      const end = offset + length;
      if (end <= start.length) return start.subarray(offset, end);
      const { bytes, fileSize } = await request(url, offset, length);
      if (fileSize !== size) throw failed(CHANGED);
      return bytes.length === size ? bytes.subarray(offset, end) : bytes;
    },
  });
}
