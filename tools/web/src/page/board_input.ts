// Turns the mouse, touch and keys on the board into taps and drags on cells.
import type { BoardView } from './board_view';
import { closest, distance, type Point } from './geometry';

/** A pointer further than this from every cell is on none; it just covers a cell's corners. */
const REACH = 0.72;

export interface BoardListener {
  view(): BoardView | undefined;
  canDrag(): boolean;
  tap(cell: number): void;
  drag(from: number, to: number): void;
  cancel(): void;
}

/** Left and right follow reading order, so that they reach every cell of any shape. */
function cellAfterKey({ points }: BoardView, cell: number, key: string): number | undefined {
  const here = points[cell];
  const nextRow = (sign: number) => {
    const beyond = [...points.keys()].filter((other) => (points[other].y - here.y) * sign > 0);
    const first = beyond.at(sign > 0 ? 0 : -1);
    if (first === undefined) return cell;
    const row = beyond.filter((other) => points[other].y === points[first].y);
    return closest(points, row, here);
  };
  return new Map([
    ['ArrowLeft', Math.max(cell - 1, 0)],
    ['ArrowRight', Math.min(cell + 1, points.length - 1)],
    ['ArrowUp', nextRow(-1)],
    ['ArrowDown', nextRow(1)],
    ['Home', 0],
    ['End', points.length - 1],
  ]).get(key);
}

function listenToKeys(root: SVGSVGElement, listener: BoardListener): void {
  root.addEventListener('focusin', ({ target }) => {
    const cells = listener.view()?.cells ?? [];
    if (!cells.some((cell) => cell === target)) return;
    for (const cell of cells) cell.tabIndex = cell === target ? 0 : -1;
  });
  root.addEventListener('keydown', (event) => {
    const view = listener.view();
    const cell = view?.cells.findIndex((element) => element === event.target) ?? -1;
    if (!view || cell < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = cellAfterKey(view, cell, event.key);
    if (next !== undefined) view.cells[next].focus();
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) listener.tap(cell);
    event.preventDefault();
  });
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') listener.cancel();
  });
}

function listenToPointer(root: SVGSVGElement, listener: BoardListener): void {
  let from: number | undefined;
  const pointOf = ({ clientX, clientY }: PointerEvent): Point =>
    new DOMPoint(clientX, clientY).matrixTransform(root.getScreenCTM()?.inverse());
  const cellUnder = (event: PointerEvent) => {
    const points = listener.view()?.points;
    if (!points) return undefined;
    const point = pointOf(event);
    const cell = closest(points, [...points.keys()], point);
    return distance(points[cell], point) <= REACH ? cell : undefined;
  };
  const letGo = () => {
    from = undefined;
    listener.view()?.trail(null);
  };

  root.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    from = cellUnder(event);
    if (from === undefined) listener.cancel();
    else root.setPointerCapture(event.pointerId);
  });
  root.addEventListener('pointermove', (event) => {
    if (!event.isPrimary || from === undefined || !listener.canDrag()) return;
    listener.view()?.trail({ from, to: pointOf(event) });
  });
  root.addEventListener('pointerup', (event) => {
    if (!event.isPrimary) return;
    const [start, end] = [from, cellUnder(event)];
    letGo();
    if (start === undefined || end === undefined) return;
    if (start === end) listener.tap(end);
    else if (listener.canDrag()) listener.drag(start, end);
  });
  root.addEventListener('pointercancel', letGo);
}

export function listenToBoard(root: SVGSVGElement, listener: BoardListener): void {
  listenToKeys(root, listener);
  listenToPointer(root, listener);
}
