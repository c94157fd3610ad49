// A browser driven by the W3C WebDriver protocol. CROSSDOT_BROWSER names it; the default is Chromium.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';

import { preview } from 'vite';

import { WEB } from './paths';

const DRIVERS: Record<string, { program: string; capabilities: object } | undefined> = {
  chromium: {
    program: 'chromedriver',
    // The sandbox does not start as root, which is how containers run.
    capabilities: {
      'goog:chromeOptions': {
        args: ['--headless', '--no-sandbox', '--disable-gpu', '--disable-dev-shm-usage'],
      },
    },
  },
  firefox: {
    program: 'geckodriver',
    capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } },
  },
  webkit: { program: 'WebKitWebDriver', capabilities: {} },
};

export const BROWSER = process.env.CROSSDOT_BROWSER ?? 'chromium';
/** Only a hang should reach this, even on a busy machine. */
export const PATIENCE = { timeout: 60_000, interval: 30 };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export class Driver {
  private constructor(
    private readonly child: ChildProcess,
    private url: string,
  ) {}

  static async start(): Promise<Driver> {
    const { program, capabilities } = DRIVERS[BROWSER] ?? {};
    if (!program) throw new Error(`CROSSDOT_BROWSER is one of ${Object.keys(DRIVERS).join(', ')}.`);
    const port = await freePort();
    const child = spawn(program, [`--port=${port}`], { stdio: 'ignore' });
    await once(child, 'spawn');
    const driver = new Driver(child, `http://127.0.0.1:${port}`);
    try {
      const isUp = () => driver.send('GET', '/status').then(Boolean, () => false);
      while (child.exitCode === null && !(await isUp())) await setTimeout(PATIENCE.interval);
      const wish = { capabilities: { alwaysMatch: capabilities } };
      const { sessionId } = await driver.send<{ sessionId: string }>('POST', '/session', wish);
      driver.url += `/session/${sessionId}`;
    } catch (error) {
      child.kill();
      throw error;
    }
    return driver;
  }

  async stop(): Promise<void> {
    await this.send('DELETE', '').finally(() => this.child.kill());
  }

  async send<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(this.url + path, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${path}: ${(value as Error).message}`);
    return value;
  }

  /** Runs a function in the page. It cannot use the variables around it. */
  run<T, A extends unknown[]>(script: (...values: A) => T, ...args: A): Promise<Awaited<T>> {
    return this.send('POST', '/execute/sync', {
      script: `return (${script.toString()})(...arguments)`,
      args,
    });
  }

  async act(source: object, actions: object[]): Promise<void> {
    await this.send('POST', '/actions', { actions: [{ ...source, actions }] });
  }

  /** In Chromium only. */
  async emulate(command: string, params: object): Promise<void> {
    await this.send('POST', '/goog/cdp/execute', { cmd: `Emulation.${command}`, params });
  }
}

/** Serves the page in a folder of the host, as most static hosts do, and starts a browser. */
export async function startBrowser() {
  const server = await preview({ root: WEB, base: '/some/folder/', preview: { port: 0 } });
  const driver = await Driver.start();
  const stop = () => driver.stop().finally(() => server.close());
  return { driver, url: server.resolvedUrls?.local[0] ?? '', stop };
}
