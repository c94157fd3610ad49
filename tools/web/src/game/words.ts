// What the page says about a game's rules and about where it stands.
import type { Description } from '../reader/description';
import { markToMove, type Move } from '../reader/moves';
import { isComputersTurn, playerOf, type Study, winningMoves } from './game';
import { moveName } from './notation';

export interface Verdict {
  headline: string;
  detail: string;
  tone: 'plain' | 'good' | 'bad';
}

const say = (headline: string, detail: string, tone: Verdict['tone'] = 'plain'): Verdict => ({
  headline,
  detail,
  tone,
});

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

function listed(items: string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} or ${items.at(-1)}`;
}

export function runLimits({ shortestRun, longestRun }: Description): string {
  if (shortestRun === longestRun) return `exactly ${counted(shortestRun, 'dot')}`;
  if (longestRun < Infinity) return `${shortestRun} to ${longestRun} dots`;
  return shortestRun > 1 ? `${shortestRun} or more dots` : 'one or more dots';
}

function lineNames({ directions, triangular }: Description): string {
  const names: Record<string, string> = triangular
    ? { h: 'row', v: 'rising diagonal', d: 'falling diagonal', a: 'shallow diagonal' }
    : { h: 'row', v: 'column', d: 'falling diagonal', a: 'rising diagonal' };
  const lines = directions.map((direction) => names[direction]);
  const both = lines.includes('rising diagonal') && lines.includes('falling diagonal');
  return listed(both ? [...lines.filter((line) => !line.includes(' ')), 'diagonal'] : lines);
}

export function title({ game, board, family, k }: Description): string {
  if (family === 'mnk' && game === 'mnk') game = `${k} in a row`;
  return `${game.charAt(0).toUpperCase()}${game.slice(1)} · ${board.replace(/^(\d+)x(\d+)$/, '$1×$2')}`;
}

export function rules(description: Description): string {
  const { family, k, gaps, misere, shortestRun } = description;
  const lines = lineNames(description);
  if (family === 'mnk') return `Take turns to mark a cell. The first with ${k} in a ${lines} wins.`;
  const spacing = gaps ? 'with or without gaps' : 'with no gap between them';
  const last = shortestRun === 1 ? 'crosses out the last dot' : 'makes the last move';
  return (
    `Take turns to cross out ${runLimits(description)} in one ${lines}, ${spacing}. ` +
    `Whoever ${last} ${misere ? 'loses' : 'wins'}.`
  );
}

export function howToMove({ family, gaps }: Description, settingUp: boolean): string {
  if (family === 'mnk') {
    return settingUp ? 'Tap a cell to turn it X, O or empty.' : 'Tap an empty cell to mark it.';
  }
  if (settingUp) return 'Tap a dot to take it away or put it back.';
  if (gaps) return 'Drag across dots, or tap each one and then the last again.';
  return 'Drag across dots or tap both ends. Tap twice for one dot.';
}

/** "wins", "draws" or "loses in 4". */
export function moveResult({ outcome, distance }: Move): string {
  if (outcome === 'draw') return 'draws';
  return (outcome === 'win' ? 'wins' : 'loses') + (distance ? ` in ${distance}` : '');
}

export function hintVerdict(description: Description, move: Move): Verdict {
  const details = {
    win: 'That move wins, if you keep finding the best ones.',
    draw: 'Nothing wins against perfect play, but that move holds the draw.',
    loss: 'Every move loses against perfect play. That one leaves room for a slip.',
  };
  return say(`Try ${moveName(description, move.mask)}`, details[move.outcome]);
}

function playVerdict(at: Study): Verdict {
  const { game, position, value, moves } = at;
  const { description } = game.table;
  const last = game.played.at(-1);
  const yourTurn = playerOf(game, game.played.length) === 'you';
  const lastMove = last
    ? `${yourTurn ? 'The computer' : 'You'} played ${moveName(description, last)}.`
    : '';
  if (isComputersTurn(at)) return say('The computer’s move', lastMove || 'It starts.');
  if (moves.length > 0) {
    const mark = description.family === 'mnk' ? ` You are ${markToMove(position)}.` : '';
    return say('Your move', (lastMove || 'You start.') + mark);
  }
  if (value?.outcome === 'draw') return say('A draw', `${lastMove} The board is full.`);
  const reason = description.family === 'mnk' ? 'A line is complete.' : 'No move is left.';
  return (value?.outcome === 'win') === yourTurn
    ? say('You win!', `${lastMove} ${reason}`, 'good')
    : say('The computer wins', `${lastMove} ${reason}`, 'bad');
}

function analysisVerdict({ game, position, value, moves }: Study): Verdict {
  if (!value) {
    const rule = 'X starts, turns alternate, and play stops at the first complete line.';
    return say('No game reaches this position', rule);
  }
  const { description } = game.table;
  const mark = markToMove(position);
  const mover = description.family === 'mnk' ? `${mark}, to move,` : 'The player to move';
  if (moves.length === 0 && description.family === 'mnk') {
    const winner = mark === 'X' ? 'O' : 'X';
    return say(value.outcome === 'draw' ? 'A draw' : `${winner} has won`, 'The game is over.');
  }
  const verb = { win: 'wins', draw: 'draws', loss: 'loses' }[value.outcome];
  const tone = ({ win: 'good', draw: 'plain', loss: 'bad' } as const)[value.outcome];
  const winners = winningMoves(moves).map((move) => moveName(description, move.mask));
  const names = winners.length <= 4 ? `: ${listed(winners)}` : '';
  let detail = `${counted(winners.length, 'winning move')} of ${moves.length}${names}.`;
  if (winners.length === 0) detail = 'No move wins against perfect play.';
  if (moves.length === 0) detail = 'No move is left, so the game is over.';
  return say(`${mover} ${verb}`, detail, tone);
}

function puzzleVerdict({ game, position, value, moves }: Study): Verdict {
  const { description } = game.table;
  const answer = game.played.at(0);
  if (!answer) {
    const mark = description.family === 'mnk' ? ` You are ${markToMove(position)}.` : '';
    return say(
      'Find the winning move',
      `Only one of ${counted(moves.length, 'move')} wins.${mark}`,
    );
  }
  const name = moveName(description, answer);
  if (value?.outcome === 'loss')
    return say('Solved!', `${name} is the only move that wins.`, 'good');
  const reply = moves.at(0);
  const answered = reply ? ` to ${moveName(description, reply.mask)}` : '';
  const result = value?.outcome === 'draw' ? 'only draws' : `loses${answered}`;
  return say('Not that one', `${name} ${result}. Undo it to try again.`, 'bad');
}

export function verdict(at: Study): Verdict {
  return { play: playVerdict, analyse: analysisVerdict, puzzle: puzzleVerdict }[at.game.mode](at);
}
