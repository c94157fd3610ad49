// The description record: a table's board, game and order of storage.
import { bit } from '../game/mask.js';
import { type Game, MOST_MASKS } from '../game/game.js';
import type { Cell } from '../game/shape.js';
import { MOST_COMPACT_BLOCK_CELLS } from './compact.js';
import { intact, tooNew } from './error.js';
import { type Fields, openRecord, storedChecksum } from './record.js';

export interface Description extends Game {
  id: number;
  blockCells: number;
  pageCells: number;
  slots: number[];
  /** In a compact table, positions of up to this many dots are not stored. */
  solveUpTo?: number;
}

function repeat<T>(count: number, read: () => T): T[] {
  return Array.from({ length: count }, read);
}

type Kind = Pick<Game, 'family' | 'value'> & { compact: boolean };

/** By format version, required features, family, kind of value and bits for each value. */
const KINDS = new Map<string, Kind>([
  ['1,0,0,0,1', { family: 'dots', value: 'outcome', compact: false }],
  ['1,0,1,1,8', { family: 'mnk', value: 'distance', compact: false }],
  ['2,1,0,0,1', { family: 'dots', value: 'outcome', compact: true }],
  ['2,0,0,1,8', { family: 'dots', value: 'distance', compact: false }],
  ['2,0,0,2,8', { family: 'dots', value: 'grundy', compact: false }],
]);

function readKind(fields: Fields, version: number): Kind {
  const kind = KINDS.get([version, fields.u64(), ...fields.bytes(3)].join());
  if (!kind) throw tooNew('an unknown feature, or kind of game or value');
  return kind;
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
  intact(count <= MOST_MASKS, 'it has too many masks');
  const masks = repeat(count, () => fields.u64());
  masks.forEach((mask, index) => {
    intact(mask > (masks[index - 1] ?? 0n), 'its masks are out of order');
    intact(mask < bit(cellCount), 'a mask lies off the board');
  });
  return masks;
}

/** The field that follows the last text in a compact table. */
function readLimit(fields: Fields): number {
  const limit = fields.u8();
  intact(limit >= 12 && limit <= 28, 'its limit of dots to solve is impossible');
  return limit;
}

function readPieces(fields: Fields): Cell[][] {
  const pieces = [];
  for (let count; (count = fields.u8()) > 0;) {
    intact(count <= 64 && pieces.length < 255, 'its pieces are impossible');
    pieces.push(readCells(fields, count));
  }
  return pieces;
}

export function parseDescription(record: Uint8Array, version: number): Description {
  const fields = openRecord(record, 'description');
  const { family, value, compact } = readKind(fields, version);
  const [endRule, n, blockCells, pageCells, symmetryCount] = fields.bytes(5);
  const [lattice, directionBits, shortestRun, longestRun, gaps, k] = fields.bytes(6);
  const maskCount = fields.u32();

  const directoryCells = n - blockCells - pageCells;
  intact(n >= 1 && n <= 64, 'its number of cells is impossible');
  intact(
    blockCells <= (compact ? MOST_COMPACT_BLOCK_CELLS : 20) && pageCells <= 8,
    'its blocks or pages are too large',
  );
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
  const masks = readMasks(fields, maskCount, n);
  // The third text names the generator.
  const [name, board] = repeat(3, () => fields.text());
  return {
    id: storedChecksum(record),
    family,
    value,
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
    masks,
    name,
    board,
    solveUpTo: compact ? readLimit(fields) : undefined,
    pieces: family === 'dots' && directionBits === 0 ? readPieces(fields) : [],
  };
}
