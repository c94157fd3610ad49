// In a browser: tables of distances, of Grundy values and of pieces.
import { expect, test } from 'vitest';

import { tableBytes, tbprobeAnswers } from '../support/tables';
import { useBrowser } from '../support/visitor';

const visit = useBrowser();

test('Analyse shows the distances and Grundy values of tbprobe', async () => {
  const visitor = await visit('#mode=analyse');
  const [far] = tbprobeAnswers('distance', ['0xffff']);
  await visitor.drop('distance.cdtb', tableBytes('distance'));
  expect(await visitor.text('headline')).toBe(`The player to move wins in ${String(far.distance)}`);
  const distances = (await visitor.texts('#moves .result')).map((text) =>
    Number(text.split(' in ')[1]),
  );
  expect(distances).toEqual(far.moves.map(({ distance }) => distance));

  const [valued] = tbprobeAnswers('grundy', ['0xfffff']);
  await visitor.drop('grundy.cdtb', tableBytes('grundy'));
  expect(await visitor.text('detail')).toContain(`Its Grundy value is ${String(valued.grundy)}.`);
  const values = (await visitor.texts('#moves .result')).map((text) => Number(text.split('*')[1]));
  expect(values).toEqual(valued.moves.map(({ grundy }) => grundy));
});

test('a piece is tapped dot by dot, and dots of no piece are refused', async () => {
  const visitor = await visit();
  await visitor.drop('pieces.cdtb', tableBytes('pieces'));
  await visitor.click('a1', 'c1');
  expect(await visitor.text('advice')).toBe('No move of this game takes those dots.');
  await visitor.click('b2', 'a1', 'b1');
  expect(await visitor.drawn('.stroke.you')).toEqual(['a1+b1+b2']);
  await visitor.reload();
  expect(await visitor.drawn('.stroke')).toHaveLength(2);
});
