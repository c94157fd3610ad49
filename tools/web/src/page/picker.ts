// The dialog in which to choose any named game, on a board that is named, typed or drawn by taps.
import { type Game, GAMES } from 'crossdot';

import { oneOf } from '../game/address';
import { type Cell, cellName, indexOfCell, namedShape, type Picture } from '../game/board';
import { nameOfRules, readBoardText } from '../game/choice';
import { drawn, ENDINGS, originOfBoard } from '../game/origin';
import type { Session } from '../game/session';
import { Task } from '../game/task';
import { gameTitle } from '../game/words';
import { byId, html, part, write } from './dom';

/** The rows and columns in which a board can be drawn. */
const SIDE = 8;
/** These games cannot be played on a rectangle. */
const TRIANGLES = new Map([
  ['nimbi', 'nimbi'],
  ['triangular-nim', 'tri5'],
]);

function boardText(game: Game): string {
  const isNamed = namedShape(game.board)?.cells.length === game.cells.length;
  return isNamed ? game.board : drawn(game, game.cells, '\n');
}

export class Picker {
  private readonly dialog = byId('picker', HTMLDialogElement);
  private readonly game = byId('pick-game', HTMLSelectElement);
  private readonly ending = byId('pick-ending', HTMLSelectElement);
  private readonly board = byId('pick-board', HTMLTextAreaElement);
  private readonly opening = new Task(() => {
    this.dialog.setAttribute('aria-busy', String(Boolean(this.opening.label)));
  });

  constructor(private readonly session: Session) {
    this.game.append(...GAMES.map((value) => html('option', { value }, gameTitle(value))));
    this.game.addEventListener('change', () => {
      const triangle = TRIANGLES.get(this.game.value);
      if (triangle && !this.picture()?.triangular) this.board.value = triangle;
      this.showGrid();
    });
    this.board.addEventListener('input', () => {
      this.showGrid();
    });
    this.dialog.addEventListener('close', () => {
      this.opening.stop();
    });
    byId('pick-form', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      this.start();
    });
  }

  open(): void {
    const game = this.session.match?.table.game;
    const name = game?.family === 'dots' && nameOfRules(game);
    if (game && name) {
      this.game.value = name;
      this.ending.value = game.misere ? 'misere' : 'normal';
      this.board.value = boardText(game);
    }
    this.showGrid();
    this.dialog.showModal();
  }

  /** Nothing while the text is not a board. */
  private picture(): Picture | undefined {
    try {
      return readBoardText(this.board.value).picture;
    } catch {
      return undefined;
    }
  }

  private showGrid(): void {
    const { filled = [], triangular = false, width = 0, height = 0 } = this.picture() ?? {};
    const cells = Array.from({ length: SIDE * SIDE }, (_, place) => ({
      column: place % SIDE,
      row: Math.floor(place / SIDE),
    }));
    const buttons = cells.map((cell) => {
      const isOn = indexOfCell(filled, cell) >= 0;
      const name = cellName(cell);
      const button = html('button', { type: 'button', 'aria-label': name, 'data-place': name });
      button.setAttribute('aria-pressed', String(isOn));
      button.toggleAttribute('disabled', triangular && cell.column > cell.row);
      button.addEventListener('click', () => {
        const isDot = (other: Cell) => indexOfCell(filled, other) >= 0 !== (other === cell);
        this.draw(cells.filter(isDot), triangular);
        part('pick-grid').querySelector<HTMLElement>(`[data-place=${name}]`)?.focus();
      });
      return button;
    });
    part('pick-grid').replaceChildren(...buttons);
    part('pick-grid').hidden = Math.max(width, height) > SIDE;
    write('pick-error', '');
  }

  private draw(cells: Cell[], triangular: boolean): void {
    const shape = { board: '', cells, triangular };
    this.board.value = cells.length > 0 ? drawn(shape, cells, '\n') : '';
    this.showGrid();
  }

  private start(): void {
    const open = async () => {
      const { board } = readBoardText(this.board.value);
      const play = oneOf('play', ENDINGS, this.ending.value);
      const choice = { origin: originOfBoard({ game: this.game.value, board, play }) };
      await this.session.preview(choice);
      return choice;
    };
    this.opening.run(
      'Opening',
      open,
      (choice) => {
        this.dialog.close();
        this.session.choose(choice);
      },
      ({ message }) => {
        write('pick-error', message);
      },
    );
  }
}
