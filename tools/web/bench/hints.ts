// Times hints on 6×6 in the built page, in a real browser: from the press to the answer.
import { type Game, positionText, Table } from 'crossdot';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { countBits } from '../src/game/board';
import { ROOT } from '../tests/support/paths';
import { anyOf, seeded } from '../tests/support/random';
import { startBrowser } from '../tests/support/webdriver';

/** With fewer dots, a hint is one solve of at most 25. */
const FEWEST_DOTS = 26;
const MOST_TRIES = 300;

/** For each number of dots, the first won and the first lost position of a seeded sample. */
export async function samples() {
  const table = await Table.open(readFileSync(join(ROOT, 'data/6x6-compact.cdtb')));
  const below = seeded(1);
  const found = [];
  for (let dots = table.game.cells.length; dots >= FEWEST_DOTS; dots--) {
    const byOutcome = new Map<string | undefined, string>();
    for (let tries = 0; tries < MOST_TRIES && byOutcome.size < 2; tries++) {
      const position = { filled: randomDots(table.game, dots, below), x: 0n };
      const outcome = (await table.probe(position))?.outcome;
      if (!byOutcome.has(outcome)) byOutcome.set(outcome, positionText(table.game, position));
    }
    found.push(...[...byOutcome].map(([outcome, position]) => ({ dots, outcome, position })));
  }
  return found;
}

function randomDots({ cells }: Game, dots: number, below: (limit: number) => number): bigint {
  let mask = 0n;
  while (countBits(mask) < dots) mask |= 1n << BigInt(anyOf([...cells.keys()], below));
  return mask;
}

/** Runs in the page. */
async function timeHint(): Promise<number> {
  const idle = async () => {
    while (!document.querySelector('main[aria-busy=false]'))
      await new Promise((go) => setTimeout(go));
  };
  await idle();
  const start = performance.now();
  document.getElementById('hint')?.click();
  await idle();
  if (!document.querySelector('.shown .loop')) throw new Error('The page gave no hint.');
  return performance.now() - start;
}

/** Each is the first question to a newly loaded page, so nothing has been read or solved. */
export async function timeHints() {
  const positions = await samples();
  const { driver, url, stop } = await startBrowser();
  try {
    const times = [];
    for (const sample of positions) {
      await driver.send('POST', '/url', { url: 'about:blank' });
      await driver.send('POST', '/url', { url: `${url}#table=6x6&position=${sample.position}` });
      times.push({ ...sample, milliseconds: Math.round(await driver.run(timeHint)) });
    }
    return times;
  } finally {
    await stop();
  }
}
