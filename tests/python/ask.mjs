// Asks the npm package what ask.c asks the library, with the same arguments and the same output.
import process from 'node:process';

import { afterMove, Computer, evaluate, moveName, openingPosition, Table } from 'crossdot';

const [verb, game, normal, board, ...more] = process.argv.slice(2);
const rules = { game, normal: normal === '1' };
const [seed, dots] = more.map(Number);

if (verb === 'evaluate') {
  const answer = await evaluate({ ...rules, picture: board, value: more[0] });
  console.log(answer.outcome, `${answer.grundy ?? -1}`, answer.bestMove);
} else if (verb === 'play') {
  const [table, computer] = [Table.solving({ ...rules, board }), new Computer('perfect', seed)];
  let position = openingPosition(table.game);
  for (let move; (move = await computer.choose(table, position)); ) {
    console.log(moveName(table.game, move.mask));
    position = afterMove(table.game, position, move.mask);
  }
} else {
  const table = Table.solving({ ...rules, board });
  for (const { position } of await table.puzzles({ count: 3, seed, dots, connected: true }))
    console.log(`0x${position.filled.toString(16)} ${await table.sight(position)}`);
}
