// Pictures in characters, where columns count, and where `#` and `+---+` are no comment and no frame.

import type { Block, BlockLine } from './form.js';
import { LONGEST_ROW, type Line } from './lines.js';
import { isDate, isFigures, withoutNote } from './notes.js';

/** What a picture is drawn with. Both patterns are global. */
export interface PictureSyntax {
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
export function isPictureRow(line: Line, { strokes, letters = /^/g }: PictureSyntax): boolean {
  const rest = line.text.replace(strokes, ' ');
  const hasWord = /\p{L}{3}/u.test(rest) || /(?![SEABX])\p{Lu}\p{Ll}/u.test(line.text);
  if (line.text === '' || hasWord || isDate(line)) return false;
  const foreign = rest.replace(letters, '').replace(/\s+/g, '');
  if (foreign === '') return true;
  const isMostlyStrokes = 2 * foreign.length <= line.text.replace(/\s+/g, '').length;
  return isMostlyStrokes && rest !== line.text && !isFigures(line);
}

/**
 * Takes the rows of a picture, but no more than one past `most`, for a form whose `continues` accepts
 * every line. A line with no word that is as long as the top row is a row, whatever its signs. So is a
 * line of that many spaces between two rows: it has no wall.
 */
export function takePicture(
  block: Block,
  syntax: PictureSyntax,
  most: number,
  rowOf = pictureRowOf,
): PictureRow[] {
  const rows: PictureRow[] = [];
  const isAsLong = ({ text }: Line): boolean => text.length === rows[0]?.text.length;
  let count = 0;
  for (let i = 0; block.at(i) && rows.length <= most; i++) {
    const line = block.at(i)!;
    let row = rowOf(line);
    if (row.text === '') continue;
    if (row.text.length > (rows[0]?.text.length ?? Infinity)) {
      const rowUpTo = ({ text }: Line): PictureRow => rowOf({ ...line, text, raw: text });
      const start = withoutNote({ ...line, text: line.raw }, (it) => isAsLong(rowUpTo(it)));
      if (start.text !== line.raw) row = rowUpTo(start);
    }
    const distance = row.number - (rows.at(-1)?.number ?? 0);
    const isForeignRow = isAsLong(row) && distance === 1 && !/\p{L}{2}/u.test(row.text);
    if (!isPictureRow(row, syntax) && !isForeignRow) {
      // A number under a picture is its note, and the start of no other puzzle.
      if (isFigures(line)) count = i + 1;
      break;
    }
    const between = distance === 2 ? block.at(i - 1) : undefined;
    if (between?.raw.trim() === '' && isAsLong({ ...between, text: between.raw })) {
      rows.push({ number: between.number, text: '', length: between.raw.length });
    }
    rows.push(row);
    count = i + 1;
  }
  block.take(count);
  return rows;
}

/** Whether the block starts with no picture, but only a rule or the box around a title. */
export function isOrnament(block: Block, syntax: PictureSyntax, rowOf = pictureRowOf): boolean {
  const rows = takePicture(block, syntax, HIGHEST_BOX, rowOf);
  const [top, second, third] = rows;
  if (!top || !second) return (top?.length ?? 0) <= LONGEST_RULE;
  const isApart = second.number > top.number + 1 && (third?.number ?? 0) <= second.number + 1;
  if (isApart && second.text.length !== top.text.length) return true;
  // A box of comment signs that stands right on a puzzle of another form.
  const isBox =
    rows.length <= HIGHEST_BOX && rows.every(({ text }) => /^\s*#(?:#*|\s*#?)$/.test(text));
  return isBox && (rows.length < 3 || block.at(rows.length)?.number === rows.at(-1)!.number + 1);
}
