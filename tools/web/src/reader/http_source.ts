// A table on a web host, read by range requests, or whole if it is small and the host has none.
import { TableError } from './error';
import { memorySource, type Source } from './source';

/** Enough for the description of most tables, and for all of a 4×4 one. */
const FIRST_READ = 8192;
/** The most that is taken from a host that ignores ranges: seconds on a slow line. */
export const LARGEST_DOWNLOAD = 8_000_000;
const PATIENCE_MS = 60_000;

const failed = (cause: string) =>
  new TableError('unreadable', `The request for the table failed: ${cause}.`);

const noRanges = () =>
  new TableError(
    'no-ranges',
    'The host ignores range requests, and the table is too large to load whole ' +
      `(over ${LARGEST_DOWNLOAD / 1e6} MB). Download it and drop the file on this page, ` +
      'or use a host that supports range requests.',
  );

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
  if (!response.ok) throw failed(`the host answered with status ${response.status}`);
  if (response.status !== 206) {
    const bytes = await readBody(response, LARGEST_DOWNLOAD);
    if (!bytes) throw noRanges();
    return { bytes, fileSize: bytes.length };
  }
  const range = /^bytes (\d+)-\d+\/(\d+)$/.exec(response.headers.get('Content-Range') ?? '');
  if (!range) throw failed('the host does not expose a Content-Range header with the file size');
  const fileSize = Number(range[2]);
  const bytes = await readBody(response, length);
  if (Number(range[1]) !== offset || bytes?.length !== Math.min(length, fileSize - offset)) {
    throw failed('the host sent the wrong range');
  }
  return { bytes, fileSize };
}

async function request(url: string, offset: number, length: number): Promise<Answer> {
  try {
    const response = await fetch(url, {
      headers: { Range: `bytes=${offset}-${offset + length - 1}` },
      // With its cache on, a browser may send the requests for one address one at a time.
      cache: 'no-store',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return await readAnswer(response, offset, length);
  } catch (error) {
    if (error instanceof TableError) throw error;
    throw failed('the host did not answer, or does not allow this page to read it');
  }
}

export async function httpSource(url: string): Promise<Source> {
  const { bytes: start, fileSize: size } = await request(url, 0, FIRST_READ);
  if (start.length === size) return memorySource(start);
  return {
    size,
    async read(offset, length) {
      const end = offset + length;
      if (end <= start.length) return start.subarray(offset, end);
      const { bytes, fileSize } = await request(url, offset, length);
      if (fileSize !== size) throw failed('the file has changed on the host');
      return bytes.length === size ? bytes.subarray(offset, end) : bytes;
    },
  };
}
