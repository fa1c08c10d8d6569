// What stands on a line besides a puzzle: a comment, a web address, the brackets of an array.
// Each is replaced by spaces. Nothing that holds a puzzle is taken out, unless it starts as a comment.

import { show } from '../check.js';
import { ParseError } from '../errors.js';
import { isBlank, LONGEST_ROW, spacesFor, type Line } from './lines.js';
import { faultAt, fieldsOf } from './token.js';

/** What a spreadsheet leaves of a failed formula, or of a long run of digits. */
const DAMAGED = /#N\/A|#DIV\/0!|#NAME\?|#(?:VALUE|REF|NUM|NULL)!|\b\d[.,]\d+E\+\d\d+\b/i;
/** Group 1 starts a comment. The other choices pass over a quoted field, an address and `#12,`. */
const COMMENT = new RegExp(`(?<=[,;\\t])"[^"]*"|://|#\\d+[,;\\t]|${DAMAGED.source}|(#|//)`, 'gi');
/** A row of a table that a spreadsheet took for one field. */
const QUOTED_ROW = /^"[^",]*(?:,[^",]*){3,}"(?=[,;\t]*$)/;
const ADDRESS = /(?:https?:\/\/|www\.)[^\s"<>()[\]]+/gi;
const ARRAY_NAME = /^\s*[a-z][\w\s[\]]{0,40}[:=]\s*(?:[\w.]{1,20}\()?(?=[[({]\s*(?:[[({]|$))/i;
const ARRAY_ENDS = /^[\s[]*\[|\][\])\s,;]{0,20}$/g;
const PUZZLE_COLUMN = /^(?:puzzle|quiz|quizze|question|board|tile)s?$/i;
const HEADER = /^(?:"?[a-z][\w /]{0,40}"?[,;\t] ?){1,30}"?[a-z][\w /]{0,40}"?\s*$/i;

/** Unwraps the lines of one text in turn, since a table's header tells what its rows must hold. */
export class Unwrapper {
  readonly #puzzle: RegExp;
  #puzzleColumn = -1;

  /** Each locator finds a puzzle that is written on one line, or a good part of one, in any letter case. */
  constructor(locators: readonly RegExp[] = []) {
    this.#puzzle = new RegExp(locators.map(({ source }) => source).join('|') || '(?!)', 'i');
  }

  /** `damage` is what a spreadsheet did to the line. */
  read(line: Line): Line & { comment?: string; damage?: ParseError | undefined } {
    if (!/[#/[\]w,;\t+({]/i.test(line.text)) return line;
    const { number } = line;
    const isLong = line.text.length > LONGEST_ROW;
    const whole = isLong
      ? line.text
      : line.text
          .replace(QUOTED_ROW, (row) => row.replaceAll('"', ' '))
          .replace(ADDRESS, (address) => this.#puzzleIn(address));
    const end = this.#commentStart(whole);
    const content = { number, text: whole.slice(0, end), comment: whole.slice(end) };
    if (isLong) return content;
    content.text = content.text.replace(ARRAY_NAME, spacesFor).replace(ARRAY_ENDS, spacesFor);
    return { ...content, damage: this.#findDamage(content) };
  }

  /** An address keeps only the query value or the part of its path that is a puzzle, or else its host. */
  #puzzleIn(address: string): string {
    const puzzle = this.#puzzle;
    const decoded = unescapeAddress(address);
    if (!puzzle.test(decoded)) return address.replace(/(?<=\w)[/?#].*/, spacesFor);
    const kept = decoded.replace(/[/?&=#]|[^/?&=#]+/g, (it) =>
      puzzle.test(it) ? it : spacesFor(it),
    );
    return puzzle.test(kept) ? kept : decoded;
  }

  /** A `#` in front of the line's puzzle is part of a name, as in `Puzzle #1`. */
  #commentStart(text: string): number {
    if (!/#|\/\//.test(text)) return text.length;
    const startsAsComment = /^\s*(?:#|\/\/)/.test(text) && text.trimStart().search(DAMAGED) !== 0;
    const puzzleStart = startsAsComment ? -1 : text.search(this.#puzzle);
    if (startsAsComment || (puzzleStart < 0 && /^[\s,;]*"# /.test(text))) {
      return text.search(/[#/]/);
    }
    for (const { 1: mark, index } of text.matchAll(COMMENT)) {
      if (mark && index > puzzleStart) return index;
    }
    return text.length;
  }

  /** Finds an empty or spoilt puzzle field. Unnoticed, its line would pass for a title, or give its solution. */
  #findDamage(line: Line): ParseError | undefined {
    if (HEADER.test(line.text) && !this.#puzzle.test(line.text)) {
      const column = fieldsOf(line).findIndex(({ text }) => PUZZLE_COLUMN.test(text));
      if (column >= 0) this.#puzzleColumn = column;
    }
    if (this.#puzzleColumn >= 0 && !isBlank(line)) {
      const fields = fieldsOf(line, this.#puzzleColumn + 2);
      const field = fields[this.#puzzleColumn];
      if (fields.length > 1 && field && /^(?:n\/?a|nan|none|null)?$/i.test(field.text)) {
        return faultAt(field, "the puzzle's field is empty");
      }
    }
    return this.#puzzle.test(line.text) ? undefined : findDamagedField(line);
  }
}

/** Puts back the plain characters that an address writes as `%2B` and the like. */
export function unescapeAddress(text: string): string {
  return text.replace(/%[0-7][\da-f]/gi, decodeURIComponent);
}

export function findDamagedField({ text, number }: Line): ParseError | undefined {
  const match = DAMAGED.exec(text);
  if (!match) return undefined;
  const cause = `a spreadsheet has damaged this field: expected cells, found ${show(match[0])}`;
  return new ParseError(cause, number, match.index + 1);
}

/** For digits and tiles: a dot for `·`, `?`, `-1`, `None` and `null`, and 6 for a table's `6.0`. */
export function withPlainCells({ text, number }: Line): Line {
  if (!/[·•?]|-1|none|null|\.0/i.test(text) || text.length > LONGEST_ROW) return { text, number };
  // `-1 23` is a row of four cells, and a `?` after a word or among dots is no blank.
  const isPairs = /^\s*[\d-]{2}( [\d-]{2}){1,2}\s*$/.test(text);
  const plain = text
    .replace(/[^\s,;]+/g, (word) => (/\.|\p{Ll}{3}/u.test(word) ? word : word.replace(/\?/g, '.')))
    .replace(/[·•]/g, '.')
    .replace(/(?<![^\s,;["(])(?:-1|none|null)(?![^\s,;\]")])/gi, (blank) =>
      isPairs ? blank : '.'.padEnd(blank.length),
    )
    .replace(/(?<=(?:^|[,;\t]) *\d\d?)\.0(?= *(?:[,;\t]|$))/g, spacesFor);
  return { text: plain, number };
}
