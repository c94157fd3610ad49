// Seeded random sequences of all that a user can do, with tables that are slow and that fail.
import { DIFFICULTIES, legalMoves, LEVELS, TableError } from 'crossdot';
import { expect, onTestFinished, test, vi } from 'vitest';

import { Address, publicAddress, writeAddress } from '../../src/game/address';
import { awaited, type Match, MODES, PLAYERS, positionOf } from '../../src/game/match';
import type { Origin } from '../../src/game/origin';
import { toggle } from '../../src/game/picking';
import { type Memory, Session } from '../../src/game/session';
import { verdict } from '../../src/game/verdict';
import type { Oracle } from '../../src/tables/calls';
import { localOracle } from '../support/local';
import { anyOf, type Random, seeded } from '../support/random';

const ORIGINS: Origin[] = [
  { table: '4x4' },
  { table: '3x3-tic-tac-toe' },
  { game: 'crossing-dot', board: '3x2', play: 'misere' },
  { game: 'cram', board: 'ooo/o.o/ooo', play: 'normal' },
  { game: 'nim', board: 'tri3', play: 'misere' },
];

/** A tab with its history, whose tables answer only when they are let. */
class Tab {
  entry: { address: string; memory?: Memory };
  isFailing = false;
  session = this.load();
  private readonly held: (() => void)[] = [];

  constructor(origin: Origin) {
    this.entry = { address: `#${new URLSearchParams({ ...origin }).toString()}` };
    this.reload();
  }

  get match(): Match {
    return this.session.match ?? expect.unreachable(this.session.scene.notice?.text);
  }

  reload(): void {
    this.session = this.load();
    this.session.followAddress(this.entry.address, this.entry.memory);
  }

  async settle(): Promise<void> {
    while (this.session.scene.task) {
      for (const release of this.held.splice(0).reverse()) release();
      await new Promise(setImmediate);
    }
  }

  /** The rules, board, start and moves of each mode's game. Analyse may only be looking at one. */
  games(): Record<string, string> {
    const { games, isBorrowed } = this.session;
    const modes = MODES.filter((mode) => games[mode] && !(mode === 'analyse' && isBorrowed));
    const text = (kept?: Match | string) =>
      typeof kept === 'object' ? writeAddress(kept) : String(kept);
    return Object.fromEntries(modes.map((mode) => [mode, text(games[mode])]));
  }

  private load(): Session {
    const session: Session = new Session({
      open: async (origin) => {
        await this.wait();
        return this.slowed(await localOracle(origin));
      },
      abandon: () => undefined,
      show: () => undefined,
      record: (address, memory) => {
        if (session === this.session) this.entry = { address, memory: structuredClone(memory) };
      },
      pause: () => Promise.resolve(),
    });
    return session;
  }

  private async wait(): Promise<void> {
    await new Promise<void>((release) => this.held.push(release));
    if (this.isFailing) throw new TableError('unreadable', 'The host answered with status 503.');
  }

  private slowed(table: Oracle): Oracle {
    return { ...table, ask: (call, argument) => this.wait().then(() => table.ask(call, argument)) };
  }
}

/** Who has won, from the rules as they are told to players. */
function winnerOf(match: Match) {
  const [{ table, first, played }, { filled, x }] = [match, positionOf(match)];
  const [last, other] =
    (played.length % 2 === 1) === (first === 'you') ? PLAYERS : [...PLAYERS].reverse();
  if (table.game.family === 'dots') return table.game.misere ? other : last;
  const hasLine = (marks: bigint) => table.game.masks.some((line) => (marks & line) === line);
  return hasLine(x) || hasLine(filled ^ x) ? last : 'nobody';
}

function checkScene(tab: Tab): boolean {
  const { match, session, entry } = tab;
  expect(entry.address).toBe(publicAddress(match, session.settings));
  expect(entry.address).toMatch(/[a-z\d]$/i);
  // Reading the address also checks that each move was legal.
  const linked = new Address(writeAddress(match)).match(match.table);
  expect(linked).toEqual({ ...match, before: undefined });

  const { headline } = verdict(session.scene);
  const isOver = legalMoves(match.table.game, positionOf(match)).length === 0;
  const hasEnded = match.mode === 'play' && match.played.length > 0 && isOver;
  const ends = { you: 'You win!', computer: 'The computer wins', nobody: 'A draw' };
  if (hasEnded) expect(headline).toBe(ends[winnerOf(match)]);
  else if (match.mode !== 'analyse') expect(Object.values(ends)).not.toContain(headline);
  return hasEnded;
}

