// What is on screen: shows a scene, and gathers the user's taps and drags into moves.
import { maskOf } from '../game/board';
import { drag, type Intent, nextTap, tap, toggle } from '../game/picking';
import type { Scene, Session } from '../game/session';
import { awaited, positionOf, type State } from '../game/state';
import { winningMoves } from '../game/study';
import { howToMove } from '../game/words';
import { listenToBoard } from './board_input';
import { BoardView } from './board_view';
import { byId, part } from './dom';
import { showLine } from './line';
import { MoveList } from './move_list';
import { showAdvice, showPanel } from './panel';

/** More loops than this would hide the board. The list still has every move. */
const MOST_LOOPS = 100;

export class Screen {
  private readonly root = byId('board', SVGSVGElement);
  private readonly list: MoveList;
  private view?: BoardView;
  private scene: Scene = {};
  private picked: number[] = [];

  constructor(private readonly session: Session) {
    this.list = new MoveList(part('moves'), {
      point: (mask) => this.view?.highlight('shown', mask ? [mask] : []),
      play: (mask) => {
        session.play(mask);
      },
    });
    listenToBoard(this.root, {
      view: () => this.view,
      canDrag: () => this.awaitingYou()?.table.game.family === 'dots',
      tap: (cell) => {
        this.tap(cell);
      },
      drag: (from, to) => {
        this.follow((state) => drag(state.table.game, positionOf(state), from, to));
      },
      cancel: () => {
        this.follow(() => ({ picked: [] }));
      },
    });
  }

  /** Any new scene, a hint included, drops a move that was begun. */
  show(scene: Scene): void {
    const { state, study, hint } = scene;
    const isNew = state !== this.scene.state || study !== this.scene.study;
    this.scene = scene;
    showPanel(scene);
    if (!state) return;
    const { game } = state.table;
    if (this.view?.game !== game) this.view = new BoardView(this.root, game);
    this.view.highlight('shown', hint ? [hint.mask] : []);
    this.pick(state, []);
    if (!isNew) return;
    const analysed = (state.mode === 'analyse' && study?.moves) || [];
    const winning = winningMoves(analysed).slice(0, MOST_LOOPS);
    this.view.show(state);
    this.view.highlight(
      'winning',
      winning.map((move) => move.mask),
    );
    this.list.show(game, analysed);
    showLine(state, (count) => {
      this.session.rewind(count);
    });
  }

  private awaitingYou(): State | undefined {
    const { state } = this.scene;
    return state && awaited(state) === 'you' ? state : undefined;
  }

  private pick(state: State, cells: number[]): void {
    const { game } = state.table;
    const settingUp = state.mode === 'analyse';
    this.picked = cells;
    this.view?.highlight('picked', cells.length > 0 ? [maskOf(cells)] : []);
    if (cells.length > 0) showAdvice(nextTap(game, positionOf(state), cells));
    else showAdvice(settingUp || awaited(state) === 'you' ? howToMove(game, settingUp) : '');
  }

  private tap(cell: number): void {
    const { state } = this.scene;
    if (state?.mode === 'analyse') {
      this.session.setUp((position) => toggle(state.table.game, position, cell));
    } else {
      this.follow((at) => tap(at.table.game, positionOf(at), this.picked, cell));
    }
  }

  private follow(read: (state: State) => Intent): void {
    const state = this.awaitingYou();
    if (!state) return;
    const intent = read(state);
    this.pick(state, 'picked' in intent ? intent.picked : []);
    if ('move' in intent) this.session.play(intent.move);
    if ('refusal' in intent) showAdvice(intent.refusal, true);
  }
}
