// What the page says about a game: its title, its rules and how to move.
import { type Game, type Level, type Move, moveName, type Value } from 'crossdot';

import { sightOf } from './board';
import type { Match } from './match';

/** The rules name all the moves of a list that has no more than these. */
const MOST_LISTED = 24;
const NAMES = new Map([
  ['mnk', 'k in a row'],
  ['tactix', 'TacTix'],
  ['triangular-nim', 'Triangular Nim'],
  ['dawsons-kayles', 'Dawson’s Kayles'],
]);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export function listed(items: string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} or ${items.at(-1)}`;
}

/** Whether its moves are pieces or a list, which need not lie on a line. */
export const isFreeform = ({ directions }: Game): boolean => directions.length === 0;

export const gameTitle = (name: string): string =>
  NAMES.get(name) ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');

function boardTitle({ board, cells }: Game): string {
  const [sides, rows] = [/^(\d+)x(\d+)$/.exec(board), /^tri(\d+)$/.exec(board)];
  if (sides && Number(sides[1]) * Number(sides[2]) === cells.length)
    return `${sides[1]}×${sides[2]}`;
  if (rows && (Number(rows[1]) * (Number(rows[1]) + 1)) / 2 === cells.length)
    return `triangle of ${counted(Number(rows[1]), 'row')}`;
  return sides || rows || board === 'nimbi' || board === 'shape'
    ? counted(cells.length, 'dot')
    : board.replace(/[-_]/g, ' ');
}

export function title(game: Game): string {
  const name = game.name === 'mnk' ? `${game.k} in a row` : gameTitle(game.name);
  return `${name} · ${boardTitle(game)}`;
}

function lineNames({ directions, triangular }: Game): string {
  const names: Record<string, string> = triangular
    ? { h: 'row', v: 'rising diagonal', d: 'falling diagonal', a: 'shallow diagonal' }
    : { h: 'row', v: 'column', d: 'falling diagonal', a: 'rising diagonal' };
  const lines = directions.map((direction) => names[direction]);
  const both = lines.includes('rising diagonal') && lines.includes('falling diagonal');
  return listed(both ? [...lines.filter((line) => !line.includes(' ')), 'diagonal'] : lines);
}

export function runLimits({ shortestRun, longestRun }: Game): string {
  if (shortestRun === longestRun) return `exactly ${counted(shortestRun, 'dot')}`;
  return `${shortestRun} ${longestRun < Infinity ? `to ${longestRun}` : 'or more'} dots`;
}

export function goal(game: Game): string {
  if (game.family === 'mnk') return `The first with ${game.k} in a ${lineNames(game)} wins.`;
  const takesAll = game.shortestRun === 1 && !isFreeform(game);
  const last = takesAll ? 'crosses out the last dot' : 'makes the last move';
  return `Whoever ${last} ${game.misere ? 'loses' : 'wins'}.`;
}

export function rules(game: Game): string {
  if (game.family === 'mnk') return `Take turns to mark a cell. ${goal(game)}`;
  if (game.pieces.length > 0) {
    const move =
      'the dots under one of the pieces above the board, turned or reflected as you like';
    return `Take turns to cross out ${move}. ${goal(game)}`;
  }
  if (isFreeform(game)) {
    const moves =
      game.masks.length <= MOST_LISTED
        ? listed(game.masks.map((mask) => moveName(game, mask)))
        : `the dots of one of ${counted(game.masks.length, 'move')}, which Analyse shows`;
    return `Take turns to cross out ${moves}. ${goal(game)}`;
  }
  const spacing = game.gaps ? 'with or without gaps' : 'with no gap between them';
  return `Take turns to cross out ${runLimits(game)} in one ${lineNames(game)}, ${spacing}. ${goal(game)}`;
}

export function howToMove(game: Game, settingUp: boolean): string {
  if (game.family === 'mnk') {
    return settingUp ? 'Tap a cell to turn it X, O or empty.' : 'Tap an empty cell to mark it.';
  }
  if (settingUp) return 'Tap a dot to take it away or put it back.';
  if (isFreeform(game)) return 'Tap each dot of a move.';
  if (game.gaps) return 'Drag along a straight line, or tap each dot and then the last again.';
  return `Drag across a straight, unbroken run, or tap both ends.${game.shortestRun === 1 ? ' Tap twice for one dot.' : ''}`;
}

/** How far the computer sees. */
export function levelWords(match: Match, level: Level): string {
  const { game, knownDots } = match.table;
  if (level !== 'perfect' && game.family === 'mnk')
    return `It sees an end that is up to ${counted(sightOf(game, level), 'move')} away.`;
  if (level === 'perfect' && knownDots >= game.cells.length) return 'It never lets a win go.';
  const sight = level === 'perfect' ? knownDots : sightOf(game, level);
  return `It plays exactly with at most ${counted(sight, 'dot')} left.`;
}

/** "wins", "draws", "loses in 4" or "unknown". */
export function result({ outcome, distance }: Partial<Value>): string {
  if (!outcome) return 'unknown';
  if (outcome === 'draw') return 'draws';
  return (outcome === 'win' ? 'wins' : 'loses') + (distance ? ` in ${distance}` : '');
}

/** The same, or "wins *0" with the Grundy value that the move leaves. */
export const moveResult = (move: Move): string =>
  result(move) + (move.grundy === undefined ? '' : ` *${move.grundy}`);
