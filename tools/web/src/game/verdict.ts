// What the page says about where a game stands.
import { legalMoves, type Move, moveName } from 'crossdot';

import type { Review, Study } from '../tables/study';
import { bitsOf, markToMove } from './board';
import { endOf, type Match, playerOf, positionOf } from './match';
import { drawn } from './origin';
import type { Scene } from './session';
import { counted, listed, result } from './words';

type Tone = 'plain' | 'good' | 'bad';
const say = (headline: string, detail = '', tone: Tone = 'plain') => ({ headline, detail, tone });
type Verdict = ReturnType<typeof say>;

const yourMark = (match: Match) =>
  match.table.game.family === 'mnk' ? ` You are ${markToMove(positionOf(match))}.` : '';

/** Only a game with no table can be out of reach. */
function outOfReach(match: Match): string {
  const { game } = match.table;
  const dots = bitsOf(positionOf(match).filled).map((cell) => game.cells[cell]);
  const command = `tbprobe --game ${game.name}${game.misere ? '' : ' --normal'} ${drawn(game, dots, '/')}`;
  return `It takes more memory or effort than this page has. Try:\n${command}`;
}

function hintVerdict(match: Match, move: Move | null): Verdict {
  if (!move?.outcome) return say('The best move is not known', outOfReach(match));
  const name = moveName(match.table.game, move.mask);
  const details = {
    win: `That move ${result(move)}, if you keep finding the best ones.`,
    draw: 'Nothing wins against perfect play, but that move holds the draw.',
    loss: 'Every move loses against perfect play.',
  };
  return say(`Try ${name}`, details[move.outcome]);
}

function playVerdict(match: Match): Verdict {
  const { table, played } = match;
  const [end, last] = [endOf(match), played.at(-1)];
  const yourTurn = playerOf(match, played.length) === 'you';
  const [who, name] = [yourTurn ? 'The computer' : 'You', last && moveName(table.game, last)];
  const lastMove = name && `${who} played ${name}.`;
  if (!end && !yourTurn) return say('The computer’s move', lastMove || 'It starts.');
  if (!end) return say('Your move', (lastMove || 'You start.') + yourMark(match));
  if (!lastMove) return say('Nothing to play', 'The game is already over in this position.');
  if (end === 'draw') return say('A draw', `${lastMove} The board is full.`);
  let deed = positionOf(match).filled === 0n ? 'crossed out the last dot' : 'made the last move';
  if (table.game.family === 'mnk') deed = 'completed a line';
  const detail = `${who} ${deed}, with ${name}.`;
  return (end === 'win') === yourTurn
    ? say('You win!', detail, 'good')
    : say('The computer wins', detail, 'bad');
}

/** Where a game that is over turned. */
export function reviewWords(match: Match, { knownFrom, slip }: Review): string {
  const since = knownFrom > 0 ? ` from move ${knownFrom + 1} on` : '';
  if (!slip) return `No move${since} gave a win away.`;
  const { turn, better } = slip;
  const who = playerOf(match, turn) === 'you' ? 'Your' : 'The computer’s';
  const [made, kept] = [match.played[turn], better.mask].map((m) => moveName(match.table.game, m));
  const lost = better.outcome ?? 'win';
  return `${who} ${made}, move ${turn + 1}, gave a ${lost} away. ${kept} would have kept it.`;
}

function analysisVerdict(match: Match, { value, moves }: Study): Verdict {
  if (value === undefined) return say('Who wins is not known', outOfReach(match));
  if (!value) {
    const rule = 'X starts, turns alternate, and play stops at the first complete line.';
    return say('No game reaches this position', rule);
  }
  const { game } = match.table;
  const mark = markToMove(positionOf(match));
  const mover = game.family === 'mnk' ? `${mark}, to move,` : 'The player to move';
  if (moves.length === 0 && game.family === 'mnk') {
    const winner = mark === 'X' ? 'O' : 'X';
    return say(value.outcome === 'draw' ? 'A draw' : `${winner} has won`, 'The game is over.');
  }
  if (moves.length === 0) {
    const [{ played }, fate] = [match, value.outcome === 'win' ? 'lost' : 'won'];
    if (played.length === 0)
      return say('No move is left', `Whoever made the last move has ${fate}.`);
    const [side, count] = [played.length % 2 === 1 ? 'first' : 'second', played.length];
    return say(`The ${side} player has ${fate}`, `Their move ${count} was the last of the game.`);
  }
  const tone = ({ win: 'good', draw: 'plain', loss: 'bad' } as const)[value.outcome];
  const winners = moves
    .filter(({ outcome }) => outcome === 'win')
    .map((move) => moveName(game, move.mask));
  const names = winners.length <= 4 ? `: ${listed(winners)}` : '';
  const atLeast = moves.every(({ outcome }) => outcome) ? '' : 'At least ';
  let detail = `${atLeast}${counted(winners.length, 'winning move')} of ${moves.length}${names}.`;
  if (winners.length === 0) detail = 'No move wins against perfect play.';
  const grundy = value.grundy === undefined ? '' : `Its Grundy value is ${value.grundy}. `;
  return say(`${mover} ${result(value)}`, grundy + detail, tone);
}

function puzzleVerdict(match: Match, { study, grade }: Scene): Verdict {
  const { game } = match.table;
  const answer = match.played.at(0);
  if (!answer) {
    const choices = counted(legalMoves(game, match.start).length, 'move');
    const graded = grade ? ` This puzzle is ${grade}.` : '';
    return say('Find the winning move', `Only one of ${choices} wins.${graded}${yourMark(match)}`);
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

export function verdict(scene: Scene): Verdict {
  const { match, study, hint, task } = scene;
  if (!match)
    return task ? say(`${task}…`) : say('No game is open', 'Choose a board or open a file.');
  if (hint !== undefined) return hintVerdict(match, hint);
  if (match.mode === 'play') return playVerdict(match);
  if (match.mode === 'puzzle') return puzzleVerdict(match, scene);
  return study ? analysisVerdict(match, study) : say(task ? 'Analysing…' : 'Not analysed');
}
