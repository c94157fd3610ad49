// The ways to open a table: from a file, from rules alone, and on a part of another table.
import { factsOf } from '../game/game.js';
import { boardText, type GameOptions, type Limits, rulesIn } from '../game/options.js';
import type { Library } from '../library/library.js';
import type { Argument } from '../library/memory.js';
import { NUMBER, OPTIONS } from '../library/structs.js';
import { httpSource } from '../reader/http_source.js';
import { Pieces } from '../reader/pieces.js';
import { Rounds } from '../reader/rounds.js';
import { checkedInput, type Input } from '../reader/source.js';
import { Handle, type Recipe } from './handle.js';

export type Opened = ReturnType<typeof factsOf> & { handle: Handle };

/** Holds a dozen of the largest m,n,k blocks, or 8,000 blocks of 8 KiB. */
const CACHE_BYTES = 64 * 2 ** 20;
/** A check reads the file in pieces of this size. */
const CHECKED_AT_ONCE = 2 ** 20;

function opened(recipe: Recipe): Opened {
  const handle = new Handle(recipe);
  return { ...handle.now((library, table) => factsOf(library, table, recipe.limits)), handle };
}

export async function openFile(input: Input, options: { check?: boolean; signal?: AbortSignal }) {
  const [given, { check, signal }] = [checkedInput(input), options];
  const file = given instanceof URL ? await httpSource(given, signal) : given;
  const isWhole = file instanceof Uint8Array;
  const size = isWhole ? file.length : file.size;
  const open = (library: Library) =>
    library.get('js_open_file', [BigInt(size), CACHE_BYTES, Number(isWhole)], NUMBER).number;
  const recipe: Recipe = isWhole
    ? { open, held: [{ start: 0, end: size, bytes: file }] }
    : { open, held: [], rounds: new Rounds(file) };
  const [handle, pieces] = [new Handle(recipe), new Pieces(recipe.held)];
  const facts = await handle.ask(factsOf, signal, pieces);
  recipe.held = pieces.held;
  // The instance notes how far its check has come, so each try goes on where the last one missed.
  const goOn = (library: Library, table: number) => library.get('js_check', [table], NUMBER);
  if (check) await handle.ask(goOn, signal, new Pieces(recipe.held, CHECKED_AT_ONCE));
  return { ...facts, handle };
}

export function openGame(options: GameOptions & Limits): Opened {
  const limits = { ...options };
  const given: Argument[] = [rulesIn(options), [OPTIONS, limits]];
  const open = (library: Library) => library.get('crossdot_open_game', given, NUMBER).number;
  return opened({ open, held: [], limits });
}

export function openSmaller({ recipe }: Handle, board: string): Opened {
  const open = (library: Library) =>
    library.get('crossdot_open_smaller', [recipe.open(library), boardText(board)], NUMBER).number;
  return opened({ ...recipe, open });
}
