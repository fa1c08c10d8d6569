// How the command reads, writes and draws a Sudoku, and `convert`.

import { ParseError } from '../../index.js';
import * as library from '../../sudoku/index.js';
import type {
  Conflict,
  ParsedPuzzle,
  ParseOptions,
  Step,
  Style,
  Sudoku,
  Symbols,
} from '../../sudoku/index.js';
import type { Invocation } from '../command.js';
import { nameCells, type DigitCommand } from '../digits/engine.js';
import type { PuzzleVerb, InputReader } from '../each.js';
import { SUCCESS, UsageError } from '../exit.js';
import { OUTPUT_FLAGS, type Flags, type FlagSpecs } from '../flags.js';
import { streamText } from '../input.js';

const ALPHABETS = '1-G|0-F|A-P|numbers';

/** The flags that say what kind of grid is read or made. */
export const GRID_FLAGS: FlagSpecs = {
  size: { value: 'N', help: 'the number of rows, from 4 to 25' },
  'box-width': { value: 'N', help: 'the columns of a box' },
  regions: { value: 'TEXT', help: 'irregular regions: a character for each cell' },
  diagonals: { help: 'the two long diagonals hold each digit once too' },
  symbols: { value: ALPHABETS, help: 'how digits are written' },
};

export const STYLE_FLAG: FlagSpecs = {
  style: {
    value: 'NAME',
    help: 'line (the default), sdm, sdk, euler, ss, boxed, csv, sdx, pencilmarks, sukaku or code',
  },
};

export function gridOptions(flags: Flags): ParseOptions {
  return {
    size: flags.number('size'),
    boxWidth: flags.number('box-width'),
    regions: flags.text('regions'),
    diagonals: flags.has('diagonals') || undefined,
    symbols: symbolsOf(flags, 'symbols'),
  };
}

function symbolsOf(flags: Flags, name: string): Symbols | undefined {
  const word = flags.choice(name);
  return (word?.includes('-') ? word.toUpperCase() : word) as Symbols | undefined;
}

/** Yields what each piece of the input completes, so that a long file is never held whole. */
export async function* readPieces(
  invocation: Invocation,
): AsyncGenerator<(ParsedPuzzle | ParseError)[], void> {
  const reader = new library.PuzzleReader(gridOptions(invocation.flags));
  let count = 0;
  for await (const text of streamText(invocation)) {
    const items = reader.read(text);
    count += items.length;
    yield items;
  }
  const last = reader.end();
  if (count + last.length === 0) throw new UsageError('the input holds no puzzle');
  yield last;
}

/** The only puzzle of the input, which may be given twice. `reason` says why there must be one. */
export async function readOne(invocation: Invocation, reason: string): Promise<ParsedPuzzle> {
  let first: ParsedPuzzle | undefined;
  for await (const items of readPieces(invocation)) {
    for (const item of items) {
      if (item instanceof ParseError) throw item;
      first ??= item;
      if (first.puzzle.equals(item.puzzle)) continue;
      throw new ParseError(`a second puzzle starts here, but ${reason}`, item.line);
    }
  }
  return first!;
}

export const ONE_PUZZLE: InputReader<ParsedPuzzle> = {
  flags: GRID_FLAGS,
  read: async (invocation) => [await readOne(invocation, 'only one is expected')],
};

/** A grid of several lines has an empty one after it, to part it from the next. */
function textOf(grid: Sudoku, style: Style | undefined, symbols: Symbols): string {
  const text = library.format(grid, { style, symbols });
  return style !== undefined && text.includes('\n') ? `${text}\n\n` : text;
}

export function describeConflict({ digit, house, cells }: Conflict, { shape }: Sudoku): string {
  const kind = house.kind === 'region' && shape.regions === undefined ? 'box' : house.kind;
  return `${digit} is repeated in ${kind} ${house.index + 1} at ${nameCells(cells)}`;
}

export const SUDOKU: DigitCommand<ParsedPuzzle, Sudoku, Step, Conflict> = {
  name: 'Sudoku',
  library,
  textFlags: STYLE_FLAG,
  pictureFlags: OUTPUT_FLAGS,
  presenterOf: ({ puzzle, symbols }, flags) => ({
    text: (grid) => textOf(grid, flags.choice('style'), symbols),
    picture: (grid, options) => library.toSvg(grid, { ...options, symbols }),
    describe: (step) => library.describe(step, { locale: flags.choice('locale'), symbols }),
    describeConflict: (conflict) => describeConflict(conflict, puzzle),
  }),
};

export const convertVerb: PuzzleVerb<ParsedPuzzle> = {
  summary:
    "Write each puzzle of a file in another form; by default, sdx if it has a player's digits or marks",
  flags: {
    ...STYLE_FLAG,
    'to-symbols': { value: ALPHABETS, help: 'how to write digits; by default, as they were read' },
    candidates: { help: 'pencil its candidates into every empty cell' },
    ...OUTPUT_FLAGS,
  },
  answer: (item, flags) => {
    const grid = flags.has('candidates') ? item.puzzle.withCandidates() : item.puzzle;
    const symbols = symbolsOf(flags, 'to-symbols') ?? item.symbols;
    // A line has no room for pencil marks, and would turn a player's digits into clues.
    const isPlayed = !grid.equals(grid.restart());
    return {
      exitCode: SUCCESS,
      json: grid,
      text: () => textOf(grid, flags.choice('style') ?? (isPlayed ? 'sdx' : undefined), symbols),
      svg: (look) => library.toSvg(grid, { ...look, symbols }),
    };
  },
};
