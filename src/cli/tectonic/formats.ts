// How the command reads, writes and draws a Tectonic, and `convert`.

import * as library from '../../tectonic/index.js';
import type { Conflict, DrawOptions, ParsedPuzzle, Step, Tectonic } from '../../tectonic/index.js';
import type { Invocation } from '../command.js';
import { nameCells, type DigitCommand } from '../digits/engine.js';
import { oneIfDrawn, type PuzzleVerb, type InputReader } from '../each.js';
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

export const PUZZLES: InputReader<ParsedPuzzle> = {
  flags: {
    width: { value: 'N', help: "the columns of Krazydad's clues;zones" },
    height: { value: 'N', help: 'or its rows' },
  },
  read: async (invocation) => {
    const { flags } = invocation;
    const size = { width: flags.number('width'), height: flags.number('height') };
    return oneIfDrawn(library.parseEach(await readTectonicText(invocation), size), flags);
  },
};

export function textOf(grid: Tectonic, flags: Flags): string {
  return library.format(grid, { style: flags.choice('style') });
}

export function pictureOf(grid: Tectonic, flags: Flags, options: DrawOptions): string {
  return library.toSvg(grid, { ...options, tintZones: flags.has('tint-zones') });
}

function describeConflict({ rule, digit, cells }: Conflict): string {
  const fault = {
    repeated: 'is repeated in a zone',
    'too-large': 'is too large for its zone',
    touching: `touches another ${digit}`,
  };
  return `${digit} ${fault[rule]} at ${nameCells(cells)}`;
}

export const TECTONIC: DigitCommand<ParsedPuzzle, Tectonic, Step, Conflict> = {
  name: 'Tectonic',
  library,
  textFlags: STYLE_FLAG,
  pictureFlags: { ...OUTPUT_FLAGS, ...TINT_FLAG },
  presenterOf: (_, flags) => ({
    text: (grid) => textOf(grid, flags),
    picture: (grid, options) => pictureOf(grid, flags, options),
    describe: (step) => library.describe(step, { locale: flags.choice('locale') }),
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
