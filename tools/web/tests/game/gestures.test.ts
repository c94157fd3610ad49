// The game without a browser: gestures, puzzles and words.
import { legalMoves, openingPosition, positionText } from 'crossdot';
import { expect, test } from 'vitest';

import { bitsOf, columnName } from '../../src/game/board';
import { drag, type Intent, tap } from '../../src/game/picking';
import { rules, title } from '../../src/game/words';
import { findPuzzle } from '../../src/tables/puzzle';
import { randomGame, seeded } from '../support/random';
import { openTable, tbprobeAnswers } from '../support/tables';

const dots = (filled: bigint) => ({ filled, x: 0n });

test.each(['4x4', 'tri5', 'nimbi', 'ring', 'cram', 'kayles', 'dot'])(
  'the drags on %s give the legal moves and no others',
  async (name) => {
    const { game } = await openTable(name);
    const cells = [...game.cells.keys()];
    for (const position of randomGame(game, seeded(2))) {
      const moves = cells
        .flatMap((from) => cells.map((to) => drag(game, position, from, to)))
        .flatMap((intent) => ('move' in intent ? [intent.move] : []));
      expect(new Set(moves)).toEqual(new Set(legalMoves(game, position)));
    }
  },
);

test('with gaps, taps give every move and a drag takes the dots that are left', async () => {
  const { game } = await openTable('juvavum');
  for (const move of game.masks) {
    let intent: Intent = { picked: [] };
    for (const cell of [...bitsOf(move).reverse(), bitsOf(move)[0]]) {
      intent = tap(game, dots(0xffffn), 'picked' in intent ? intent.picked : [], cell);
    }
    expect(intent).toEqual({ move });
  }
  expect(drag(game, dots(0xfffdn), 0, 3)).toEqual({ move: 0xdn });
  expect(tap(game, dots(0xffffn), [0, 2], 0)).toEqual({ picked: [2] });
  expect(tap(game, dots(0xffffn), [0, 2], 4)).toHaveProperty('refusal');
});

test.each(['pieces', 'listed'])('taps give every move of %s', async (name) => {
  const { game } = await openTable(name);
  for (const move of game.masks) {
    let intent: Intent = { picked: [] };
    for (const cell of [...bitsOf(move).reverse(), bitsOf(move)[0]]) {
      if ('picked' in intent) intent = tap(game, openingPosition(game), intent.picked, cell);
    }
    expect(intent).toEqual({ move });
  }
});

test('a refused move says why', async () => {
  const { game } = await openTable('cram');
  const refusal = (from: number, to: number) =>
    JSON.stringify(drag(game, dots(0xffffdn), from, to));
  expect(refusal(0, 6)).toContain('not on a line');
  expect(refusal(0, 2)).toContain('cannot cross a gap');
  expect(refusal(2, 4)).toContain('exactly 2 dots');
  expect(refusal(1, 1)).toContain('No dot');
});

test.each(['4x4', '5x5', '3x3-tic-tac-toe', 'mnk', 'tri5', 'cram', 'juvavum', 'tiny'])(
  'puzzles on %s have one winning move, says tbprobe',
  async (name) => {
    const table = await openTable(name);
    const puzzles = [];
    for (let seed = 0; seed < 10; seed++) {
      puzzles.push(
        positionText(
          table.game,
          (await findPuzzle({ table }, { difficulty: 'medium', seed })) ?? expect.unreachable(),
        ),
      );
    }
    const wins = tbprobeAnswers(name, puzzles).map(
      ({ moves }) => moves.filter((move) => move.outcome === 'win').length,
    );
    expect(wins).toEqual(Array(10).fill(1));
  },
);

test('a game of one dot has no puzzle', async () => {
  expect(
    await findPuzzle({ table: await openTable('dot') }, { difficulty: 'medium', seed: 5 }),
  ).toBeNull();
});

test.each([
  [
    '4x4',
    'in one row, column or diagonal, with no gap between them. Whoever crosses out the last dot loses.',
  ],
  [
    'cram',
    'exactly 2 dots in one row or column, with no gap between them. Whoever makes the last move wins.',
  ],
  ['nim', 'in one row, with or without gaps.'],
  ['kayles', '1 to 2 dots'],
  ['mnk', 'The first with 3 in a row, column or diagonal wins.'],
])('the rules of %s come from the table', async (name, words) => {
  expect(rules((await openTable(name)).game)).toContain(words);
});

test.each([
  ['mnk', '3 in a row · 4×4'],
  ['nimbi', 'Nimbi · 12 dots'],
  ['tri5', 'Crossing-dot · triangle of 5 rows'],
])('the title of %s is “%s”', async (name, words) => {
  expect(title((await openTable(name)).game)).toBe(words);
});

test('columns after z have two letters', () => {
  expect([0, 25, 26, 27, 52].map(columnName)).toEqual(['a', 'z', 'aa', 'ab', 'ba']);
});
