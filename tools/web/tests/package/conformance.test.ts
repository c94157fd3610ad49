// One behaviour in both languages: the package's values, order and names of moves, best moves,
// seeded choices and puzzles are those of the C library, as tbprobe and tbplay print them.
import { setImmediate } from 'node:timers/promises';

import {
  afterMove,
  Computer,
  type Game,
  GAMES,
  type Level,
  LEVELS,
  type Move,
  moveName,
  openingPosition,
  parseMove,
  type Position,
  positionText,
  Table,
} from 'crossdot';
import { beforeEach, describe, expect, test } from 'vitest';

import { has } from '../../src/game/board';
import { drawn } from '../../src/game/origin';
import { GENERATED } from '../support/paths';
import { randomGame, seeded } from '../support/random';
import {
  type Answer,
  openTable,
  RELEASED,
  runTool,
  tablePath,
  tbplayMoves,
} from '../support/tables';

interface Subject {
  name: string;
  open: () => Promise<Table>;
  /** The options that name it to the tools. */
  words: () => string[];
}

const stored = (name: string): Subject => ({
  name,
  open: () => openTable(name),
  words: () => ['--table', tablePath(name)],
});

function solved(game: string, board: string, normal: boolean): Subject {
  const words = ['--game', game, '--board', board, ...(normal ? ['--normal'] : [])];
  return {
    name: words.join(' '),
    open: () => Promise.resolve(Table.solving({ game, board, normal })),
    words: () => words,
  };
}

const SUBJECTS = [
  ...['4x4', '5x5', '6x6-compact', '3x3-tic-tac-toe', ...RELEASED, ...Object.keys(GENERATED)].map(
    stored,
  ),
  ...GAMES.map((game, index) =>
    solved(game, game.includes('nim') ? 'tri5' : '5x3', index % 2 === 0),
  ),
  solved('nimbi', 'nimbi', false),
  solved('cram', '4x4', false),
  solved('crossing-dot', 'tri6', true),
];

const parsed = <T>(lines: string[]) => lines.map((line) => JSON.parse(line) as T);

/** tbprobe names a best move for a drawing in a file. */
function adviceOf(words: string[], game: Game, position: Position) {
  const dots = game.cells.filter((_, cell) => has(position.filled, cell));
  const text = game.family === 'dots' ? drawn(game, dots, '/') : positionText(game, position);
  const lines = runTool('tbprobe', [...words, '--json', '--file', '-'], text);
  return parsed<{ best_move: { move: string } | null; parts?: unknown }>(lines)[0];
}

async function selfPlay(table: Table, level: Level, seed: bigint): Promise<string[]> {
  const computer = new Computer(level, seed);
  const names = [];
  for (let position = openingPosition(table.game); ;) {
    const move = await computer.choose(table, position);
    if (!move) return names;
    names.push(moveName(table.game, move.mask));
    position = afterMove(table.game, position, move.mask);
  }
}

// No test here waits for I/O, and Vitest fails a worker that reads no message for a minute.
beforeEach(() => setImmediate());

describe.each(SUBJECTS)('$name', ({ open, words }) => {
  let opened: Promise<Table> | undefined;
  const shared = () => (opened ??= open());

  test('values, best moves, and the order and names of moves', async () => {
    const table = await shared();
    const { game } = table;
    const below = seeded(1);
    const positions: Position[] = [1, 2].flatMap(() => randomGame(game, below));
    const texts = positions.map((position) => positionText(game, position));
    const answers = parsed<Answer>(runTool('tbprobe', [...words(), '--moves', '--json', ...texts]));
    const named = (move: Move) => ({
      ...move,
      move: moveName(game, move.mask),
      mask: `0x${move.mask.toString(16)}`,
    });
    expect(answers).toHaveLength(positions.length);
    for (const [index, { outcome, distance, grundy, moves }] of answers.entries()) {
      const position = positions[index];
      expect(await table.probe(position)).toEqual({ outcome, distance, grundy });
      const best = await table.bestMove(position);
      const advice = adviceOf(words(), game, position);
      // Where tbprobe adds up parts, it looks for a move part by part.
      if (!advice.parts)
        expect(best && named(best).move, texts[index]).toBe(
          advice.best_move && advice.best_move.move,
        );
      if (best) expect(moves).toContainEqual(named(best));
      // tbprobe keeps the library's order, but puts the best try of a lost position first.
      const isTry = ({ mask }: Move) => Number(outcome === 'loss' && mask === best?.mask);
      const ranked = (await table.moves(position)).sort((a, b) => isTry(b) - isTry(a));
      expect(ranked.map(named)).toEqual(moves);
      for (const { move, mask } of moves.slice(0, 20))
        expect(parseMove(game, position, move)).toBe(BigInt(mask));
    }
  });

  test('seeded choices, through a game at each level', async () => {
    const table = await shared();
    for (const [index, level] of LEVELS.entries()) {
      const seed = 2n ** BigInt(20 * index) + 5n;
      const expected = tbplayMoves(words(), level, seed);
      expect(expected.length).toBeGreaterThan(0);
      expect(await selfPlay(table, level, seed), level).toEqual(expected);
    }
  });
});

test.each([
  [stored('4x4'), 9],
  [stored('4x4'), undefined],
  [stored('6x6-compact'), 10],
  [stored('ring'), 2],
  [stored('dot'), undefined],
  [solved('crossing-dot', '4x4', true), 7],
  [solved('triangular-nim', 'tri5', false), 8],
  [solved('kayles', '4x3', false), 6],
])('puzzles %#', async ({ open, words }, dots) => {
  const table = await open();
  const wish = ['--puzzles', '20', '--seed', '7', '--json', ...(dots ? ['--dots', `${dots}`] : [])];
  const expected = parsed<{ position: string; moves: { move: string }[] }>(
    runTool('tbprobe', [...words(), ...wish]),
  );
  const puzzles = await table.puzzles({ count: 20, dots, seed: 7 });
  expect(puzzles.map(({ position }) => positionText(table.game, position))).toEqual(
    expected.map(({ position }) => position),
  );
  for (const { position, solution } of puzzles)
    expect(solution).toEqual(await table.bestMove(position));
});
