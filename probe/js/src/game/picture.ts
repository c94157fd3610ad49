// The library's plain picture, such as 0111/1011/1110/1000 or X.O/.X./..., with no game.
import { sharedLibrary } from '../library/library.js';
import { NUMBER } from '../library/structs.js';
import { cellsIn, FAMILIES, type Game } from './game.js';

export function drawingIn(text: string, family: Game['family']) {
  const library = sharedLibrary();
  const lattice = library.get('js_read_picture', [text, FAMILIES.indexOf(family)], NUMBER).number;
  const [[{ column: width, row: height }], dots, xs, os] = library.lists.map(cellsIn);
  return { width, height, triangular: lattice === 1, filled: [...dots, ...xs, ...os], xs };
}
