// The game without a browser: gestures, the computer, puzzles, words and addresses.
import { expect, test } from 'vitest';

import { originOf, readAddress, writeAddress } from '../src/game/address';
import { chooseMove } from '../src/game/computer';
import { STRENGTHS, study } from '../src/game/game';
import { columnName, positionText } from '../src/game/notation';
import { drag, type Intent, tap } from '../src/game/picking';
import { findPuzzle } from '../src/game/puzzle';
import { rules, verdict } from '../src/game/words';
import { bitsOf } from '../src/reader/mask';
import { legalMoves, rankedMoves } from '../src/reader/moves';
import { openTable, randomGame, seeded, tbprobeAnswers } from './support/tables';

const dots = (filled: bigint) => ({ filled, x: 0n });

test.each(['4x4', 'tri5', 'nimbi', 'ring', 'cram', 'kayles', 'dot'])(
  'the drags on %s give the legal moves and no others',
  async (name) => {
    const { description } = await openTable(name);
    const cells = [...description.cells.keys()];
    for (const position of randomGame(description, seeded(2))) {
      const moves = cells
        .flatMap((from) => cells.map((to) => drag(description, position, from, to)))
        .flatMap((intent) => ('move' in intent ? [intent.move] : []));
      expect(new Set(moves)).toEqual(new Set(legalMoves(description, position)));
    }
  },
);

test('with gaps, taps give every move and a drag takes the dots that are left', async () => {
  const { description } = await openTable('juvavum');
  for (const move of description.masks) {
    let intent: Intent = { picked: [] };
    for (const cell of [...bitsOf(move).reverse(), bitsOf(move)[0]]) {
      intent = tap(description, dots(0xffffn), 'picked' in intent ? intent.picked : [], cell);
    }
    expect(intent).toEqual({ move });
  }
  expect(drag(description, dots(0xfffdn), 0, 3)).toEqual({ move: 0xdn });
  expect(tap(description, dots(0xffffn), [0, 2], 0)).toEqual({ picked: [2] });
  expect(tap(description, dots(0xffffn), [0, 2], 4)).toHaveProperty('refusal');
});

test('a refused move says why', async () => {
  const { description } = await openTable('cram');
  const refusal = (from: number, to: number) =>
    JSON.stringify(drag(description, dots(0xffffdn), from, to));
  expect(refusal(0, 6)).toContain('not on a line');
  expect(refusal(0, 2)).toContain('cannot cross a gap');
  expect(refusal(2, 4)).toContain('exactly 2 dots');
  expect(refusal(1, 1)).toContain('No dot');
});

test('a stronger computer finds the win more often, and a perfect one always', async () => {
  const moves = await rankedMoves(await openTable('4x4'), dots(0x17den));
  const random = seeded(3);
  const [easy, medium, perfect] = STRENGTHS.map(
    (strength) =>
      Array.from({ length: 200 }, () => chooseMove(moves, strength, random)).filter(
        (move) => move.outcome === 'win',
      ).length,
  );
  expect(easy).toBeLessThan(100);
  expect(medium).toBeGreaterThan(100);
  expect(medium).toBeLessThan(200);
  expect(perfect).toBe(200);
});

test.each(['4x4', '5x5', '3x3-tic-tac-toe', 'mnk', 'tri5', 'cram', 'juvavum', 'tiny'])(
  'puzzles on %s have one winning move, says tbprobe',
  async (name) => {
    const table = await openTable(name);
    const random = seeded(4);
    const puzzles = [];
    for (let count = 0; count < 10; count++) {
      puzzles.push(positionText(table.description, await findPuzzle(table, random)));
    }
    const wins = tbprobeAnswers(name, puzzles).map(
      ({ moves }) => moves.filter((move) => move.outcome === 'win').length,
    );
    expect(wins).toEqual(Array(10).fill(1));
  },
);

test('a table without puzzles says so', async () => {
  await expect(findPuzzle(await openTable('dot'), seeded(5))).rejects.toThrow('No puzzle');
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
  expect(rules((await openTable(name)).description)).toContain(words);
});

test.each([
  ['4x4', '#position=0x1&moves=a1', 'The computer wins'],
  ['4x4', '#position=0x1&moves=a1&first=computer', 'You win!'],
  ['cram', '#position=0x7&moves=a1-b1', 'You win!'],
  ['4x4', '#mode=analyse&position=0x0', 'The player to move wins'],
  ['3x3-tic-tac-toe', '#moves=a1,a2,b1,b2,c1', 'You win!'],
  ['3x3-tic-tac-toe', '#position=XOX/XOO/OXX', 'A draw'],
  ['3x3-tic-tac-toe', '#mode=analyse&position=XX./OOO/X..', 'O has won'],
])('the end of %s at %s is “%s”', async (name, fragment, headline) => {
  const game = await readAddress(fragment, await openTable(name));
  expect(verdict(await study(game)).headline).toBe(headline);
});

test('columns after z have two letters', () => {
  expect([0, 25, 26, 27, 52].map(columnName)).toEqual(['a', 'z', 'aa', 'ab', 'ba']);
});

test.each([
  ['4x4', '#table=4x4&first=computer&strength=easy&position=0x17de&moves=b1-a2,c1'],
  ['juvavum', '#file=a%20%26%20b.cdtb&id=1f&moves=a1+c1+d1,b1'],
  ['3x3-tic-tac-toe', '#table=tables/t.cdtb&mode=analyse&position=X../.O./...&moves=c3'],
])('an address on %s is written as it was read', async (name, fragment) => {
  expect(writeAddress(await readAddress(fragment, await openTable(name)))).toBe(fragment);
});

test.each([
  ['4x4', '#position=seven', 'not a hexadecimal number'],
  ['4x4', '#position=0x10000', 'does not fit'],
  ['4x4', '#moves=a1,a1-b1', 'Move 2'],
  ['4x4', '#mode=fly', 'one of play, analyse, puzzle'],
  ['4x4', '#postion=0x1', 'unknown field'],
  ['4x4', '#position=0x1&position=0x2', 'twice'],
  ['4x4', '#mode=puzzle&position=0x17de', 'no puzzle'],
  ['3x3-tic-tac-toe', '#position=X../...', 'rows of X, O'],
  ['3x3-tic-tac-toe', '#position=XX./.../...', 'No game reaches'],
  ['3x3-tic-tac-toe', '#moves=a1,a2,b1,b2,c1,c2', 'Move 6'],
])('on %s, %s is refused', async (name, fragment, cause) => {
  await expect(readAddress(fragment, await openTable(name))).rejects.toThrow(cause);
});

test('an address names one table', () => {
  expect(originOf('')).toEqual({ table: '4x4' });
  expect(() => originOf('#table=4x4&file=x')).toThrow('both');
});
