// A web host of one file on the loopback address. It counts what it sends, and can misbehave.
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline, Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';

/** With `gzip` it compresses the file and takes ranges of that, as GitHub Pages can. */
export type Manner =
  | 'ranges'
  | 'no-ranges'
  | 'no-ranges-or-length'
  | 'short-ranges'
  | 'wrong-range'
  | 'hidden-range'
  | 'reset'
  | 'stall'
  | 'gzip'
  | 'error'
  | 'hang'
  | 'hang-up';

export class Host {
  manner: Manner = 'ranges';
  requests = 0;
  /** The requests that are under way. */
  open = 0;
  /** Bodies only, without headers. */
  bytesSent = 0;
  private readonly server = createServer((request, response) => {
    this.requests++;
    this.open++;
    response.on('close', () => this.open--);
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Access-Control-Allow-Headers', 'Range');
    if (this.manner !== 'hidden-range')
      response.setHeader('Access-Control-Expose-Headers', 'Content-Range');
    if (request.method === 'OPTIONS') response.end();
    else if (this.manner === 'hang-up') request.socket.destroy();
    else if (this.manner === 'error') response.writeHead(503).end();
    else if (this.manner !== 'hang') this.send(request, response);
  });

  constructor(public path: string) {}

  get url(): URL {
    return new URL(`http://127.0.0.1:${(this.server.address() as AddressInfo).port}/table.cdtb`);
  }

  async start(): Promise<this> {
    await new Promise<void>((listening) => this.server.listen(0, '127.0.0.1', listening));
    return this;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private send(request: IncomingMessage, response: ServerResponse): void {
    const packed = this.manner === 'gzip' && gzipSync(readFileSync(this.path));
    const size = packed ? packed.length : statSync(this.path).size;
    const range = /^bytes=(\d+)-(\d+)$/.exec(request.headers.range ?? '');
    let [start, end] = [0, size - 1];
    if (range && !this.manner.startsWith('no-ranges')) {
      start = Number(range[1]) + (this.manner === 'wrong-range' ? 1 : 0);
      end = Math.min(Number(range[2]), end);
      if (this.manner === 'short-ranges') end = Math.min(end, start + 999);
      if (start >= size) {
        response.writeHead(416).end();
        return;
      }
      response.statusCode = 206;
      const unit = this.manner === 'short-ranges' ? 'Bytes' : 'bytes';
      response.setHeader('Content-Range', `${unit} ${start}-${end}/${size}`);
    }
    if (packed) response.setHeader('Content-Encoding', 'gzip');
    if (this.manner !== 'no-ranges-or-length')
      response.setHeader('Content-Length', end - start + 1);
    if (this.manner === 'reset' || this.manner === 'stall') {
      response.write('c', () => this.manner === 'reset' && request.socket.destroy());
      return;
    }
    this.bytesSent += end - start + 1;
    const body = packed
      ? Readable.from(packed.subarray(start, end + 1))
      : createReadStream(this.path, { start, end });
    // A client may hang up early, which is no fault of the host.
    pipeline(body, response, () => undefined);
  }
}
