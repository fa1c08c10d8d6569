// The rows of tiles on one line, without the label, the name or the note that may stand beside them.

import type { BlockLine } from '../../core/text/form.js';
import type { Line } from '../../core/text/lines.js';
import { isDate, withoutNote } from '../../core/text/notes.js';
import { chunksOf, type Token, type Tokens } from '../../core/text/token.js';
import { withPlainCells } from '../../core/text/unwrap.js';
import type { BoardOptions } from './one-board.js';
import { isFullSet, isReadable, isTile, tilesOf, tokenize } from './tokens.js';

/** No title has this many numbers, so a line that has is a board, perhaps with a name or a fault. */
const MANY_TILES = 8;

/** Both forms look at each line. */
const scans = new WeakMap<BlockLine, Tokens[]>();

/** With the option `skip`, a name stays, to be counted among the columns that are skipped. */
export function rowsOn(whole: BlockLine | undefined, { skip }: BoardOptions): Tokens[] {
  if (!whole) return [];
  let rows = scans.get(whole);
  if (!rows) {
    const line = withPlainCells(whole);
    const isTitle = isDate(line) && /\d{4}[-./]|[-./]\d{4}/.test(line.text);
    rows = isTitle ? [] : splitAtMarks(tokenize(line), line.text);
    if (!rows.every(isReadable)) rows = withoutName(line, skip !== undefined) ?? rows;
    scans.set(whole, rows);
  }
  return rows;
}

/** Whether a line's rows are tiles, or so many tiles that the rest is a fault or another column. */
export function areTiles(rows: readonly Tokens[]): boolean {
  const tokens = rows.flat();
  if (rows.every(isReadable)) return tokens.some(({ text }) => /\d/.test(text));
  const isRunTogether = (token: Token): boolean =>
    token.text.length > MANY_TILES && isFullSet(tilesOf([token]));
  const tiles = tokens.filter(isTile).length;
  return (tiles >= MANY_TILES && 2 * tiles > tokens.length) || tokens.some(isRunTogether);
}

/** A whole board after a label such as `Start:`, after a name, or before a note. */
function withoutName(line: Line, keepsNames: boolean): Tokens[] | undefined {
  const afterLabel = /^.*[:=]/.exec(line.text)?.[0].length ?? 0;
  const afterName = /^"[^"]*"|^[^,;\t]*[,;\t]|^\D*\s/.exec(line.text)?.[0].length ?? 0;
  for (const start of keepsNames ? [afterLabel] : [afterLabel, afterName]) {
    const rowsIn = (part: Line): Tokens[] => splitAtMarks(tokenize(part, start), part.text);
    const isBoard = (part: Line): boolean => {
      const rows = rowsIn(part);
      const tiles = rows.flatMap(tilesOf);
      const hasShape = rows.length > 1 || (tiles.length > 4 && Math.sqrt(tiles.length) % 1 === 0);
      return isFullSet(tiles) && (hasShape || (start > 0 && start === afterLabel));
    };
    const part = isBoard(line) ? line : withoutNote(line, isBoard);
    if (isBoard(part)) return rowsIn(part);
  }
  return undefined;
}

/** In `1 2 3; 4 5 0`, the mark that stands only at even intervals ends the rows. */
function splitAtMarks(rows: Tokens[], text: string): Tokens[] {
  const [tokens] = rows;
  if (!tokens || rows.length > 1) return rows;
  const gapBefore = (i: number): string => text.slice(tokens[i - 1]!.column, tokens[i]!.column - 1);
  for (const mark of ';|,') {
    if (!text.includes(mark)) continue;
    const startsRow = (_: Token, i: number): boolean => i > 0 && gapBefore(i).includes(mark);
    const width = tokens.findIndex(startsRow);
    if (width < 2 || tokens.length % width !== 0 || !isFullSet(tokens)) continue;
    if (tokens.some((it, i) => i > 0 && startsRow(it, i) !== (i % width === 0))) continue;
    return chunksOf(tokens, width);
  }
  return rows;
}
