// In a browser: what the page says about a game is true.
import { expect, test } from 'vitest';

import { tbprobeAnswers } from '../support/tables';
import { useBrowser } from '../support/visitor';

const visit = useBrowser();

test('a game turned at the loser’s last slip, which is marked beside the move that won', async () => {
  const moves = 'c2-d3,a1-d1,c4,d2-c3,b2,a2,d4,a3,a4-b4,b3';
  const visitor = await visit(`#table=4x4&first=computer&moves=${moves}`);
  const [kept] = await visitor.drawn('.winning');
  expect(await visitor.text('review-text')).toBe(
    `Your a2, move 6, gave a win away. ${kept} would have kept it.`,
  );
  expect(await visitor.drawn('.slip')).toEqual(['a2']);
  expect(tbprobeAnswers('4x4', ['0xb310'])[0].moves).toContainEqual(
    expect.objectContaining({ move: kept, outcome: 'win' }),
  );
  await visitor.press('Show that position');
  expect(await visitor.drawn('.slip')).toEqual(['a2']);
  expect(await visitor.drawn('.winning')).toContain(kept);
});

test('the look back reaches as far as a hint does', async () => {
  // Of these 32 dots, the first player should have taken the short row.
  const board = 'oooooooooooo/oooooooooooo/oooooooo....';
  const moves = 'a3-b3,c3-h3,a1-l1,a2-l2';
  const visitor = await visit(`#game=nim&board=${board}&play=normal&moves=${moves}`);
  expect(await visitor.text('review-text')).toMatch(/^Your a3-b3, move 1, gave a win away\./);
});

test('a level claims nothing about earlier moves, and a last dot leaves no hope', async () => {
  const visitor = await visit('#position=0x7&moves=a1,b1&strength=easy');
  await visitor.press('Hard');
  expect(await visitor.text('sight')).toMatch(/^It plays exactly with at most \d+ dots left\.$/);
  await visitor.press('Hint');
  expect(await visitor.text('detail')).toBe('Every move loses against perfect play.');
});

test('a line in Analyse ends by naming a side', async () => {
  const visitor = await visit('#mode=analyse&position=0x7&moves=a1-b1,c1');
  expect(await visitor.text('headline')).toBe('The second player has lost');
  await visitor.go('#game=cram&board=2x1&play=normal&mode=analyse&moves=a1-b1');
  expect(await visitor.text('headline')).toBe('The first player has won');
});
