// Tables as the page sees them, but in this thread.
import { Table } from 'crossdot';

import { optionsOf, type Origin } from '../../src/game/origin';
import { calls, type Oracle } from '../../src/tables/calls';
import { openTable } from './tables';

export async function localOracle(origin: Origin): Promise<Oracle> {
  const table =
    'game' in origin
      ? Table.solving(optionsOf(origin))
      : await openTable('table' in origin ? origin.table : origin.file);
  const { game, id, knownDots } = table;
  return { game, id, knownDots, ask: (call, argument) => calls[call]({ table }, argument) };
}
