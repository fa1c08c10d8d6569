// A link to f-puzzles or to SudokuPad, which carries the puzzle as packed JSON.

import lzString from 'lz-string';
import { unescapeAddress } from '../../../../core/text/unwrap.js';
import { gridOf } from '../../../sudoku.js';
import { solve } from '../../solving/solve.js';
import type { Variant } from '../../variant.js';
import { CutShort, type InlineForm } from '../inline-form.js';
import { readFPuzzle } from './read.js';
import { writeFPuzzle } from './write.js';

/** Unpacking can grow as the square of the length. Real payloads have a few thousand characters. */
const LONGEST_PAYLOAD = 20_000;
const LONGEST_JSON = 1_000_000;

export const LINK: InlineForm = {
  name: 'an f-puzzles or SudokuPad link',
  styles: ['f-puzzles', 'sudokupad'],
  // Some programs turn the plus signs of an address into spaces. Words after the payload do no harm,
  // since it marks its own end, but the next puzzle is left alone.
  pattern:
    /(?:(?<=load=|\/fpuzzles)|(?<=fpuz|fpuzzles)(?=N4I)|(?<![\w+/])(?=N4I\S{20}))[\w+/%]*(?: (?!N4Ig|\S*[<^:-])[\w+/%]*)*/,
  read: (text) => readFPuzzle(unpack(text)),
};

export function writeLink(variant: Variant, style: 'f-puzzles' | 'sudokupad'): string {
  const puzzle = writeFPuzzle(variant);
  if (style === 'f-puzzles') return `https://f-puzzles.com/?load=${pack(puzzle)}`;
  const result = solve(variant.withGrid(gridOf(variant.grid.shape, variant.grid.clues)));
  const solution = result.status === 'solved' ? result.solution.grid.toRows().flat() : undefined;
  return `https://sudokupad.app/fpuzzles${encodeURIComponent(pack({ ...puzzle, solution }))}`;
}

function checkLength(payload: string): string {
  if (payload.length <= LONGEST_PAYLOAD) return payload;
  throw new RangeError(`a link holds ${LONGEST_PAYLOAD} characters at most, not ${payload.length}`);
}

function pack(json: unknown): string {
  return checkLength(lzString.compressToBase64(JSON.stringify(json)));
}

function unpack(text: string): unknown {
  // An escape that a line break cut in two is whole only now.
  const payload = checkLength(unescapeAddress(text).replaceAll(' ', '+'));
  try {
    const json = lzString.decompressFromBase64(payload);
    if (json.length <= LONGEST_JSON) return JSON.parse(json);
  } catch {
    // Both the unpacking and the JSON fail on damage, for which one message will do.
  }
  throw new CutShort("this link is cut short or damaged, so it can't be unpacked");
}
