// The calls on a game's rules alone: its positions and moves, and their texts.
import { checkKind, toMask } from './arguments.js';
import { type Cell, IllegalMove, orNull, STATUS } from './errors.js';
import { cellsIn, checkGame, FAMILIES, type Game, rulesOf } from './game.js';
import { type Name, sharedLibrary } from './library.js';
import { type Argument, MASK, MOVE, NAME, NUMBER, type Struct } from './structs.js';

/** In the order of the library's numbers, from 1. */
export const OUTCOMES = ['loss', 'draw', 'win'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Position {
  /** The cells that hold a dot or a mark. */
  filled: bigint;
  /** Those of them that hold an X; 0 in a dot game. */
  x: bigint;
}

/** A `Position`, or the number that the C library has for it. A number must be a safe integer. */
export type PositionLike = { filled: bigint | number; x?: bigint | number } | bigint | number;

/** The number has the dots, or else X's cells, and O's from bit 32. */
export function positionOf({ family }: Game, number: bigint): Position {
  if (family === 'dots' || number < 0n) return { filled: number, x: 0n };
  const [x, o] = [number & 0xffffffffn, number >> 32n];
  if (x & o) throw new RangeError('The position has both X and O on one cell.');
  return { filled: x | o, x };
}

export function numberOf(game: Game, given: PositionLike): bigint {
  checkGame(game);
  const { filled, x } =
    typeof given === 'object' && (given as unknown)
      ? { filled: toMask('position.filled', given.filled), x: toMask('position.x', given.x ?? 0n) }
      : positionOf(game, toMask('position', given));
  const { family, cells, board } = game;
  if (filled >> BigInt(cells.length)) {
    const size = `the board ${board}, which has ${cells.length} cells`;
    throw new RangeError(`The position does not fit: it has bits outside ${size}.`);
  }
  if (x & ~(family === 'mnk' ? filled : 0n))
    throw new RangeError('“position.x” has a cell that holds no mark.');
  return family === 'dots' ? filled : x | ((filled ^ x) << 32n);
}

export function drawingIn(text: string, family: Game['family']) {
  const library = sharedLibrary();
  const lattice = library.get('js_read_picture', [text, FAMILIES.indexOf(family)], NUMBER).number;
  const [[{ column: width, row: height }], dots, xs, os] = library.lists.map(cellsIn);
  return { width, height, triangular: lattice === 1, filled: [...dots, ...xs, ...os], xs };
}

const ask = <T>(game: Game, name: Name, given: Argument[], result: Struct<T>): T =>
  sharedLibrary().get(name, [rulesOf(game), ...given], result);

const nameOf = (game: Game, name: Name, mask: bigint): string =>
  sharedLibrary().get(name, [rulesOf(game), mask], NAME, [NAME.size, 0]).name;

function maskOn(game: Game, given: bigint | number): bigint {
  checkGame(game);
  const mask = toMask('mask', given);
  if (mask === 0n) throw new IllegalMove('not-a-move', 'The move has no cell.');
  if (mask >> BigInt(game.cells.length))
    throw new IllegalMove('outside', `The mask ${mask} has bits outside the board.`);
  return mask;
}

export const mostMoves = ({ masks, cells }: Game): number => Math.max(masks.length, cells.length);

export const openingPosition = (game: Game): Position =>
  positionOf(game, ask(game, 'crossdot_start', [], MASK).mask);

export function legalMoves(game: Game, position: PositionLike): bigint[] {
  const at = [rulesOf(game), numberOf(game, position)];
  const moves = sharedLibrary().list('crossdot_legal_moves', at, MASK, mostMoves(game));
  return moves.map(({ mask }) => mask);
}

/** How the game has ended for the player to move, or null if it goes on. */
export const finalOutcome = (game: Game, position: PositionLike): Outcome | null =>
  OUTCOMES[ask(game, 'crossdot_result', [numberOf(game, position)], NUMBER).number - 1] ?? null;

/** `b1`, `b1-a2` or `a1+c1+d1`. */
export const moveName = (game: Game, mask: bigint | number): string =>
  nameOf(game, 'crossdot_move_name', maskOn(game, mask));

/** A hexadecimal mask of dots, or rows of marks such as `X.O/.X./...`. */
export function positionText(game: Game, position: PositionLike): string {
  const number = numberOf(game, position);
  if (game.family === 'dots') return `0x${number.toString(16)}`;
  return nameOf(game, 'crossdot_position_name', number);
}

/** Throws an `IllegalMove` unless the move is legal. */
export function afterMove(game: Game, position: PositionLike, mask: bigint | number): Position {
  const given = [numberOf(game, position), maskOn(game, mask)];
  return positionOf(game, ask(game, 'crossdot_check_move', given, MOVE).position);
}

/** The legal move with that name, in either letter case and from either end. */
export function parseMove(game: Game, position: PositionLike, text: string): bigint {
  checkKind('text', 'a string', text);
  return ask(game, 'crossdot_parse_move', [numberOf(game, position), text], MOVE).mask;
}

/** The position that a text gives, or null for marks that no game reaches. */
export const reachedPosition = (game: Game, text: string): Position | null =>
  orNull(STATUS.unreachable, () =>
    positionOf(game, ask(game, 'crossdot_parse_position', [text], MASK).mask),
  );

/** Reads a number such as `0x17de`, or a picture such as `011/110` or `X.O/.X./...`. */
export function parsePosition(game: Game, text: string): Position {
  checkKind('text', 'a string', text);
  const reached = reachedPosition(game, text);
  if (reached) return reached;
  // The library has accepted the text, but gives no number for marks that no game reaches.
  if (/^\s*\d/.test(text)) return positionOf(game, BigInt(text));
  const { width, filled, xs } = drawingIn(text, 'mnk');
  const add = (mask: bigint, { column, row }: Cell) => mask | (1n << BigInt(row * width + column));
  return { filled: filled.reduce(add, 0n), x: xs.reduce(add, 0n) };
}
