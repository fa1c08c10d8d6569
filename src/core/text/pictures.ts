// Pictures in characters, where columns count, and where `#` and `+---+` are no comment and no frame.

import type { Block, BlockLine } from './form.js';
import { LONGEST_ROW, type Line } from './lines.js';
import { isDate, isFigures, withoutNote } from './notes.js';

/** What a picture is drawn with. Both patterns are global. */
export interface Ink {
  /** Matches its walls and its floors. */
  readonly strokes: RegExp;
  /** Matches the letters that may stand in it. */
  readonly letters?: RegExp;
}

export interface PictureRow extends Line {
  /** Its length with the spaces that end it, which editors trim. */
  readonly length: number;
}

const LONGEST_RULE = 1000;
const HIGHEST_BOX = 9;

/** The line as it is drawn. A spreadsheet's fields are run together, with a space for an empty one. */
export function pictureRowOf(line: BlockLine): PictureRow {
  // What is left of a longer line is still past every limit.
  const raw = line.raw.slice(0, LONGEST_ROW);
  const fields = /[,;"]/.test(raw) ? raw.replaceAll('"', '').split(/[,;]/) : [raw];
  const text = fields.map((field) => field || ' ').join('');
  return { number: line.number, text: text.trimEnd(), length: text.length };
}

/** Whether a line is mostly strokes and has no word. It may have a typing error. */
export function isPictureRow(line: Line, { strokes, letters = /^/g }: Ink): boolean {
  const rest = line.text.replace(strokes, ' ');
  const hasWord = /\p{L}{3}/u.test(rest) || /(?![SEABX])\p{Lu}\p{Ll}/u.test(line.text);
  if (line.text === '' || hasWord || isDate(line)) return false;
  const foreign = rest.replace(letters, '').replace(/\s+/g, '');
  if (foreign === '') return true;
  const isMostlyInk = 2 * foreign.length <= line.text.replace(/\s+/g, '').length;
  return isMostlyInk && rest !== line.text && !isFigures(line);
}

/**
 * Takes the rows of a picture, but no more than one past `most`, for a form whose `continues` accepts
 * every line. One as long as the top row and with no word is a row in the signs of another program.
 * As many spaces between two rows are a row with no wall.
 */
export function takePicture(
  block: Block,
  ink: Ink,
  most: number,
  rowOf = pictureRowOf,
): PictureRow[] {
  const rows: PictureRow[] = [];
  let count = 0;
  for (let i = 0, line = block.at(0); line && rows.length <= most; line = block.at(++i)) {
    if (rowOf(line).text === '') continue;
    const above = rows.at(-1);
    const isAsLong = ({ text }: Line): boolean => text.length === rows[0]?.text.length;
    const row = withoutNote(rowOf(line), (start) => isAsLong(start) && isPictureRow(start, ink));
    const isForeignRow =
      isAsLong(row) && row.number === above!.number + 1 && !/\p{L}{2}/u.test(row.text);
    if (!isPictureRow(row, ink) && !isForeignRow) {
      // A number under a picture is its note, and the start of no other puzzle.
      if (rows.length > 1 && isFigures(line)) count = i + 1;
      break;
    }
    const between = above?.number === row.number - 2 ? block.at(i - 1)!.raw : '';
    if (/^ +$/.test(between) && isAsLong({ ...row, text: between })) {
      rows.push({ number: row.number - 1, text: '', length: between.length });
    }
    rows.push(row);
    count = i + 1;
  }
  block.take(count);
  return rows;
}

/** Whether a picture's first rows are only a rule or a box: around a title, or apart from what follows. */
export function isOrnament(block: Block, ink: Ink, rowOf = pictureRowOf): boolean {
  const rows = takePicture(block, ink, HIGHEST_BOX, rowOf);
  const [top, second, third] = rows;
  if (!top || !second) return (top?.length ?? 0) <= LONGEST_RULE;
  const isApart = second.number > top.number + 1 && (third?.number ?? 0) <= second.number + 1;
  if (isApart && second.text.length !== top.text.length) return true;
  // A box of comment signs that stands right on a puzzle of another form.
  const isBox =
    rows.length <= HIGHEST_BOX && rows.every(({ text }) => /^\s*#(?:#*|\s*#?)$/.test(text));
  return isBox && (rows.length < 3 || block.at(rows.length)?.number === rows.at(-1)!.number + 1);
}
