// How the command reads, writes and draws a Tectonic, and `convert`.

import {
  apply,
  conflicts,
  countSolutions,
  describe,
  explain,
  format,
  grade,
  hint,
  isSolved,
  parseEach,
  solve,
  Tectonic,
  toSvg,
  type Conflict,
  type DrawOptions,
  type ParsedPuzzle,
  type Step,
} from '../../tectonic/index.js';
import type { Invocation } from '../command.js';
import { nameCells, type DigitEngine } from '../digits/engine.js';
import { oneIfDrawn, type PuzzleVerb, type Reader } from '../each.js';
import { SUCCESS } from '../exit.js';
import { OUTPUT_FLAGS, type Flags, type FlagSpecs } from '../flags.js';
import { readText } from '../input.js';

export const STYLE_FLAG: FlagSpecs = {
  style: { value: 'txt|krazydad|puzzlink|code', help: 'the form to write; txt by default' },
};

export const TINT_FLAG: FlagSpecs = { 'tint-zones': { help: 'colour the zones of a picture' } };

/** The comments of a TXT file are French, and are often saved as Windows-1252. */
export function readTectonicText(invocation: Invocation): Promise<string> {
  return readText(invocation, { allowsStrayBytes: true });
}

export const PUZZLES: Reader<ParsedPuzzle> = {
  flags: {
    width: { value: 'N', help: "the columns of Krazydad's clues;zones" },
    height: { value: 'N', help: 'or its rows' },
  },
  read: async (invocation) => {
    const { flags } = invocation;
    const size = { width: flags.number('width'), height: flags.number('height') };
    return oneIfDrawn(parseEach(await readTectonicText(invocation), size), flags);
  },
};

export function textOf(grid: Tectonic, flags: Flags): string {
  return format(grid, { style: flags.choice('style') });
}

export function pictureOf(grid: Tectonic, flags: Flags, options: DrawOptions): string {
  return toSvg(grid, { ...options, tintZones: flags.has('tint-zones') });
}

/** The solution as a player's blue digits, so that a picture still shows the clues. */
function filledIn(puzzle: Tectonic, { digits }: Tectonic): Tectonic {
  const colors = puzzle.clues.replace(/./g, (clue) => (clue === '.' ? 'B' : 'N'));
  return Tectonic.fromJSON({ ...puzzle.toJSON(), digits, colors });
}

function describeConflict({ rule, digit, cells }: Conflict): string {
  const fault = {
    repeated: 'is repeated in a zone',
    'too-large': 'is too large for its zone',
    touching: `touches another ${digit}`,
  };
  return `${digit} ${fault[rule]} at ${nameCells(cells)}`;
}

export const TECTONIC: DigitEngine<ParsedPuzzle, Tectonic, Step, Conflict> = {
  name: 'Tectonic',
  library: { solve, countSolutions, conflicts, isSolved, hint, explain, apply, grade },
  textFlags: STYLE_FLAG,
  pictureFlags: { ...OUTPUT_FLAGS, ...TINT_FLAG },
  presenterOf: ({ puzzle }, flags) => ({
    text: (grid) => textOf(grid, flags),
    picture: (grid, options) => pictureOf(grid, flags, options),
    solvedPicture: (solution, look) => pictureOf(filledIn(puzzle, solution), flags, look),
    describe: (step) => describe(step, { locale: flags.choice('locale') }),
    describeConflict,
    unsolvable: 'unsolvable: the grid has no solution as it stands',
  }),
};

export const convertVerb: PuzzleVerb<ParsedPuzzle> = {
  summary: 'Write each puzzle or saved game of a file in another form',
  flags: { ...STYLE_FLAG, ...TECTONIC.pictureFlags },
  answer: ({ puzzle }, flags) => ({
    exitCode: SUCCESS,
    json: puzzle,
    text: () => textOf(puzzle, flags),
    svg: (look) => pictureOf(puzzle, flags, look),
  }),
};
