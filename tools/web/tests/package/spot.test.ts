// The spot solver against its plain twin, which follows the definition position by position.
import { type Game, GAMES, Table } from 'crossdot';
import { expect, test } from 'vitest';

import { Solution } from '../../../../probe/js/src/spot/solution';
import { bitsOf, maskOf } from '../../src/game/board';
import { seeded } from '../support/random';

function plainLosses({ masks, misere }: Pick<Game, 'masks' | 'misere'>, cells: number): boolean[] {
  const moves = masks.map(Number);
  const lost: boolean[] = [];
  for (let position = 0; position < 2 ** cells; position++) {
    const legal = moves.filter((move) => (position & move) === move);
    lost.push(legal.length === 0 ? !misere : legal.every((move) => !lost[position ^ move]));
  }
  return lost;
}

test.each(GAMES.flatMap((game) => [false, true].map((normal) => ({ game, normal }))))(
  '$game, normal play $normal',
  async ({ game, normal }) => {
    const table = Table.solving({ game, normal, board: game.includes('nim') ? 'tri5' : '7x2' });
    const plain = plainLosses(table.game, table.game.cells.length);
    const solution = new Solution(table.game.masks, !normal, BigInt(plain.length - 1));
    expect(plain.findIndex((lost, position) => solution.isLost(BigInt(position)) !== lost)).toBe(
      -1,
    );
    // From few dots up, so that the table solves parts before the whole.
    for (let position = 0; position < plain.length; position += 97) {
      const value = await table.probe({ filled: BigInt(position), x: 0n });
      expect(value).toEqual({ outcome: plain[position] ? 'loss' : 'win' });
    }
  },
);

test('any sets of cells as moves, on dots that lie anywhere among 64 cells', () => {
  const below = seeded(1);
  for (let round = 0; round < 60; round++) {
    const [count, misere] = [1 + (round % 15), round % 2 === 0];
    const move = () => maskOf(Array.from({ length: 1 + below(4) }, () => below(count)));
    const masks = [...new Set(Array.from({ length: 1 + below(40) }, move))];
    const places = Array.from({ length: count }, (_, cell) => 4 * cell + 4 + below(4));
    const spread = (mask: bigint) => maskOf(bitsOf(mask).map((cell) => places[cell]));
    const solution = new Solution(masks.map(spread), misere, maskOf(places));
    const plain = plainLosses({ masks, misere }, count);
    const wrong = plain.findIndex(
      (lost, position) => solution.isLost(spread(BigInt(position))) !== lost,
    );
    expect(wrong, `round ${round}`).toBe(-1);
  }
});

test.each([
  [{ game: 'chess', board: '4x4' }, 'The games are crossing-dot'],
  [{ game: 'cram' }, 'needs a board'],
  [{ board: 'big' }, 'is not a board'],
  [{ board: '0x4' }, 'no cells'],
  [{ board: '99999999999x99999999999' }, 'too large'],
  [{ board: '13x5' }, '64'],
  [{ board: '4x4', colour: 'red' }, 'no option “colour”'],
  [{ board: '4x4', maxRun: '2' as never }, '“maxRun” must be'],
  [{ board: '11/1' }, 'row 2 is 1'],
  [{ game: 'triangular-nim', board: '4x4' }, 'triangular board'],
  [{ game: 'cram', board: '1x1' }, 'no move'],
  [{ game: 'nim', board: '25x1' }, 'more than 65535 moves'],
])('%o is refused', (options, cause) => {
  expect(() => Table.solving(options)).toThrow(cause);
});