/** A move, an edit, Undo, New game or a chosen game. */
async function change(tab: Tab, below: Random): Promise<void> {
  const { session, match } = tab;
  const { game } = match.table;
  const action = below(14);
  if (action === 0) session.choose({ origin: anyOf(ORIGINS, below) });
  else if (action === 1) session.restart();
  else if (action === 2) session.undo();
  else if (action === 3) session.set({ first: anyOf(PLAYERS, below) });
  else if (action === 4) session.setUp((at) => toggle(game, at, below(game.cells.length)));
  else session.play(anyOf([1n, ...legalMoves(game, positionOf(match))], below));
  await tab.settle();
}

/** A step that is none of those, perhaps while every table fails. */
async function leaveAlone(tab: Tab, below: Random): Promise<void> {
  const { session } = tab;
  const action = below(9);
  tab.isFailing = action === 0 || below(3) === 0;
  if (action === 0) session.choose({ origin: anyOf(ORIGINS, below) });
  else if (action === 1) session.thinker.hint();
  else if (action === 2) session.set({ strength: anyOf(LEVELS, below) });
  else if (action === 3) session.set({ difficulty: anyOf(DIFFICULTIES, below) });
  else if (action === 4) tab.reload();
  else if (action === 5) {
    session.choose({ origin: anyOf(ORIGINS, below) });
    session.cancel();
  } else session.setMode(anyOf(MODES, below));
  const { entry } = tab;
  await tab.settle();
  if (tab.isFailing) expect(tab.entry).toEqual(entry);
  tab.isFailing = false;
  if (!tab.session.match) tab.session.scene.notice?.retry?.();
  tab.session.thinker.retry();
  await tab.settle();
}

async function openTab(below: Random, origin: Origin): Promise<Tab> {
  const random = vi.spyOn(Math, 'random').mockImplementation(() => below(2 ** 30) / 2 ** 30);
  onTestFinished(() => {
    random.mockRestore();
  });
  const tab = new Tab(origin);
  await tab.settle();
  return tab;
}

test.each([1, 2, 3, 4, 5])(
  'only a move, Undo, New game or a chosen game changes a game, seed %i',
  async (seed) => {
    const below = seeded(seed);
    const tab = await openTab(below, ORIGINS[seed - 1]);
    let endings = 0;
    for (let step = 0; step < 300; step++) {
      await change(tab, below);
      const before = tab.games();
      await leaveAlone(tab, below);
      // A mode that had no game may have got one, and Analyse may give up one with nothing in it.
      const isEmpty = !/position|moves/.test(before.analyse) && tab.session.isBorrowed;
      if (isEmpty) delete before.analyse;
      expect(tab.games(), `step ${step}`).toMatchObject(before);
      expect(awaited(tab.match)).not.toBe('computer');
      if (checkScene(tab)) endings++;
    }
    expect(endings).toBeGreaterThan(0);
  },
);

test('a setting that is changed while a board opens does not stop it', async () => {
  const tab = await openTab(seeded(6), ORIGINS[0]);
  tab.session.choose({ origin: ORIGINS[2] });
  tab.session.set({ strength: 'perfect' });
  await tab.settle();
  expect(tab.entry.address).toBe('#game=crossing-dot&board=3x2&play=misere&strength=perfect');
});

test('Undo never goes back past the start, and New game keeps the holes', async () => {
  const tab = await openTab(seeded(7), ORIGINS[0]);
  tab.session.choose({ origin: ORIGINS[3] });
  await tab.settle();
  const start = tab.games();
  for (const again of ['undo', 'restart'] as const) {
    tab.session.play(3n);
    await tab.settle();
    expect(tab.games()).not.toEqual(start);
    for (let times = 0; times < 3; times++) tab.session[again]();
    expect(tab.games()).toEqual(start);
  }
});
