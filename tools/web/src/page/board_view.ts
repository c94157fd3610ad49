// Draws the board: its cells, the strokes of the moves made, and loops around moves of interest.
import { type Game, moveName } from 'crossdot';

import {
  bitsOf,
  cellName,
  columnName,
  completedLines,
  has,
  markAt,
  markToMove,
} from '../game/board';
import { playerOf, positionOf, type Match } from '../game/match';
import { svg } from './dom';
import { besideStart, closest, layOut, linePath, loopPath, penPath, type Point } from './geometry';

const MARGIN = 0.85;
/** A smaller board is drawn no larger than one this wide. */
const LEAST_SPAN = 2;

export type Highlight = 'winning' | 'slip' | 'shown' | 'picked';

const translate = ({ x, y }: Point) => `translate(${x} ${y})`;

/** Joins each piece of a move to the nearest of those before it. */
function links(pieces: [Point, Point][]): string {
  const points = pieces.map(([point]) => point);
  const nearest = (end: number) =>
    points[closest(points, [...points.keys()].slice(0, end), points[end])];
  return points
    .slice(1)
    .map((point, index) => linePath(nearest(index + 1), point))
    .join('');
}

export class BoardView {
  readonly points: Point[];
  readonly cells: SVGElement[];
  private readonly strokes = svg('g', { 'aria-hidden': 'true' });
  private readonly pen = svg('path', { class: 'pen' });
  private readonly highlights: Record<Highlight, SVGElement> = {
    slip: svg('g', { class: 'slip' }),
    winning: svg('g', { class: 'winning' }),
    shown: svg('g', { class: 'shown' }),
    picked: svg('g', { class: 'picked' }),
  };

  constructor(
    root: SVGSVGElement,
    readonly game: Game,
  ) {
    this.points = layOut(game);
    this.cells = this.points.map((point, cell) => this.makeCell(point, cell));
    const width = Math.max(...this.points.map(({ x }) => x));
    const height = Math.max(...this.points.map(({ y }) => y));
    const side = MARGIN + Math.max(0, LEAST_SPAN - width) / 2 + (game.triangular ? 0.15 : 0);
    root.setAttribute('viewBox', `${-side} ${-MARGIN} ${width + 2 * side} ${height + 2 * MARGIN}`);
    root.style.minWidth = `calc(var(--pitch) * ${width + 2 * side})`;
    root.style.minHeight = `calc(var(--pitch) * ${height + 2 * MARGIN})`;
    root.dataset.family = game.family;
    root.replaceChildren(
      svg('g', { class: 'labels', 'aria-hidden': 'true' }, ...this.makeLabels()),
      ...Object.values(this.highlights),
      ...this.cells,
      this.strokes,
      this.pen,
    );
  }

  show(at: Match): void {
    const position = positionOf(at);
    const { family, cells } = this.game;
    const yourMark = (markToMove(at.start) === 'X') === (playerOf(at, 0) === 'you') ? 'X' : 'O';
    this.cells.forEach((element, cell) => {
      const mark = markAt(position, cell);
      let state = mark === '.' ? 'empty' : mark;
      if (family === 'dots' && mark !== '.') state = 'dot';
      else if (family === 'dots' && at.mode !== 'analyse' && has(at.start.filled, cell)) {
        state = 'crossed out';
      }
      element.dataset.state = state;
      element.dataset.player =
        mark === (at.mode === 'analyse' ? 'X' : yourMark) ? 'you' : 'computer';
      element.setAttribute('aria-label', `${cellName(cells[cell])}, ${state}`);
    });

    const played = family === 'dots' && at.mode !== 'analyse' ? at.played : [];
    const strokes = [
      ...played.map((mask, turn) => this.makeStroke(mask, playerOf(at, turn), `${turn + 1}`)),
      ...completedLines(this.game, position).map((mask) => this.makeStroke(mask, 'line', '')),
    ];
    // Strokes that are already there stay, so that only new ones are animated.
    const old = [...this.strokes.children];
    const same = strokes.filter((stroke, turn) => stroke.isEqualNode(old[turn] ?? null));
    for (const stroke of old) if (!same.some((other) => other.isEqualNode(stroke))) stroke.remove();
    this.strokes.append(...strokes.filter((stroke) => !same.includes(stroke)));
  }

