// Addresses, and the verdicts of the games that they name.
import { expect, test } from 'vitest';

import { Address, publicAddress, writeAddress } from '../../src/game/address';
import { DEFAULT_SETTINGS, positionOf } from '../../src/game/match';
import { follow } from '../../src/game/starts';
import { verdict } from '../../src/game/verdict';
import { localOracle } from '../support/local';

const MARKS = '#table=3x3-tic-tac-toe';

const read = (fragment: string) => follow(fragment, localOracle, DEFAULT_SETTINGS);

const rewritten = async (fragment: string) =>
  publicAddress(await read(fragment), new Address(fragment).settings(DEFAULT_SETTINGS));

test.each([
  '#table=4x4&first=computer&strength=easy&position=0x17de&moves=b1-a2,c1',
  '#table=4x4&mode=puzzle&position=0x30c1',
  '#file=juvavum&id=1f&moves=a1+c1+d1,b1',
  `${MARKS}&mode=analyse&position=X../.O./...&moves=c3`,
  '#game=cram&board=tri4&play=normal&moves=a1-a2',
])('%s is written as it was read', async (fragment) => {
  expect(await rewritten(fragment)).toBe(fragment);
});

test.each([
  ['#Mode=ANALYSE&moves=A2-B1', '#table=4x4&mode=analyse&moves=b1-a2'],
  ['#mode=puzzle&position=0x30c1&moves=a1', '#table=4x4&mode=puzzle&position=0x30c1'],
  [`${MARKS}&mode=analyse&position=x../.o./`, `${MARKS}&position=X../.O./...&mode=analyse`],
  ['#table=4x4&position=.ooo/o.oo/ooo./o...', '#table=4x4&position=0x17de'],
  ['#position=011/110', '#game=crossing-dot&board=3x2&play=misere&position=0x1e'],
  ['#game=nimbi', '#game=nimbi&play=misere'],
])('%s is written as %s', async (fragment, written) => {
  expect(await rewritten(fragment)).toBe(written);
});

test('a name with odd characters is escaped', async () => {
  const origin = { file: 'a & b.cdtb', id: '1f' };
  expect(new Address(writeAddress({ ...(await read('')), origin })).origin).toEqual(origin);
});

test.each([
  ['#position=seven', 'not a symbol of a picture'],
  ['#position=0x10000', 'outside board'],
  ['#table=4x4&position=00001/', 'e1 is not a cell'],
  ['#moves=a1,a1-b1', 'Move 2 of the address, “a1-b1”, is not legal. a1 is already crossed out.'],
  ['#moves=a1-b3', '“a1-b3”, is not legal'],
  ['#table=4x4&position=0111/1011/1110', 'Draw it all'],
  ['#mode=fly', 'one of play, analyse, puzzle'],
  ['#game=chess', 'one of crossing-dot, tactix'],
  ['#postion=0x1', 'unknown field'],
  ['#position=0x1&position=0x2', 'twice'],
  ['#table=4x4&file=x', 'both “table” and “file”'],
  ['#table=4x4&game=cram', 'both “table” and “game”'],
  ['#mode=puzzle&position=0x17de', 'no puzzle'],
  [`${MARKS}&position=X../...`, 'The picture is 3x2'],
  [`${MARKS}&position=XX./.../...`, 'No game reaches'],
  [`${MARKS}&moves=a1,a2,b1,b2,c1,c2`, 'Move 6'],
])('%s is refused', async (fragment, cause) => {
  await expect(read(fragment)).rejects.toThrow(cause);
});

test.each([
  ['#position=0x1&moves=a1', 'The computer wins'],
  ['#position=0x1&moves=a1&first=computer', 'You win!'],
  ['#position=0x0', 'Nothing to play'],
  ['#table=cram&position=0x7&moves=a1-b1', 'You win!'],
  ['#mode=analyse&position=0x0', 'No move is left'],
  [`${MARKS}&moves=a1,a2,b1,b2,c1`, 'You win!'],
  [`${MARKS}&position=XOX/XOO/OX.&moves=c3`, 'A draw'],
  [`${MARKS}&mode=analyse&position=XX./OOO/X..`, 'O has won'],
  [`${MARKS}&mode=puzzle`, 'Find the winning move'],
])('the verdict at %s is “%s”', async (fragment, headline) => {
  const match = await read(fragment);
  const study = await match.table.ask('study', positionOf(match));
  expect(verdict({ match, study, settings: DEFAULT_SETTINGS }).headline).toBe(headline);
});
