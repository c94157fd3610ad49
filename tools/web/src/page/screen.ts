// What is on screen: shows a scene, and gathers the user's taps and drags into moves.
import { maskOf } from '../game/board';
import { awaited, type Match, positionOf } from '../game/match';
import { drag, type Intent, nextTap, tap, toggle } from '../game/picking';
import type { Scene, Session } from '../game/session';
import { howToMove } from '../game/words';
import { listenToBoard } from './board_input';
import { BoardView } from './board_view';
import { byId, part } from './dom';
import { showLine } from './line';
import { MoveList } from './move_list';
import { showAdvice, showPanel } from './panel';
import { showPieces } from './pieces';

/** More loops than this would hide the board. The list still has every move. */
const MOST_LOOPS = 100;

export class Screen {
  private readonly root = byId('board', SVGSVGElement);
  private readonly list: MoveList;
  private view?: BoardView;
  private scene: Partial<Scene> = {};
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
        this.follow((match) => drag(match.table.game, positionOf(match), from, to));
      },
      cancel: () => {
        this.follow(() => ({ picked: [] }));
      },
    });
  }

  /** Any new scene, a hint included, drops a move that was begun. */
  show(scene: Scene): void {
    const { match, study, hint } = scene;
    const isNew = match !== this.scene.match || study !== this.scene.study;
    this.scene = scene;
    showPanel(scene);
    if (!match) return;
    const { game } = match.table;
    if (this.view?.game !== game) {
      this.view = new BoardView(this.root, game);
      showPieces(game);
    }
    this.view.highlight('shown', hint ? [hint.mask] : []);
    this.pick(match, []);
    if (!isNew) return;
    const analysed = (match.mode === 'analyse' && study?.moves) || [];
    const winning = analysed.filter(({ outcome }) => outcome === 'win').slice(0, MOST_LOOPS);
    this.view.show(match);
    this.view.highlight(
      'winning',
      winning.map((move) => move.mask),
    );
    this.list.show(game, analysed);
    showLine(match, (count) => {
      this.session.stepTo(count);
    });
  }

  private awaitingYou(): Match | undefined {
    const { match } = this.scene;
    return match && awaited(match) === 'you' ? match : undefined;
  }

  private pick(match: Match, cells: number[]): void {
    const { game } = match.table;
    const settingUp = match.mode === 'analyse';
    this.picked = cells;
    this.view?.highlight('picked', cells.length > 0 ? [maskOf(cells)] : []);
    if (cells.length > 0) showAdvice(nextTap(game, positionOf(match), cells));
    else showAdvice(settingUp || awaited(match) === 'you' ? howToMove(game, settingUp) : '');
  }

  private tap(cell: number): void {
    const { match } = this.scene;
    if (match?.mode === 'analyse') {
      this.session.setUp((position) => toggle(match.table.game, position, cell));
    } else {
      this.follow((at) => tap(at.table.game, positionOf(at), this.picked, cell));
    }
  }

  private follow(read: (match: Match) => Intent): void {
    const match = this.awaitingYou();
    if (!match) return;
    const intent = read(match);
    this.pick(match, 'picked' in intent ? intent.picked : []);
    if ('move' in intent) this.session.play(intent.move);
    if ('refusal' in intent) showAdvice(intent.refusal, true);
  }
}
