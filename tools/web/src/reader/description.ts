// The description record: a table's board, game and order of storage.
import { intact, tooNew } from './error';
import { bit } from './mask';
import { type Fields, openRecord, storedChecksum } from './record';

export interface Cell {
  column: number;
  row: number;
}

export interface Description {
  id: number;
  family: 'dots' | 'mnk';
  misere: boolean;
  blockCells: number;
  pageCells: number;
  triangular: boolean;
  /** Some of the letters h, v, d and a. */
  directions: string[];
  shortestRun: number;
  /** Infinity where there is no limit. */
  longestRun: number;
  gaps: boolean;
  k: number;
  cells: Cell[];
  slots: number[];
  symmetries: number[][];
  /** The moves of a dot game, or the winning lines of an m,n,k game. */
  masks: bigint[];
  game: string;
  board: string;
}

function repeat<T>(count: number, read: () => T): T[] {
  return Array.from({ length: count }, read);
}

function readFamily(fields: Fields): Description['family'] {
  if (fields.u64() !== 0n) throw tooNew('an unknown feature');
  const combination = fields.bytes(3).join();
  if (combination === '0,0,1') return 'dots';
  if (combination === '1,1,8') return 'mnk';
  throw tooNew('an unknown kind of game or value');
}

function readCells(fields: Fields, count: number): Cell[] {
  const cells = repeat(count, () => ({ column: fields.u32(), row: fields.u32() }));
  cells.forEach((cell, index) => {
    intact(Math.max(cell.column, cell.row) < 2 ** 31, 'a cell lies too far out');
    if (index === 0) return;
    const before = cells[index - 1];
    intact((cell.row - before.row || cell.column - before.column) > 0, 'cells are out of order');
  });
  return cells;
}

function readPermutation(fields: Fields, count: number): number[] {
  const targets = [...fields.bytes(count)];
  const complete = new Set(targets).size === count && Math.max(...targets) < count;
  intact(complete, 'a cell order is not a permutation');
  return targets;
}

function readMasks(fields: Fields, count: number, cellCount: number): bigint[] {
  intact(count <= 65535, 'it has too many masks');
  const masks = repeat(count, () => fields.u64());
  masks.forEach((mask, index) => {
    intact(mask > (masks[index - 1] ?? 0n), 'its masks are out of order');
    intact(mask < bit(cellCount), 'a mask lies off the board');
  });
  return masks;
}

export function parseDescription(record: Uint8Array): Description {
  const fields = openRecord(record, 'description');
  const family = readFamily(fields);
  const [endRule, n, blockCells, pageCells, symmetryCount] = fields.bytes(5);
  const [lattice, directionBits, shortestRun, longestRun, gaps, k] = fields.bytes(6);
  const maskCount = fields.u32();

  const directoryCells = n - blockCells - pageCells;
  intact(n >= 1 && n <= 64, 'its number of cells is impossible');
  intact(blockCells <= 20 && pageCells <= 8, 'its blocks or pages are too large');
  intact(directoryCells >= 0 && directoryCells <= 40, 'its directory has an impossible size');
  intact(symmetryCount >= 1 && symmetryCount <= 16, 'its number of symmetries is impossible');
  intact(Math.max(endRule, lattice, gaps) <= 1 && directionBits < 16, 'its rules are unknown');
  intact(
    family === 'dots' || (n <= 25 && blockCells === 0 && endRule === 1),
    'its fields do not fit an m,n,k game',
  );

  const cells = readCells(fields, n);
  const slots = readPermutation(fields, n);
  const symmetries = repeat(symmetryCount, () => readPermutation(fields, n));
  intact(
    symmetries[0].every((target, cell) => target === cell),
    'its first symmetry is not the identity',
  );
  return {
    id: storedChecksum(record),
    family,
    misere: endRule === 0,
    blockCells,
    pageCells,
    triangular: lattice === 1,
    directions: ['h', 'v', 'd', 'a'].filter((_, index) => (directionBits >> index) & 1),
    shortestRun,
    longestRun: longestRun || Infinity,
    gaps: gaps === 1,
    k,
    cells,
    slots,
    symmetries,
    masks: readMasks(fields, maskCount, n),
    game: fields.text(),
    board: fields.text(),
  };
}
