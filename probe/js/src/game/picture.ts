// A board of dots as a plain picture, such as 0111/1011/1110/1000.
import type { Cell, Shape } from './shape.js';

const DOTS = '1oOxX*●•';
const BLANKS = '0.-_·';
/** Far more than a board has, but few enough to read at once. */
const LONGEST = 10_000;

/** Its cells are all that are drawn, with or without a dot. */
export interface Picture extends Shape {
  dots: Cell[];
}

export const isPicture = (text: string): boolean => /[/\n]/.test(text);

/** Rows end at a slash or a line break. Rows of 1, 2, 3, … cells are a triangle. */
export function readPicture(text: string): Picture {
  if (text.length > LONGEST) throw new Error(`The picture has over ${LONGEST} characters.`);
  const rows = text
    .split(/[/\n]/)
    .map((row) => Array.from(row.replace(/\s/g, '')))
    .filter((row) => row.length > 0);
  if (rows.length === 0) throw new Error('The picture is empty.');
  const triangular = rows.length > 1 && rows.every((symbols, row) => symbols.length === row + 1);
  const cells = rows.flatMap((symbols, row) => {
    const odd = symbols.find((symbol) => !(DOTS + BLANKS).includes(symbol));
    if (odd) {
      throw new Error(
        `Row ${row + 1} has “${odd}”. Draw a dot as 1 or o, and none as 0 or a point.`,
      );
    }
    if (!triangular && symbols.length !== rows[0].length) {
      throw new Error(`Row ${row + 1} is ${symbols.length} long, and row 1 is ${rows[0].length}.`);
    }
    return symbols.map((_, column) => ({ column, row }));
  });
  const board = triangular ? `tri${rows.length}` : `${rows[0].length}x${rows.length}`;
  const dots = cells.filter(({ column, row }) => DOTS.includes(rows[row][column]));
  return { board, triangular, cells, dots };
}
