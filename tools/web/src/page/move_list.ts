// The list of a position's moves, best first.
import { type Game, type Move, moveName } from 'crossdot';

import { counted, moveResult } from '../game/words';
import { html } from './dom';

/** A game with gaps can have 65,535 moves; more than these are added on request. */
const MOVES_AT_ONCE = 600;
const SIGNS = { win: '✓', draw: '=', loss: '✕', unknown: '?' };

export interface MoveListener {
  point(mask: bigint | null): void;
  play(mask: bigint): void;
}

export class MoveList {
  constructor(
    private readonly list: HTMLElement,
    private readonly listener: MoveListener,
  ) {}

  show(game: Game, moves: Move[]): void {
    const hadFocus = this.list.contains(document.activeElement);
    this.list.replaceChildren();
    this.list.scrollTop = 0;
    this.extend(game, moves);
    if (hadFocus) this.list.focus({ preventScroll: true });
  }

  private extend(game: Game, moves: Move[]): HTMLElement | undefined {
    const buttons = moves.slice(0, MOVES_AT_ONCE).map((move) => this.makeButton(game, move));
    this.list.append(...buttons.map((button) => html('li', {}, button)));
    const rest = moves.slice(MOVES_AT_ONCE);
    if (rest.length > 0) {
      const more = html('li', {}, html('button', {}, counted(rest.length, 'more move')));
      more.addEventListener('click', () => {
        more.remove();
        this.extend(game, rest)?.focus();
      });
      this.list.append(more);
    }
    return buttons.at(0);
  }

  private makeButton(game: Game, move: Move): HTMLElement {
    const outcome = move.outcome ?? 'unknown';
    const button = html(
      'button',
      { class: outcome },
      html('span', { class: 'sign', 'aria-hidden': 'true' }, SIGNS[outcome]),
      html('b', {}, moveName(game, move.mask)),
      ' ',
      html('span', { class: 'result' }, moveResult(move)),
    );
    const point = (mask: bigint | null) => () => {
      this.listener.point(mask);
    };
    button.addEventListener('mouseenter', point(move.mask));
    button.addEventListener('mouseleave', point(null));
    button.addEventListener('focus', point(move.mask));
    button.addEventListener('blur', point(null));

    // A finger cannot hover, so its first tap only points.
    let [onlyPoints, isFinger] = [false, false];
    button.addEventListener('pointerdown', ({ pointerType }) => {
      isFinger = pointerType === 'touch';
      onlyPoints = isFinger && document.activeElement !== button;
    });
    button.addEventListener('click', ({ detail }) => {
      // The second half of a double click lands on a move of the next position.
      if (onlyPoints) button.focus();
      else if (isFinger || detail < 2) this.listener.play(move.mask);
      onlyPoints = false;
    });
    return button;
  }
}
