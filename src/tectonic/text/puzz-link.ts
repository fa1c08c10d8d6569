// The puzz.link (pzpr) address: suguru/width/height/, the borders as bits, then the clues.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { faultAt, secondPuzzle, type Token } from '../../core/text/token.js';
import { puzzleOf, type Tectonic } from '../tectonic.js';
import { findZones, tooLarge } from '../zones.js';
import { readSide, TITLE, type TectonicForm } from './fields.js';
import { countCells, readRuns, writeRuns } from './runs.js';

const BITS = 5;
const BASE = 32;
const ONE_BLANK = 'g';
const ADDRESS = /\bsuguru(?:_edit|_play)?\/(?:v:[^/]*\/)?(\d+)\/(\d+)\/([^\s"'<>()[\]&#*,;]*)/gi;
const ANY_GENRE = /\/p(?:\.html)?\?\w+\/|(?:puzz\.link|pzv\.jp)\/p\b/i;

export const PUZZ_LINK: TectonicForm = {
  name: 'a puzz.link address',
  styles: ['puzzlink'],
  locator: /\/p(?:\.html)?\?|suguru\w*\/(?:v:|\d+\/\d)/,
  listNote: TITLE,
  claims: ({ text }) => text.search(ADDRESS) >= 0 || ANY_GENRE.test(text),
  read(block) {
    const { text, number } = block.first;
    const [match, ...others] = text.matchAll(ADDRESS);
    if (!match) {
      const start = text.search(ANY_GENRE);
      const cause = `expected ?suguru/width/height/data in this address, found ${show(text.slice(start))}`;
      throw new ParseError(cause, number, start + 1);
    }
    // A link may show its own address.
    const second = others.find((other) => !match[0].startsWith(other[0].replace(/\W+$/, '')));
    if (second) throw secondPuzzle('puzzle', number, second.index + 1);
    const grid = readAddress(match, number);
    // Clues may stop early, so an address that was broken over two lines reads well without its end.
    const rest = grid.clues.endsWith('.') ? (block.at(1) ?? block.below) : undefined;
    if (rest?.number !== number + 1 || !/^(?=.*[g-z])[1-9g-z]+$/.test(rest.text)) return grid;
    throw new ParseError('this may be the end of the address above: join the lines', rest.number);
  },
};

function readAddress(match: RegExpExecArray, number: number): Tectonic {
  // The groups end the match, with slashes between them. Some versions of Hermes refuse the flag `d`.
  const end = match.index + match[0].length;
  const field = (group: number, skipped = 0): Token => ({
    text: match[group]!.slice(skipped),
    line: number,
    column: end - match.slice(group).join('/').length + skipped + 1,
  });
  const width = readSide('the width', field(1));
  const height = readSide('the height', field(2));
  const data = field(3);
  const firstLevel = Math.ceil(((width - 1) * height) / BITS);
  const firstClue = firstLevel + Math.ceil((width * (height - 1)) / BITS);
  const groups = Array.from({ length: firstClue }, (_, i) => {
    const bits = parseInt(data.text.charAt(i), BASE);
    if (!Number.isNaN(bits)) return bits;
    const found = i < data.text.length ? show(data.text[i]) : 'the end of the address';
    throw faultAt(data, `expected borders, as 0 to 9 or a to v, found ${found}`, i);
  });
  const isOpen = (firstGroup: number, i: number): boolean =>
    ((groups[firstGroup + Math.floor(i / BITS)]! >> (BITS - 1 - (i % BITS))) & 1) === 0;
  const zoning = findZones(
    width,
    height,
    (cell, later) =>
      later === cell + width
        ? isOpen(firstLevel, cell)
        : isOpen(0, cell - Math.floor(cell / width)),
    (cell, size) => faultAt(data, tooLarge(width, cell, size)),
  );
  return puzzleOf(zoning, readClues(field(3, firstClue), width * height));
}

/** Clues that stop early leave the rest blank. After the last cell, a dot only ends a sentence. */
function readClues(field: Token, cellCount: number): string {
  const [clues] = /^[1-9g-z]*/i.exec(field.text)!;
  const count = countCells(clues, ONE_BLANK);
  const rest = field.text.slice(clues.length);
  if (count < cellCount && rest.startsWith('.')) {
    throw faultAt(field, 'a . is a clue of unknown value, which a grid cannot hold', clues.length);
  }
  if (count > cellCount || (count === cellCount && /[a-z\d]/i.test(rest))) {
    const found = Math.max(count, countCells(field.text, ONE_BLANK));
    const cause = `the clues are for ${found} cells, but the grid has ${cellCount}: data after the last clue marks blocked cells, which a grid cannot hold`;
    throw faultAt(field, cause);
  }
  const padded = clues + rest.replace(/^[\W_]+$/, '') + ONE_BLANK.repeat(cellCount - count);
  return readRuns({ ...field, text: padded }, ONE_BLANK, cellCount);
}

export function writePuzzLink({ width, height, zones, clues }: Tectonic): string {
  let upright = '';
  let level = '';
  zones.forEach((zone, cell) => {
    if (cell % width < width - 1) upright += zone === zones[cell + 1] ? '0' : '1';
    if (cell + width < zones.length) level += zone === zones[cell + width] ? '0' : '1';
  });
  const pack = (bits: string): string =>
    bits.replace(/.{1,5}/g, (group) => parseInt(group.padEnd(BITS, '0'), 2).toString(BASE));
  const data = pack(upright) + pack(level) + writeRuns(clues, ONE_BLANK);
  return `https://puzz.link/p?suguru/${width}/${height}/${data}`;
}
