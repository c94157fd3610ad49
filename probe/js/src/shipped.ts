// The tables that come with the package. Each is a module of its own, which Node.js and every
// bundler can load, and only when it is asked for.
import { wrongType } from './game/arguments.js';
import { Table } from './play/table.js';

const MODULES = {
  '4x4': () => import('./tables/4x4.cdtb.js'),
  '5x5': () => import('./tables/5x5.cdtb.js'),
  '6x6-compact': () => import('./tables/6x6-compact.cdtb.js'),
  '3x3-tic-tac-toe': () => import('./tables/3x3-tic-tac-toe.cdtb.js'),
};

export type ShippedName = '4x4' | '5x5' | '6x6-compact' | '3x3-tic-tac-toe';

export async function shipped(name: ShippedName): Promise<Table> {
  if (!Object.hasOwn(MODULES, name))
    throw wrongType('name', `one of ${Object.keys(MODULES).join(', ')}`, name);
  const text = atob((await MODULES[name]()).default);
  return Table.open(new Uint8Array(text.length).map((_, place) => text.charCodeAt(place)));
}
