// Where cells lie in the drawing, and the paths drawn over them. Neighbours are 1 apart.
import type { Game } from 'crossdot';

export interface Point {
  x: number;
  y: number;
}

export function layOut({ cells, triangular }: Game): Point[] {
  const points = cells.map(({ column, row }) =>
    triangular ? { x: column - row / 2, y: (row * Math.sqrt(3)) / 2 } : { x: column, y: row },
  );
  const left = Math.min(...points.map(({ x }) => x));
  return points.map(({ x, y }) => ({ x: x - left, y: y - points[0].y }));
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** From a point to the nearest point of the line between two others, which differ. */
export function distanceToLine(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy);
  const share = Math.min(Math.max(along, 0), 1);
  return distance(point, { x: from.x + share * dx, y: from.y + share * dy });
}

/** The cell, among the candidates, that lies closest to a point. */
export function closest(points: Point[], candidates: number[], to: Point): number {
  return candidates.reduce((a, b) => (distance(points[b], to) < distance(points[a], to) ? b : a));
}

/** Coordinates along and across the line between two points; a lone point gets a slant. */
function axes(from: Point, to: Point): (along: number, across: number) => Point {
  const length = distance(from, to);
  const [dx, dy] = length ? [(to.x - from.x) / length, (to.y - from.y) / length] : [0.8, -0.6];
  return (along, across) => ({
    x: from.x + dx * along - dy * across,
    y: from.y + dy * along + dx * across,
  });
}

const text = ({ x, y }: Point) => `${x.toFixed(3)} ${y.toFixed(3)}`;

/** How far a stroke runs past the centre of its end dots. */
const OVERSHOOT = 0.3;

/** A stroke as a hand would draw it: slightly bowed, or a wave. */
export function penPath(from: Point, to: Point, wavy: boolean): string {
  const at = axes(from, to);
  const length = distance(from, to) + 2 * OVERSHOOT;
  const bends = wavy ? Math.min(Math.round(length / 0.17), 400) : 1;
  const curves = Array.from({ length: bends }, (_, bend) => {
    const along = (share: number) => ((bend + share) * length) / bends - OVERSHOOT;
    const swing = wavy ? 0.1 : 0.04 + 0.015 * Math.min(length, 5);
    return `Q${text(at(along(0.5), bend % 2 ? swing : -swing))} ${text(at(along(1), 0))}`;
  });
  return `M${text(at(-OVERSHOOT, 0))}${curves.join('')}`;
}

/** The place for a stroke's number: beside its first dot. */
export const besideStart = (from: Point, to: Point): Point => axes(from, to)(-0.16, -0.27);

/** A rounded outline around the dots from one point to another. */
export function loopPath(from: Point, to: Point, radius: number): string {
  const at = axes(from, to);
  const length = distance(from, to);
  const arc = `A${radius} ${radius} 0 0 1`;
  return (
    `M${text(at(0, -radius))}L${text(at(length, -radius))}${arc} ${text(at(length, radius))}` +
    `L${text(at(0, radius))}${arc} ${text(at(0, -radius))}Z`
  );
}

export const linePath = (from: Point, to: Point): string => `M${text(from)}L${text(to)}`;
