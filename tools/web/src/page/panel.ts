// Everything on the page but the board and the lists of moves: words, buttons and choices.
import type { Scene } from '../game/session';
import { awaited, type State, undone } from '../game/state';
import { verdict } from '../game/verdict';
import { goal, rules, title } from '../game/words';
import { part } from './dom';

const RESTART = { play: 'New game', analyse: 'Reset', puzzle: 'Next puzzle' };

/** Text that is set again would be read out again. */
function write(id: string, text: string): void {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/** The line under the board: how to move, or why a move was refused. */
export function showAdvice(text: string, isRefusal = false): void {
  write('advice', text);
  part('advice').classList.toggle('refusal', isRefusal);
}

/** A disabled button would drop the keyboard's focus, so these only say that they are. */
function enable(id: string, enabled: boolean): void {
  part(id).setAttribute('aria-disabled', String(!enabled));
}

function showState(state: State): void {
  const { game } = state.table;
  document.title = `${title(game)} · Crossdot`;
  document.body.dataset.mode = state.mode;
  document.body.dataset.family = game.family;
  write('title', title(game));
  write('goal', goal(game));
  write('rules', rules(game));
  write('restart', RESTART[state.mode]);
  enable('undo', undone(state) !== undefined);
  enable('hint', awaited(state) === 'you');

  const chosen: Record<string, string> = {
    table: 'table' in state.origin ? state.origin.table.toLowerCase() : '',
    mode: state.mode,
    first: state.first,
    strength: state.strength,
  };
  for (const button of document.querySelectorAll<HTMLButtonElement>('button[name]')) {
    button.setAttribute('aria-pressed', String(chosen[button.name] === button.value));
  }
}

export function showPanel(scene: Scene): void {
  const { state, task, stalled, message = '' } = scene;
  const { headline, detail, tone } = verdict(scene);
  write('headline', headline);
  write('detail', detail);
  part('verdict').dataset.tone = tone;
  write('message-text', message);
  part('message').hidden = message === '';
  write('task', task ? `${task}…` : '');
  part('waiting').hidden = !task;
  part('stalled').hidden = !stalled;
  part('advice').hidden = Boolean(task ?? stalled);
  part('game').setAttribute('aria-busy', String(Boolean(task)));
  if (state) showState(state);
}
