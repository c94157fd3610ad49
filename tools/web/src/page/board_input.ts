// Turns the mouse, touch and keys on the board into taps and drags on cells.
import type { BoardView } from './board_view';
import { closest, distance, distanceToLine, type Point } from './geometry';

interface Screen {
  view?: BoardView;
  canDrag: () => boolean;
  tap: (cell: number) => void;
  drag: (from: number, to: number) => void;
  cancel: () => void;
}

/** A pointer further than this from every cell is on none; it just covers a cell's corners. */
const REACH = 0.72;
/** A stroke may run this far past the board's edge. */
const OVERRUN = 1.5;
/** A pointer that moves less than this has tapped. */
const SHORTEST_STROKE = 0.3;
/** A stroke that comes this near to the centre of a dot touches it. */
const TOUCH = 0.25;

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

export function listenToKeys(root: SVGSVGElement, screen: Screen): void {
  root.addEventListener('focusin', ({ target }) => {
    const cells = screen.view?.cells ?? [];
    if (!cells.some((cell) => cell === target)) return;
    for (const cell of cells) cell.tabIndex = cell === target ? 0 : -1;
  });
  root.addEventListener('keydown', (event) => {
    const { view } = screen;
    const cell = view?.cells.findIndex((element) => element === event.target) ?? -1;
    if (!view || cell < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = cellAfterKey(view, cell, event.key);
    if (next !== undefined) view.cells[next].focus();
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) screen.tap(cell);
    event.preventDefault();
  });
}

/** The cell of a short stroke that passes through its dot and touches no other. */
function struckCell(points: Point[], from: Point, to: Point): number | undefined {
  const length = distance(from, to);
  if (length < SHORTEST_STROKE || length > 1 + 2 * TOUCH) return undefined;
  const touched = [...points.keys()].filter(
    (cell) => distanceToLine(points[cell], from, to) < TOUCH,
  );
  const isPassed = (end: Point) => distance(points[touched[0]], end) > length / 4;
  return touched.length === 1 && isPassed(from) && isPassed(to) ? touched[0] : undefined;
}

export function listenToPointer(root: SVGSVGElement, screen: Screen): void {
  let down: { cell: number; point: Point } | undefined;
  const pointOf = ({ clientX, clientY }: PointerEvent): Point =>
    new DOMPoint(clientX, clientY).matrixTransform(root.getScreenCTM()?.inverse());
  const cellAt = (point: Point, reach = REACH) => {
    const points = screen.view?.points;
    if (!points) return undefined;
    const cell = closest(points, [...points.keys()], point);
    return distance(points[cell], point) <= reach ? cell : undefined;
  };
  const letGo = () => {
    down = undefined;
    screen.view?.trail(null);
  };

  // A finger draws only from a dot that it can cross out. Anywhere else it scrolls the page.
  const holdStill = (event: TouchEvent) => {
    const onDot = event.target instanceof Element && event.target.closest('[data-state=dot]');
    if (onDot && event.touches.length === 1 && screen.canDrag()) event.preventDefault();
  };
  root.addEventListener('touchstart', holdStill, { passive: false });
  root.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const point = pointOf(event);
    const cell = cellAt(point);
    down = cell === undefined ? undefined : { cell, point };
    if (down) root.setPointerCapture(event.pointerId);
    else if (event.pointerType !== 'touch') screen.cancel();
  });
  root.addEventListener('pointermove', (event) => {
    if (!event.isPrimary || !down || !screen.canDrag()) return;
    screen.view?.trail({ from: down.cell, to: pointOf(event) });
  });
  root.addEventListener('pointerup', (event) => {
    if (!event.isPrimary || !down) return;
    const [start, point] = [down, pointOf(event)];
    letGo();
    const points = screen.canDrag() ? screen.view?.points : undefined;
    const struck = points && struckCell(points, start.point, point);
    const end = cellAt(point, points ? OVERRUN : REACH);
    if (struck !== undefined) screen.drag(struck, struck);
    else if (cellAt(point) === start.cell) screen.tap(start.cell);
    else if (end !== undefined && points) screen.drag(start.cell, end);
  });
  root.addEventListener('pointercancel', letGo);
  document.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    letGo();
    screen.cancel();
  });
}
