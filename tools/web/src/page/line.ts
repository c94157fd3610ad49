// The moves of the game, as a numbered list. Pressing one shows the position just after it.
import { moveName } from 'crossdot';

import type { Match } from '../game/match';
import type { Session } from '../game/session';
import { html, part } from './dom';

export function showLine({ table, played, ahead }: Match, session: Session): void {
  const list = part('line');
  const hadFocus = list.contains(document.activeElement);
  const names = [...played, ...ahead].map(
    (mask, turn) => `${turn + 1}. ${moveName(table.game, mask)}`,
  );
  const buttons = ['Start', ...names].map((name, count) => {
    const button = html('button', { 'aria-current': String(count === played.length) }, name);
    button.addEventListener('click', () => {
      session.stepTo(count);
    });
    return button;
  });
  list.replaceChildren(...buttons.map((button) => html('li', {}, button)));
  part('line-card').hidden = names.length === 0;
  list.scrollLeft = buttons[played.length].offsetLeft - list.clientWidth / 2;
  if (hadFocus) buttons[played.length].focus();
}
