// The puzz.link (pzpr) address: suguru/width/height/, the borders as bits, then the clues.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Line } from '../../core/lines.js';
import { puzzleOf, type Tectonic } from '../tectonic.js';
import { findZones, tooLarge } from '../zones.js';
import { readRuns, writeRuns } from './runs.js';
import { faultIn, readSide, type Field } from './source.js';

const BITS = 5;
const BASE = 32;
const ONE_BLANK = 'g';
const ADDRESS = /\bsuguru(?:_edit|_play)?\/(?:v:[^/]*\/)?(\d+)\/(\d+)\/([^\s/,;"'<>)&#]*)/di;

/** Undefined if the line has no such address. */
export function readPuzzLink({ text, number }: Line): Tectonic | undefined {
  const match = ADDRESS.exec(text);
  if (!match) {
    const other = /\/p(?:\.html)?\?(\w+)\//.exec(text);
    if (!other) return undefined;
    const cause = `expected ?suguru/width/height/data in this address, found ${show(text.slice(other.index))}`;
    throw new ParseError(cause, number, other.index + 1);
  }
  const field = (group: number, skipped = 0): Field => ({
    text: match[group]!.slice(skipped),
    line: number,
    column: match.indices![group]![0] + skipped + 1,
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
    throw faultIn(data, `expected borders, as 0 to 9 or a to v, found ${found}`, i);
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
    (cell, size) => faultIn(data, tooLarge(width, cell, size)),
  );
  return puzzleOf(zoning, readRuns(field(3, firstClue), ONE_BLANK, width * height));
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
