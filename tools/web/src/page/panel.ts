// Everything on the page but the board and the list of moves: words, buttons and choices.
import { isYourTurn, type Study, undone } from '../game/game';
import { howToMove, rules, title, type Verdict } from '../game/words';
import { part } from './dom';

const RESTART = { play: 'New game', analyse: 'Reset', puzzle: 'Next puzzle' };

export function showMessage(text: string): void {
  part('message-text').textContent = text;
  part('message').hidden = text === '';
}

export function showVerdict({ headline, detail, tone }: Verdict): void {
  part('headline').textContent = headline;
  part('detail').textContent = detail;
  part('verdict').dataset.tone = tone;
}

/** The line under the board: how to move, or why a move was refused. */
export function showAdvice(text: string, isRefusal = false): void {
  part('advice').textContent = text;
  part('advice').classList.toggle('refusal', isRefusal);
}

/** A disabled button would drop the keyboard's focus, so these only say that they are. */
function enable(id: string, enabled: boolean): void {
  part(id).setAttribute('aria-disabled', String(!enabled));
}

export function showPanel(at: Study): void {
  const { game } = at;
  const { description } = game.table;
  document.title = `${title(description)} · Crossdot`;
  document.body.dataset.mode = game.mode;
  document.body.dataset.family = description.family;
  part('title').textContent = title(description);
  part('rules').textContent = rules(description);
  part('restart').textContent = RESTART[game.mode];
  showAdvice(howToMove(description, game.mode === 'analyse'));
  enable('undo', undone(game) !== null);
  enable('hint', isYourTurn(at));

  const chosen: Record<string, string> = {
    table: 'table' in game.origin ? game.origin.table : '',
    mode: game.mode,
    first: game.first,
    strength: game.strength,
  };
  for (const button of document.querySelectorAll<HTMLButtonElement>('button[name]')) {
    button.setAttribute('aria-pressed', String(chosen[button.name] === button.value));
  }
}
