// The moves made so far, as a numbered list. Pressing one goes back to just after it.
import { moveName } from 'crossdot';

import type { State } from '../game/state';
import { html, part } from './dom';

export function showLine({ table, played }: State, rewind: (count: number) => void): void {
  const list = part('line');
  const hadFocus = list.contains(document.activeElement);
  const buttons = played.map((mask, turn) => {
    const button = html('button', {}, `${turn + 1}. ${moveName(table.game, mask)}`);
    button.addEventListener('click', () => {
      rewind(turn + 1);
    });
    return button;
  });
  list.replaceChildren(...buttons.map((button) => html('li', {}, button)));
  part('line-card').hidden = played.length === 0;
  if (hadFocus) buttons.at(-1)?.focus();
}
