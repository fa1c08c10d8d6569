// A variant's link or line, which is refused with the import path that reads it.

import { ParseError } from '../../core/errors.js';
import type { SudokuForm } from './cells.js';

/** A packed link, or a killer as forums, Solo or SudokuWiki write it. */
const VARIANT = /N4I\S{20}|3x3:\w*:k:|\b\d\w{0,6}k\w{0,8}:\w+,\w{20}|\b\d{81},\d{162}/;

export const VARIANT_LINK: SudokuForm = {
  styles: [],
  locator: VARIANT,
  claims: ({ text }) => VARIANT.test(text),
  read({ first }) {
    const cause = 'this is a Sudoku variant: read it with puzzle-engines/sudoku/variants';
    throw new ParseError(cause, first.number);
  },
};
