// A web host of one file on the loopback address. It counts what it sends, and can misbehave.
import { createReadStream, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

export type Manner =
  'ranges' | 'no-ranges' | 'no-ranges-or-length' | 'wrong-range' | 'error' | 'hang-up';

export class Host {
  manner: Manner = 'ranges';
  requests = 0;
  /** Bodies only, without headers. */
  bytesSent = 0;
  private readonly server = createServer((request, response) => {
    this.answer(request, response);
  });

  constructor(public path: string) {}

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/table.cdtb`;
  }

  async start(): Promise<this> {
    await new Promise<void>((listening) => this.server.listen(0, '127.0.0.1', listening));
    return this;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    this.requests++;
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Access-Control-Expose-Headers', 'Content-Range');
    if (this.manner === 'hang-up') {
      request.socket.destroy();
      return;
    }
    if (this.manner === 'error') {
      response.writeHead(503).end();
      return;
    }
    const { size } = statSync(this.path);
    const range = /^bytes=(\d+)-(\d+)$/.exec(request.headers.range ?? '');
    let [start, end] = [0, size - 1];
    if (range && !this.manner.startsWith('no-ranges')) {
      start = Number(range[1]) + (this.manner === 'wrong-range' ? 1 : 0);
      end = Math.min(Number(range[2]), end);
      response.statusCode = 206;
      response.setHeader('Content-Range', `bytes ${start}-${end}/${size}`);
    }
    if (this.manner !== 'no-ranges-or-length')
      response.setHeader('Content-Length', end - start + 1);
    this.bytesSent += end - start + 1;
    // A client may hang up early, which is no fault of the host.
    pipeline(createReadStream(this.path, { start, end }), response, () => undefined);
  }
}