  highlight(kind: Highlight, masks: bigint[]): void {
    this.highlights[kind].replaceChildren(...masks.map((mask) => this.makeLoop(mask)));
    if (kind !== 'picked') return;
    this.cells.forEach((element, cell) => {
      element.setAttribute('aria-pressed', String(masks.some((mask) => has(mask, cell))));
    });
  }

  /** The line that follows a drag. */
  trail(line: { from: number; to: Point } | null): void {
    this.pen.setAttribute('d', line ? linePath(this.points[line.from], line.to) : '');
  }

  private makeCell(point: Point, cell: number): SVGElement {
    const shapes =
      this.game.family === 'dots'
        ? [svg('circle', { class: 'reach', r: 0.42 }), svg('circle', { class: 'dot', r: 0.17 })]
        : [
            svg('rect', { class: 'reach', x: -0.46, y: -0.46, width: 0.92, height: 0.92, rx: 0.1 }),
            svg('path', { class: 'mark x', d: 'M-.22-.22L.22.22M.22-.22L-.22.22' }),
            svg('circle', { class: 'mark o', r: 0.25 }),
          ];
    const attributes = {
      class: 'cell',
      role: 'button',
      tabindex: cell === 0 ? 0 : -1,
      transform: translate(point),
      'data-cell': cellName(this.game.cells[cell]),
    };
    return svg('g', attributes, ...shapes);
  }

  /** Each row and column is named one step before its first cell, or the board's edge. */
  private makeLabels(): SVGElement[] {
    const { cells, triangular } = this.game;
    const labels = new Map<string, Point>();
    cells.forEach(({ column, row }, cell) => {
      const { x, y } = this.points[cell];
      const [rowName, letters] = [`${row + 1}`, columnName(column)];
      if (!labels.has(rowName)) labels.set(rowName, { x: (triangular ? x : 0) - 0.63, y });
      if (labels.has(letters)) return;
      labels.set(letters, triangular ? { x: x + 0.3, y: y - 0.52 } : { x, y: -0.64 });
    });
    return [...labels].map(([name, point]) => this.makeText(name, point));
  }

  private makeText(text: string, point: Point): SVGElement {
    // Browsers round tiny font sizes, so the text is set large and scaled down.
    return svg('text', { transform: `${translate(point)} scale(0.01)` }, text);
  }

  /** The two ends of each piece of a move: one piece, or one for each dot if it is no run. */
  private pieces(mask: bigint): [Point, Point][] {
    const points = bitsOf(mask).map((cell) => this.points[cell]);
    return !moveName(this.game, mask).includes('+')
      ? [[points[0], points[points.length - 1]]]
      : points.map((point) => [point, point]);
  }

  private makeStroke(mask: bigint, style: string, label: string): SVGElement {
    const pieces = this.pieces(mask);
    return svg(
      'g',
      { class: `stroke ${style}`, 'data-move': moveName(this.game, mask) },
      svg('path', { class: 'link', d: links(pieces) }),
      ...pieces.flatMap(([from, to]) => [
        svg('path', { d: penPath(from, to, style === 'computer'), pathLength: 1 }),
        this.makeText(label, besideStart(from, to)),
      ]),
    );
  }

  private makeLoop(mask: bigint): SVGElement {
    const pieces = this.pieces(mask);
    // Longer moves get wider loops, so that one inside another stays visible.
    const width = Math.min(0.22 + 0.035 * bitsOf(mask).length, 0.42);
    const radius = this.game.family === 'mnk' ? 0.34 : width;
    return svg(
      'g',
      { class: 'loop', 'data-move': moveName(this.game, mask) },
      svg('path', { class: 'link', d: links(pieces) }),
      ...pieces.map(([from, to]) => svg('path', { d: loopPath(from, to, radius) })),
    );
  }
}
