// Seeded random sequences of all that a user can do, some of it before the table has answered.
import { legalMoves, LEVELS } from 'crossdot';
import { expect, onTestFinished, test, vi } from 'vitest';

import { Address, writeAddress } from '../../src/game/address';
import type { Origin } from '../../src/game/origin';
import { toggle } from '../../src/game/picking';
import { Session } from '../../src/game/session';
import { awaited, MODES, PLAYERS, positionOf, type State } from '../../src/game/state';
import { study } from '../../src/game/study';
import { verdict } from '../../src/game/verdict';
import type { Oracle } from '../../src/tables/calls';
import { localOracle } from '../support/local';
import { anyOf, type Random, seeded } from '../support/random';

const ORIGINS: Origin[] = [
  { table: '4x4' },
  { table: '3x3-tic-tac-toe' },
  { game: 'crossing-dot', board: '3x2', play: 'misere' },
  { game: 'cram', board: '3x3', play: 'normal' },
  { game: 'nim', board: 'tri3', play: 'misere' },
];

/** A session with a browser's history, whose tables answer only when they are let. */
class User {
  readonly history = [''];
  private readonly held: (() => void)[] = [];
  readonly session = new Session({
    open: async (origin) => this.slowed(await localOracle(origin)),
    interrupt: () => undefined,
    show: () => undefined,
    record: (address, how) => {
      if (how === 'replaceState' || address === this.history.at(-1)) this.history.pop();
      this.history.push(address);
    },
    pause: () => Promise.resolve(),
  });

  async settle(): Promise<State> {
    while (this.session.scene.task) {
      for (const release of this.held.splice(0).reverse()) release();
      await new Promise(setImmediate);
    }
    return this.session.scene.state ?? expect.unreachable();
  }

  private slowed(table: Oracle): Oracle {
    const wait = () => new Promise<void>((release) => this.held.push(release));
    return { ...table, ask: (call, argument) => wait().then(() => table.ask(call, argument)) };
  }
}

/** Who has won, from the rules as they are told to players. */
function winnerOf({ table: { game }, first, played }: State, { filled, x }: State['start']) {
  const [last, other] =
    (played.length % 2 === 1) === (first === 'you') ? PLAYERS : [...PLAYERS].reverse();
  if (game.family === 'dots') return game.misere ? other : last;
  return game.masks.some((line) => [x, filled ^ x].some((marks) => (marks & line) === line))
    ? last
    : 'nobody';
}

async function checkScene(user: User, state: State) {
  const { scene } = user.session;
  const { game } = state.table;
  expect(user.history.at(-1)).toBe(writeAddress(state));
  expect(user.history.at(-1)).toMatch(/[a-z\d]$/i);
  // Reading the address also checks that each move was legal.
  const linked = new Address(writeAddress(state)).state(state.table);
  const played = state.mode === 'puzzle' ? [] : state.played;
  expect(linked).toEqual({ ...state, played, before: undefined });
  if (scene.study)
    expect(scene.study.value).toEqual(
      await (await localOracle(state.origin)).ask('probe', positionOf(state)),
    );
  expect(scene.stalled ?? false).toBe(
    state.mode === 'play' ? awaited(state) === 'computer' : !scene.study,
  );

  const { headline } = verdict(scene);
  const position = positionOf(state);
  const hasEnded =
    state.mode === 'play' && played.length > 0 && legalMoves(game, position).length === 0;
  const ends = { you: 'You win!', computer: 'The computer wins', nobody: 'A draw' };
  if (hasEnded) expect(headline).toBe(ends[winnerOf(state, position)]);
  else if (state.mode !== 'analyse') expect(Object.values(ends)).not.toContain(headline);
  return hasEnded;
}

function act({ session, history }: User, state: State, below: Random): void {
  const { game } = state.table;
  const action = below(24);
  if (action === 0) session.open(anyOf(ORIGINS, below));
  else if (action === 1) session.restart();
  else if (action === 2) session.undo();
  else if (action === 3) session.hint();
  else if (action === 4) session.cancel();
  else if (action === 5) session.retry();
  else if (action === 6) session.setFirst(anyOf(PLAYERS, below));
  else if (action === 7) session.setStrength(anyOf(LEVELS, below));
  else if (action === 8) session.setUp((at) => toggle(game, at, below(game.cells.length)));
  else if (action === 9) session.followAddress((history[history.length - 1] = '#moves=z9'));
  else if (action === 10 && history.length > 1 && history.pop())
    session.followAddress(history[history.length - 1], true);
  else if (action < 14) session.setMode(anyOf(['play', ...MODES], below));
  else session.play(anyOf([1n, ...legalMoves(game, positionOf(state))], below));
}

async function startUser(below: Random, origin: Origin): Promise<User> {
  const random = vi.spyOn(Math, 'random').mockImplementation(() => below(2 ** 30) / 2 ** 30);
  onTestFinished(() => {
    random.mockRestore();
  });
  const user = new User();
  user.session.followAddress(`#${new URLSearchParams(origin).toString()}`);
  await user.settle();
  return user;
}

test.each([1, 2, 3, 4, 5])(
  'the address and the verdict follow the one state, seed %i',
  async (seed) => {
    const below = seeded(seed);
    const user = await startUser(below, ORIGINS[seed - 1]);
    let endings = 0;
    for (let step = 0; step < 400; step++) {
      do act(user, user.session.scene.state ?? expect.unreachable(), below);
      while (below(4) === 0);
      if (await checkScene(user, await user.settle())) endings++;
    }
    expect(endings).toBeGreaterThan(0);
  },
);

test('Analyse keeps the game, and Undo takes back a new start, from any state', async () => {
  const below = seeded(6);
  const user = await startUser(below, ORIGINS[2]);
  const { session } = user;
  for (let step = 0; step < 200; step++) {
    act(user, await user.settle(), below);
    session.retry();
    const state = await user.settle();
    session.setMode('analyse');
    const analysed = await user.settle();
    expect(analysed).toEqual({ ...state, mode: 'analyse' });
    if (step % 2) session.restart();
    else session.setUp(() => ({ filled: 0n, x: 0n }));
    await user.settle();
    session.undo();
    expect(await user.settle()).toEqual(analysed);
    expect(session.scene.study).toEqual(
      await study({ ...analysed, table: await localOracle(state.origin) }),
    );
    session.setMode(state.mode);
  }
});
