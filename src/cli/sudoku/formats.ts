// The flags that Sudoku's verbs share, and the library's options that they stand for.

import type { ParseOptions, Symbols } from '../../sudoku/index.js';
import type { Flags, FlagSpecs } from '../flags.js';

export const ALPHABETS = '1-G|0-F|A-P|numbers';

export const SHAPE_FLAGS: FlagSpecs = {
  size: { value: 'N', help: 'the number of rows, from 4 to 25' },
  'box-width': { value: 'N', help: 'the columns of a box' },
  regions: { value: 'TEXT', help: 'irregular regions: a character for each cell' },
  diagonals: { help: 'the two long diagonals hold each digit once too' },
};

export const SYMBOLS_FLAG: FlagSpecs = {
  symbols: { value: ALPHABETS, help: 'how digits are written' },
};

export const STYLE_FLAG: FlagSpecs = {
  style: {
    value: 'NAME',
    help: 'line (the default), sdm, sdk, euler, ss, boxed, csv, sdx, pencilmarks or sukaku',
  },
};

/** For every verb that reads a puzzle. */
export const PARSE_FLAGS: FlagSpecs = { ...SHAPE_FLAGS, ...SYMBOLS_FLAG };

export function shapeOptions(flags: Flags): Omit<ParseOptions, 'symbols'> {
  return {
    size: flags.number('size'),
    boxWidth: flags.number('box-width'),
    regions: flags.text('regions'),
    diagonals: flags.has('diagonals') || undefined,
  };
}

export function symbolsOf(flags: Flags, name: string): Symbols | undefined {
  const word = flags.choice(name);
  return (word?.includes('-') ? word.toUpperCase() : word) as Symbols | undefined;
}

export function parseOptions(flags: Flags): ParseOptions {
  return { ...shapeOptions(flags), symbols: symbolsOf(flags, 'symbols') };
}
