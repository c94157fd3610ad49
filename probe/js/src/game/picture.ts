// The plain picture of the C library, such as 0111/1011/1110/1000 or X.O/.X./...
import { quoted } from './arguments.js';
import { cellName } from './cell_names.js';
import type { Rules } from './game.js';
import { type Cell, MOST_CELLS, namedShape, type Shape } from './shape.js';

/** The C library's limit, which it counts in bytes. */
export const LONGEST_TEXT = 4096;
const CROSSES = 'Xx×';
const SYMBOLS = {
  dots: {
    filled: '1oO*●•',
    empty: '0.-_·',
    advice: '1 or o for a dot, and 0 or . for none',
  },
  mnk: { filled: 'Oo○', empty: '.-_·', advice: 'X, O, and . for an empty cell' },
};

/** Its cells are all that are drawn, whatever is on them. */
export interface Picture extends Shape {
  width: number;
  height: number;
  /** The cells with a dot, or with a mark of either player. */
  filled: Cell[];
  xs: Cell[];
}

interface Row {
  symbols: string[];
  /** Where each symbol stands in its line. */
  places: number[];
}

export const isPicture = (text: string): boolean => /[/\n]/.test(text);

function rowsOf(text: string, family: Rules['family']): Row[] {
  const { filled, empty, advice } = SYMBOLS[family];
  const rows: Row[] = [];
  let isAfterGap = false;
  // A slash at the end of a line ends its row once.
  for (const line of text.split(/\/[ \t\r]*\n|[/\n]/)) {
    const characters = Array.from(line);
    const places = [...characters.keys()].filter((place) => !' \t\r'.includes(characters[place]));
    const symbols = places.map((place) => characters[place]);
    const odd = symbols.find((symbol) => !(filled + empty + CROSSES).includes(symbol));
    if (odd) throw new Error(`${quoted(odd)} is not a symbol of a picture: draw ${advice}.`);
    if (symbols.length === 0) isAfterGap = rows.length > 0;
    else if (!isAfterGap) rows.push({ symbols, places });
    else {
      const cure = 'give one picture, and draw an empty cell as a full stop';
      throw new Error(`Row ${rows.length + 1} is blank: ${cure}.`);
    }
  }
  if (rows.length === 0) throw new Error('The picture has no cell.');
  return rows;
}

/** Blanks are skipped, so those that stand for empty cells would move the dots. */
function refuseBlankCells(rows: Row[], sameIndent: boolean): void {
  const [first, second] = rows[rows.length - 1].places;
  const uneven = rows.findIndex(
    ({ places }) =>
      (sameIndent && places[0] !== rows[0].places[0]) ||
      places.some((place, i) => i > 0 && place - places[i - 1] !== second - first),
  );
  if (uneven < 0) return;
  const cure = 'draw an empty cell as a full stop';
  throw new Error(`Row ${uneven + 1} is spaced unlike the others: ${cure}.`);
}

export function checkLength(text: string): void {
  if (text.length > LONGEST_TEXT || new TextEncoder().encode(text).length > LONGEST_TEXT)
    throw new Error(`The text has over ${LONGEST_TEXT} bytes.`);
}

/** Rows end at a slash or a line break. Rows of 1, 2, 3, … cells are a triangle. */
export function readPicture(text: string, family: Rules['family'] = 'dots'): Picture {
  checkLength(text);
  const rows = rowsOf(text, family);
  const lengths = rows.map(({ symbols }) => symbols.length);
  const triangular = family === 'dots' && lengths[0] === 1 && lengths[1] === 2;
  const cells = rows.flatMap(({ symbols }, row) => {
    const wanted = triangular ? row + 1 : lengths[0];
    if (symbols.length !== wanted)
      throw new Error(`The length of row ${row + 1} is ${symbols.length}, not ${wanted}.`);
    return symbols.map((_, column) => ({ column, row }));
  });
  const among = (symbols: string) =>
    cells.filter(({ column, row }) => symbols.includes(rows[row].symbols[column]));
  const { filled, empty } = SYMBOLS[family];
  const crosses = among(CROSSES);
  if (family === 'dots' && crosses.length > 0 && among(empty).length > 0) {
    throw new Error(
      `Beside empty cells, the cross on ${cellName(crosses[0])} could be a dot or crossed out: ` +
        'draw dots as o and all else as a full stop.',
    );
  }
  refuseBlankCells(rows, !triangular && !text.includes('/'));
  const [width, height] = [lengths[rows.length - 1], rows.length];
  const board = triangular ? `tri${height}` : `${width}x${height}`;
  const marks =
    family === 'dots'
      ? { filled: among(filled), xs: [] }
      : { filled: among(filled + CROSSES), xs: crosses };
  return { board, triangular, cells, width, height, ...marks };
}

/** A name, or a picture whose dots are the cells. A picture of one cell is on the given lattice. */
export function readBoard(text: string, triangular = false): Shape {
  const named = namedShape(text);
  if (named) return named;
  if (!isPicture(text)) {
    throw new Error(
      `${quoted(text)} is not a board: give 5x4, tri5, nimbi, or a picture with its rows on ` +
        'lines or between slashes.',
    );
  }
  const picture = readPicture(text);
  const { board, cells, filled } = picture;
  if (filled.length === 0 || filled.length > MOST_CELLS) {
    const count = `the picture has ${filled.length} dots`;
    throw new Error(`A board has 1 to ${MOST_CELLS} cells, and ${count}.`);
  }
  return { board, triangular: cells.length > 1 ? picture.triangular : triangular, cells: filled };
}
