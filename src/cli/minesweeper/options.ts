// What Minesweeper's verbs share: their flags, and the way to write a cell.

import { Cell, type Point } from '../../index.js';
import type { FlagSpecs } from '../flags.js';

export const RULE = 'single|pair|frontier|count';

export const START_FLAG: FlagSpecs = {
  start: { value: 'X,Y', help: 'the first click, from 0,0; the centre by default' },
};

export const STYLE_FLAG: FlagSpecs = {
  style: {
    value: 'plain|numbers|mbf',
    help: 'safe cells as dots (the default) or numbers, or binary MBF',
  },
};

export const MBF_FLAG: FlagSpecs = {
  mbf: { help: 'read the binary MBF format; implied by a name that ends in .mbf' },
};

export const MINES_FLAG: FlagSpecs = {
  mines: { value: 'N', help: 'the total of mines, unless the first line is WIDTHxHEIGHTxMINES' },
};

/** A cell as `--start` takes it. */
export function place({ x, y }: Point): string {
  return new Cell(x, y).toString();
}
