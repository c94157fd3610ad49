// Draws the pieces of a game above its board.
import type { Game } from 'crossdot';

import { cellName } from '../game/board';
import { part, svg } from './dom';
import { layOut } from './geometry';

/** Pixels from dot to dot. */
const PITCH = 10;

export function showPieces(game: Game): void {
  const pictures = game.pieces.map((cells) => {
    const points = layOut({ ...game, cells });
    const width = Math.max(...points.map(({ x }) => x)) + 1;
    const height = Math.max(...points.map(({ y }) => y)) + 1;
    const frame = { viewBox: `-0.5 -0.5 ${width} ${height}`, role: 'img' };
    const size = { width: PITCH * width, height: PITCH * height };
    const dots = points.map(({ x, y }) => svg('circle', { cx: x, cy: y, r: 0.36 }));
    return svg('svg', { ...frame, ...size, 'aria-label': cells.map(cellName).join('+') }, ...dots);
  });
  part('pieces').replaceChildren(...pictures);
  part('pieces').hidden = pictures.length === 0;
}
