// A board on one line. Benchmark sets have other columns beside the tiles: an id, a name, the length of
// a solution. One line may not show which they are, but the first few lines together do.

import type { Block } from '../../core/text/form.js';
import { isHeading } from '../../core/text/notes.js';
import { faultAt, type Tokens } from '../../core/text/token.js';
import { checkHashes, readBoard, type BoardOptions, type SlidingForm } from './one-board.js';
import { isTopRow, mayBeBoard } from './rows.js';
import { areTiles, rowsOn } from './scan.js';
import { isFullSet, numberOf, tilesOf } from './tokens.js';

/** How many tokens of a line stand before the tiles, and after them. */
interface Margins {
  readonly before: number;
  readonly after: number;
}

const LINES_TO_SAMPLE = 16;
const MARGINS = [0, 1, 2, 3, 4];
/** Fewer tiles than this make a full set by chance. */
const FEWEST_TILES = 6;

/** The form for one text, since it keeps the margins that the first lines show. */
export function lineForm(): SlidingForm {
  let margins: Margins | undefined;
  const hasColumns = (): boolean => !!margins && margins.before + margins.after > 0;
  return {
    name: 'a line of tiles',
    styles: ['line'],
    locator: /(?:\b\d{1,4}[^\w#]{1,4}){7}\d|(?<![\w.-])(?!\d*(?<tile>\d)\d*\k<tile>)[0-8]{9}\b/,
    // Words, a date and a year are notes. Other figures in a list are more likely a cut board.
    listNote:
      /^\W*$|^(?!.*\d[\s,;]+\d{1,3}\b)(?![^,;\t]*[,;\t]"?\d).*\p{L}|\d[-./:]\d|^\W*(?:19\d|202)\d\W*$/u,
    claims(line, options) {
      const rows = rowsOn(line, options);
      if (rows.length !== 1 || !areTiles(rows)) return false;
      return hasColumns() || rows[0]!.length > 1 || mayBeBoard(line, rows[0]!);
    },
    // The lines that show the margins may have titles between them.
    continues: ({ text }) => /[\p{L}\d]/u.test(text),
    read(block, options) {
      const { skip, style, width } = options;
      const tokens = rowsOn(block.first, options)[0]!;
      if (hasColumns() && isHeading(block.first)) return [];
      if (!hasColumns() && !isCutBoard(tokens, block, options)) {
        if (!mayBeBoard(block.first, tokens) || (!style && isTopRow(block, options))) return [];
      }
      margins ??= findMargins(sampleOf(block, options), skip);
      const tiles = between(tokens, margins);
      if (!tiles) throw faultAt(tokens[0]!, 'the line ends before its tiles');
      checkHashes([block.first], [tiles], width);
      return readBoard([tiles], block, width);
    },
  };
}

/** Two numbers above a board on one line are its size, or else what is left of another board. */
function isCutBoard(tokens: Tokens, block: Block, options: BoardOptions): boolean {
  if (tokens.length !== 2) return false;
  const tiles = rowsOn(block.at(1), options).flatMap(tilesOf);
  const [width, height] = tokens.map(numberOf) as [number, number];
  const isSize = width === height || width * height === tiles.length;
  return !isSize && isFullSet(tiles);
}

function sampleOf(block: Block, options: BoardOptions): Tokens[] {
  return Array.from({ length: LINES_TO_SAMPLE }, (_, i) => rowsOn(block.at(i), options))
    .filter((rows) => areTiles(rows) && rows.flat().length > 1)
    .map((rows) => rows.flat());
}

function between(tokens: Tokens, { before, after }: Margins): Tokens | null {
  if (before + after >= tokens.length) return null;
  return tokens.slice(before, tokens.length - after);
}

/** The margins that leave a board on the most lines, and of those the narrowest. */
function findMargins(sample: readonly Tokens[], skip: number | undefined): Margins {
  const plain = { before: skip ?? 0, after: 0 };
  if (sample.length < 2) return plain;
  const leavesBoard = (tokens: Tokens, margins: Margins): boolean => {
    const kept = between(tokens, margins);
    const tiles = kept ? tilesOf(kept) : [];
    return tiles.length >= FEWEST_TILES && isFullSet(tiles);
  };
  const [best, second] = (skip === undefined ? MARGINS : [skip])
    .flatMap((before) => MARGINS.map((after) => ({ before, after })))
    .map((it) => ({ ...it, boards: sample.filter((row) => leavesBoard(row, it)).length }))
    .filter(({ boards }) => 2 * boards > sample.length)
    .sort((a, b) => b.boards - a.boards || a.before + a.after - (b.before + b.after));
  // A line that is a board as it stands shows that the others are faulty.
  const plainBoards = sample.filter((row) => leavesBoard(row, plain)).length;
  if (!best || 2 * plainBoards >= sample.length) return plain;
  if (second?.boards === best.boards && second.before + second.after === best.before + best.after) {
    const cause = `the tiles may start after ${best.before} or after ${second.before} other numbers: give the option skip`;
    throw faultAt(sample[0]![0]!, cause);
  }
  return best;
}
