// What is on screen: shows a position, and gathers the user's taps and drags into moves.
import { bestMoves } from '../game/computer';
import { isYourTurn, type Study, winningMoves } from '../game/game';
import { cellName } from '../game/notation';
import { drag, type Intent, tap, toggle } from '../game/picking';
import { hintVerdict, howToMove, verdict } from '../game/words';
import type { Position } from '../reader/locate';
import { maskOf } from '../reader/mask';
import { listenToBoard } from './board_input';
import { BoardView } from './board_view';
import { byId, part } from './dom';
import { MoveList } from './move_list';
import { showAdvice, showPanel, showVerdict } from './panel';

/** More loops than this would hide the board. The list still has every move. */
const MOST_LOOPS = 100;

export interface ScreenListener {
  play(mask: bigint): void;
  setUp(change: (position: Position) => Position): void;
}

export class Screen {
  private readonly root = byId('board', SVGSVGElement);
  private readonly list: MoveList;
  private view?: BoardView;
  private at?: Study;
  private picked: number[] = [];

  constructor(private readonly listener: ScreenListener) {
    this.list = new MoveList(part('moves'), {
      point: (mask) => this.view?.highlight('shown', mask ? [mask] : []),
      play: (mask) => {
        listener.play(mask);
      },
    });
    listenToBoard(this.root, {
      view: () => this.view,
      canDrag: () => !!this.at && isYourTurn(this.at) && this.view?.description.family === 'dots',
      tap: (cell) => {
        this.tap(cell);
      },
      drag: (from, to) => {
        if (this.at) this.follow(drag(this.at.game.table.description, this.at.position, from, to));
      },
      cancel: () => {
        this.follow({ picked: [] });
      },
    });
  }

  show(at: Study): void {
    const { description } = at.game.table;
    const analysed = at.game.mode === 'analyse' ? at.moves : [];
    const winning = winningMoves(analysed).slice(0, MOST_LOOPS);
    if (this.view?.description !== description) this.view = new BoardView(this.root, description);
    this.at = at;
    this.picked = [];
    this.view.show(at);
    this.view.highlight(
      'winning',
      winning.map((move) => move.mask),
    );
    this.view.highlight('shown', []);
    this.view.highlight('picked', []);
    this.list.show(description, analysed);
    showPanel(at);
    showVerdict(verdict(at));
  }

  hint(): void {
    if (!this.at || !isYourTurn(this.at)) return;
    const [move] = bestMoves(this.at.moves);
    this.view?.highlight('shown', [move.mask]);
    showVerdict(hintVerdict(this.at.game.table.description, move));
  }

  private tap(cell: number): void {
    if (!this.at) return;
    const { description } = this.at.game.table;
    if (this.at.game.mode === 'analyse') {
      this.listener.setUp((position) => toggle(description, position, cell));
    } else if (isYourTurn(this.at)) {
      this.follow(tap(description, this.at.position, this.picked, cell));
    }
  }

  private follow(intent: Intent): void {
    if (!this.view || !this.at || !isYourTurn(this.at)) return;
    const { description } = this.view;
    this.picked = 'picked' in intent ? intent.picked : [];
    this.view.highlight('picked', this.picked.length > 0 ? [maskOf(this.picked)] : []);
    const last = this.picked.at(-1);
    if ('move' in intent) {
      this.listener.play(intent.move);
    } else if ('refusal' in intent) {
      showAdvice(intent.refusal, true);
    } else if (last === undefined) {
      showAdvice(howToMove(description, false));
    } else {
      const name = cellName(description.cells[last]);
      const next = description.gaps ? 'more dots' : 'the other end';
      const again =
        description.shortestRun > this.picked.length ? '' : `, or ${name} again to finish`;
      showAdvice(`Now tap ${next}${again}.`);
    }
  }
}
