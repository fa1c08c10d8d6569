// What looks like a variant, and can't be read as one.

import type { InlineForm } from './inline-form.js';

function refusal(pattern: RegExp, cause: string, hasNoPrefix = false): InlineForm {
  const read = (): never => {
    throw new RangeError(cause);
  };
  return { styles: [], pattern, hasNoPrefix, read };
}

export const REFUSALS: readonly InlineForm[] = [
  refusal(
    /(?:(?<![a-z\d])(?:scl|ctc|scf)(?=N4I)|(?<=sudokupad\.app\/)(?:scl|ctc|scf))[\w+/=]*/i,
    'a SudokuPad "ctc", "scf" or "scl" link is a picture with no rules: use its f-puzzles link',
  ),
  refusal(
    /f-puzzles\.com\/\?id=|(?:sudokupad\.app|crackingthecryptic\.com\/sudoku)\/(?!(?:sudoku\/)?(?:fpuz|scl|ctc|scf))\w/i,
    "this short link is only a name on a server, which can't be read offline: use the full link",
  ),
  refusal(/f-puzzles\.com\/\?(?:l|lo|loa|load)?$/i, 'this link is cut short'),
  refusal(/(?<!\d)(?:\d{1,5} ?: ?){20}[\d: ]*/, 'a killer\'s numbers must follow "3x3::k:"', true),
  refusal(
    /(?<![\d.])(?=\d{0,80}[.0])[\d.]{81}(?![\d.])/,
    'this Sudoku has no constraint: read it with puzzle-engines/sudoku',
    true,
  ),
];
