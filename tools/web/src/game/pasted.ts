// Reduces a board as it comes from a chat, a terminal or a spreadsheet to a plain picture. Each
// step takes away one thing that it can name, and the plain picture's reader refuses what is left.
import { columnName, quoted } from './board';

const LONGEST_TEXT = 4096;
const CELL = '01oOxX×*●•○._·-';
const CELLS = new RegExp(`^[${CELL}]+$`);
const RULE = /^[-+=:|\s\u2500-\u257f]+$/;

export interface Unwrapped {
  /** Its rows are on lines. One line may also be a number, or a list of all the board's cells. */
  picture: string;
  /** The lines of text that were left out. */
  skipped: string[];
}

const wordsOf = (line: string) => line.split(/[\s|,;:]+/).filter(Boolean);
const cellsIn = (line: string) => Array.from(line).filter((symbol) => CELLS.test(symbol)).length;
const isBlank = (line: string) => line.trim() === '';

const isColumnLabels = (line: string) =>
  !isBlank(line) && wordsOf(line).every((word, i) => word.toLowerCase() === columnName(i));

/** A word of two letters or more that are not cells, which a mistyped row does not have. */
const isText = (line: string) =>
  /[^\P{L}oOxX]\p{L}*[^\P{L}oOxX]/u.test(line.replace(/\b0x[\da-f]+\b/gi, ''));

function trimmed(lines: string[], isOuter: (line: string) => boolean): string[] {
  const kept = [...lines.keys()].filter((place) => !isOuter(lines[place]));
  return lines.slice(kept.at(0) ?? lines.length, (kept.at(-1) ?? 0) + 1);
}

/** Without quotation marks, code fences and the blank lines around. */
function linesOf(text: string): string[] {
  const lines = text
    .replaceAll('\u00a0', ' ')
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^(\s*> ?)+/, ''))
    .filter((line) => !/^\s*```\w*\s*$/.test(line) || CELLS.test(line.replaceAll('`', '')));
  return trimmed(
    lines.map((line) => line.replaceAll('`', '')),
    isBlank,
  );
}

/** Without the text above and below, unless a row may be in it. */
function withoutText(lines: string[], skipped: string[]): string[] {
  const caption = lines.length === 1 && /^(.*):\s+(\S.*)$/.exec(lines[0]);
  const all = caption && isText(caption[1]) ? caption.slice(1) : lines;
  const rows = trimmed(all, (line) => isBlank(line) || isText(line));
  if (rows.length === 0) throw new Error('That text has no board in it.');
  if (rows.some(isText)) throw new Error('There is text between the rows: paste one board.');
  const widths = rows.map(cellsIn);
  for (const line of all.filter(isText)) {
    const runs = line.split(/[^\s]*[^\s01oOxX×*●•○._·|/-][^\s]*/).map(cellsIn);
    if (runs.some((count) => count > 1 && widths.includes(count)))
      throw new Error(`The line ${quoted(line.trim())} may hold a row: put it on its own line.`);
    skipped.push(line.trim());
  }
  return rows;
}

/** Rows that are parted by slashes, or by spaces as in `0111 1011 1110 1000`. */
function rowsOfOneLine(line: string): string[] {
  if (line.includes('/')) return line.split('/').map((row) => row.trim());
  const words = line.trim().split(/\s+/);
  return words.every((word) => word.length > 1 && CELLS.test(word)) ? words : [line];
}

/** Without lines of strokes. A line of dashes is a row of empty cells, unless it frames the board. */
function withoutRules(lines: string[], boardHeight: number): string[] {
  const isDashes = (line: string) => /^[-|\s]*-[-|\s]*$/.test(line);
  const hasBars = lines.some((line) => line.includes('|'));
  const isRule = (line: string) =>
    RULE.test(line) && (/[+=:\u2500-\u257f]/.test(line) || (hasBars && line.includes('--')));
  const rows = lines.filter((line) => !isRule(line));
  const others = rows.filter((line) => !isDashes(line));
  if (others.length === 0 || others.some((line) => line.includes('-'))) return rows;
  const isFramed = isDashes(rows[0]) && isDashes(rows[rows.length - 1]);
  if (isFramed && rows.length === others.length + 2 && rows.length !== boardHeight) return others;
  if (others.length === rows.length || !/[0._·○]|\|\s+\|/.test(others.join('\n'))) return rows;
  throw new Error('A line of dashes may be an empty row, or may part two boards. Draw it as dots.');
}

/** Without the letters above and the numbers at the left, and tbprobe's brackets and holes. */
function withoutLabels(lines: string[]): string[] {
  const hasLetters = isColumnLabels(lines[0]);
  const rows = hasLetters ? lines.slice(1) : lines;
  const labels = rows.map((row) => /^[\s|]*(\d+)(?=[\s|:[])[:]?/.exec(row));
  const hasNumbers = labels.every((label, row) => Number(label?.[1]) === row + 1);
  if (!hasNumbers || (!hasLetters && rows.length < 2)) return rows;
  return rows.map((row, place) => {
    const width = labels[place]?.[0].length ?? 0;
    const cells = ' '.repeat(width) + row.slice(width);
    return hasLetters ? cells.replace(/[[\]]/g, ' ').replace(/[#░]/g, '.') : cells;
  });
}

/** Without bars, commas, semicolons or tabs between the cells. An empty field is an empty cell. */
function withoutSeparators(rows: string[], boardWidth: number): string[] {
  const separator = Array.from('|,;\t').find((mark) => rows.every((row) => row.includes(mark)));
  if (!separator) return rows;
  let fields = rows.map((row) => row.split(separator));
  const hasFrame = fields.every((row) => isBlank(row[0]) && isBlank(row[row.length - 1]));
  if (separator === '|' && hasFrame && fields[0].length !== boardWidth)
    fields = fields.map((row) => row.slice(1, -1));
  if (fields.every((row) => row.length === 1)) return fields.flat();
  const crowded = fields.flat().find((field) => Array.from(field.trim()).length > 1);
  if (crowded) throw new Error(`${quoted(crowded.trim())} is not one cell.`);
  return fields.map((row) => row.map((field) => field.trim() || '.').join(''));
}

/** The size of the board on screen settles whether the outer lines of a drawing are its frame. */
export function unwrap(text: string, board = { width: 0, height: 0 }): Unwrapped {
  if (text.length > LONGEST_TEXT) throw new Error(`The text has over ${LONGEST_TEXT} bytes.`);
  const skipped: string[] = [];
  let lines = withoutText(linesOf(text), skipped);
  const isOneRow = lines.length === 1 && /^[^/]*\/\s*$/.test(lines[0]);
  if (lines.length === 1) lines = trimmed(rowsOfOneLine(lines[0]), isBlank);
  if (lines.some((line) => /\/\s*\S/.test(line)))
    throw new Error('Several lines have slashes between rows: paste one board.');
  const isDoubleSpaced = lines.length > 3 && lines.every((line, i) => isBlank(line) === i % 2 > 0);
  if (isDoubleSpaced) lines = lines.filter((line) => !isBlank(line));
  lines = withoutRules(lines, board.height);
  if (lines.length > 0) lines = withoutSeparators(withoutLabels(lines), board.width);
  if (lines.length === 0) throw new Error('That text has no board in it.');
  const isRow = lines.length === 1 && (isOneRow || /^\s*\d\s/.test(lines[0]));
  const picture = lines.join('\n') + (isRow ? '/' : '');
  return { picture: picture.includes('●') ? picture.replaceAll('○', '.') : picture, skipped };
}
