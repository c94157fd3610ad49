// The dialog in which to choose any named game, on a board given by name or as a picture.
import { GAMES } from 'crossdot';

import { oneOf } from '../game/address';
import { ENDINGS, oneLine, originOfText } from '../game/origin';
import type { Session } from '../game/session';
import { gameTitle } from '../game/words';
import { isPicture, readPicture } from '../game/board';
import { byId, html } from './dom';

export class Picker {
  private readonly dialog = byId('picker', HTMLDialogElement);
  private readonly game = byId('pick-game', HTMLSelectElement);
  private readonly ending = byId('pick-ending', HTMLSelectElement);
  private readonly board = byId('pick-board', HTMLTextAreaElement);

  constructor(private readonly session: Session) {
    this.game.append(...GAMES.map((value) => html('option', { value }, gameTitle(value))));
    this.game.addEventListener('change', () => {
      // These two cannot be played on a rectangle.
      if (this.game.value === 'nimbi') this.board.value = 'nimbi';
      if (this.game.value === 'triangular-nim') this.board.value = 'tri5';
    });
    byId('pick-form', HTMLFormElement).addEventListener('submit', () => {
      this.start(oneLine(this.board.value));
    });
  }

  open(): void {
    this.dialog.showModal();
  }

  close(): void {
    this.dialog.close();
  }

  /** A picture of the board on screen is a position of its game; any other keeps its rules. */
  paste(pasted: string): void {
    const { state } = this.session.scene;
    const text = oneLine(pasted);
    if (this.dialog.open || !state || text === '') return;
    const { game } = state.table;
    this.attempt(() => {
      if (!isPicture(text))
        throw new Error('Paste a board as a picture, such as 0111/1011/1110/1000.');
      const isMarks = game.family === 'mnk' && !/[01]/.test(text);
      if (isMarks || readPicture(text).board === game.board) {
        this.session.open(state.origin, text);
        return;
      }
      const name = GAMES.includes(game.name) ? game.name : GAMES[0];
      const isNormal = game.family === 'dots' && !game.misere;
      this.session.open(originOfText(name, text, isNormal ? 'normal' : 'misere'), text);
    });
  }

  private start(text: string): void {
    this.attempt(() => {
      const ending = oneOf('play', ENDINGS, this.ending.value);
      this.session.open(originOfText(this.game.value, text, ending), text);
    });
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.session.say((error as Error).message);
    }
  }
}
