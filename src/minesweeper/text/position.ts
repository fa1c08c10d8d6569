// A position as rows of open and covered cells, with its total of mines.

import { ParseError } from '../../core/errors.js';
import type { Form } from '../../core/text/form.js';
import { COVERED, Position } from '../position.js';
import { MAX_SIDE } from '../rows.js';
import { claimsRow, readRows, takeLines } from './cell-rows.js';

const SYNTAX = {
  noun: 'board',
  maxSide: MAX_SIDE,
  cells: /^[0-8.·HhXxFfM?]+$/,
  safe: /\d/,
  expected: '0 to 8 (open), . or H or x (covered), F or ?',
};

export const POSITION: Form<Position, { readonly mines?: number | undefined }> = {
  name: 'rows of 0 to 8 for an open cell, . for a covered one and F for a flag',
  styles: ['plain', 'mine'],
  cells: SYNTAX.cells,
  claims: (line) => claimsRow(line, SYNTAX),
  read(block, options) {
    const [size, lines] = takeLines(block, SYNTAX);
    if (lines.length === 0) return [];
    const rows = readRows(block, size, lines, SYNTAX);
    const cross = rows.find(({ cells }) => /x/i.test(cells));
    if (cross && rows.some(({ cells }) => /[.h]/i.test(cells))) {
      throw new ParseError('x is a covered cell only where no . or H is one', cross.number);
    }
    const mines = size?.mines ?? options.mines;
    if (mines === undefined) {
      const cause =
        'the total of mines is missing: give the option mines, or a first line WIDTHxHEIGHTxMINES';
      throw new ParseError(cause, rows[0]!.number);
    }
    if (size?.mines && mines > rows.length * rows[0]!.cells.length) {
      throw new ParseError(`the size line has ${mines} mines, more than its cells`, size.line);
    }
    const written = rows.map(({ cells }) => cells.toUpperCase().replace(/[HMX·]/g, COVERED));
    return new Position(written, mines);
  },
};
