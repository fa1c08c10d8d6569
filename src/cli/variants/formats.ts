// How the command reads, writes and draws a variant, and `convert`.

import * as library from '../../sudoku/variants/index.js';
import type { Conflict, ParsedPuzzle, Step, Variant } from '../../sudoku/variants/index.js';
import { nameCells, type DigitCommand } from '../digits/engine.js';
import { oneIfDrawn, type PuzzleVerb, type InputReader } from '../each.js';
import { SUCCESS } from '../exit.js';
import { OUTPUT_FLAGS, type FlagSpecs } from '../flags.js';
import { readText } from '../input.js';
import { describeConflict as describeRepeat } from '../sudoku/formats.js';

export const STYLE_FLAG: FlagSpecs = {
  style: {
    value: 'f-puzzles|sudokupad|killer|code',
    help: 'the form to write; f-puzzles by default',
  },
};

export const PUZZLES: InputReader<ParsedPuzzle> = {
  flags: {},
  read: async (invocation) =>
    oneIfDrawn(library.parseEach(await readText(invocation)), invocation.flags),
};

/** A solution is written as its digits alone, since the reader has the constraints. */
export function digitsOf({ grid }: Variant): string {
  return grid.digits;
}

function describeConflict(conflict: Conflict, { grid, constraints }: Variant): string {
  if (conflict.rule !== 'constraint') return describeRepeat(conflict, grid);
  const { constraint, cells } = conflict;
  const name = `constraint ${constraint + 1} (${constraints[constraint]!.kind})`;
  return cells.length > 0 ? `${name} is broken at ${nameCells(cells)}` : `${name} is impossible`;
}

export const VARIANTS: DigitCommand<ParsedPuzzle, Variant, Step, Conflict> = {
  name: 'Sudoku variant',
  library,
  textFlags: {},
  pictureFlags: OUTPUT_FLAGS,
  presenterOf: ({ puzzle }, flags) => ({
    text: digitsOf,
    picture: (variant, options) =>
      library.toSvg(variant, { ...options, locale: flags.choice('locale') }),
    describe: (step) => library.describe(step, { locale: flags.choice('locale') }),
    describeConflict: (conflict) => describeConflict(conflict, puzzle),
  }),
};

export const convertVerb: PuzzleVerb<ParsedPuzzle> = {
  summary: 'Write each puzzle of a file as a link, a line, JSON or a picture',
  flags: { ...STYLE_FLAG, ...OUTPUT_FLAGS },
  answer: ({ puzzle }, flags) => ({
    exitCode: SUCCESS,
    json: puzzle,
    text: () => library.format(puzzle, { style: flags.choice('style') }),
    svg: (look) => library.toSvg(puzzle, look),
  }),
};
