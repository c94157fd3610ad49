// What the page says about where a game stands.
import { legalMoves, type Move, moveName } from 'crossdot';

import { markToMove } from './board';
import type { Scene } from './session';
import { endOf, playerOf, positionOf, type State } from './state';
import { type Study, winningMoves } from './study';
import { counted, listed, result } from './words';

export interface Verdict {
  headline: string;
  detail: string;
  tone: 'plain' | 'good' | 'bad';
}

const say = (headline: string, detail = '', tone: Verdict['tone'] = 'plain'): Verdict => ({
  headline,
  detail,
  tone,
});

const yourMark = (state: State) =>
  state.table.game.family === 'mnk' ? ` You are ${markToMove(positionOf(state))}.` : '';

function hintVerdict({ table }: State, move: Move): Verdict {
  const details = {
    win: `That move ${result(move)}, if you keep finding the best ones.`,
    draw: 'Nothing wins against perfect play, but that move holds the draw.',
    loss: 'Every move loses against perfect play. That one leaves room for a slip.',
  };
  return say(`Try ${moveName(table.game, move.mask)}`, details[move.outcome]);
}

function playVerdict(state: State): Verdict {
  const { table, played } = state;
  const [end, last] = [endOf(state), played.at(-1)];
  const yourTurn = playerOf(state, played.length) === 'you';
  const lastMove =
    last && `${yourTurn ? 'The computer' : 'You'} played ${moveName(table.game, last)}.`;
  if (!end && !yourTurn) return say('The computer’s move', lastMove || 'It starts.');
  if (!end) return say('Your move', (lastMove || 'You start.') + yourMark(state));
  if (!lastMove) return say('Nothing to play', 'The game is already over in this position.');
  if (end === 'draw') return say('A draw', `${lastMove} The board is full.`);
  const reason = table.game.family === 'mnk' ? 'A line is complete.' : 'No move is left.';
  return (end === 'win') === yourTurn
    ? say('You win!', `${lastMove} ${reason}`, 'good')
    : say('The computer wins', `${lastMove} ${reason}`, 'bad');
}

function analysisVerdict(state: State, { value, moves }: Study): Verdict {
  if (!value) {
    const rule = 'X starts, turns alternate, and play stops at the first complete line.';
    return say('No game reaches this position', rule);
  }
  const { game } = state.table;
  const mark = markToMove(positionOf(state));
  const mover = game.family === 'mnk' ? `${mark}, to move,` : 'The player to move';
  if (moves.length === 0 && game.family === 'mnk') {
    const winner = mark === 'X' ? 'O' : 'X';
    return say(value.outcome === 'draw' ? 'A draw' : `${winner} has won`, 'The game is over.');
  }
  const tone = ({ win: 'good', draw: 'plain', loss: 'bad' } as const)[value.outcome];
  const winners = winningMoves(moves).map((move) => moveName(game, move.mask));
  const names = winners.length <= 4 ? `: ${listed(winners)}` : '';
  let detail = `${counted(winners.length, 'winning move')} of ${moves.length}${names}.`;
  if (winners.length === 0) detail = 'No move wins against perfect play.';
  if (moves.length === 0) detail = 'No move is left, so the game is over.';
  const grundy = value.grundy === undefined ? '' : `Its Grundy value is ${value.grundy}. `;
  return say(`${mover} ${result(value)}`, grundy + detail, tone);
}

function puzzleVerdict(state: State, study?: Study): Verdict {
  const { game } = state.table;
  const answer = state.played.at(0);
  if (!answer) {
    const choices = counted(legalMoves(game, state.start).length, 'move');
    return say('Find the winning move', `Only one of ${choices} wins.${yourMark(state)}`);
  }
  const name = moveName(game, answer);
  if (!study) return say(`You played ${name}`);
  if (study.value?.outcome === 'loss')
    return say('Solved!', `${name} is the only move that wins.`, 'good');
  const reply = study.moves.at(0);
  const answered = reply ? ` to ${moveName(game, reply.mask)}` : '';
  const fate = study.value?.outcome === 'draw' ? 'only draws' : `loses${answered}`;
  return say('Not that one', `${name} ${fate}. Undo it to try again.`, 'bad');
}

export function verdict({ state, study, hint, task }: Scene): Verdict {
  if (!state) return task ? say(`${task}…`) : say('No table', 'Choose a board or open a file.');
  if (hint) return hintVerdict(state, hint);
  if (state.mode === 'play') return playVerdict(state);
  if (state.mode === 'puzzle') return puzzleVerdict(state, study);
  return study ? analysisVerdict(state, study) : say(task ? 'Analysing…' : 'Not analysed');
}
