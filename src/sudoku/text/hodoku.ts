// HoDoKu's library line, `:technique:digits:cells:struck:`, with a `+` before each digit of the player's.

import { spacesFor } from '../../core/text/lines.js';
import { tokensOf } from '../../core/text/token.js';
import { checkLength, readCells, type SudokuForm } from './cells.js';
import { withMoves } from './moves.js';

const SIZE = 9;
const LIBRARY_LINE = /^([\s"]*:[\w-]+:[^:]*:)([+\d.]{9,})(?::([\d ]*))?/;

export const HODOKU: SudokuForm = {
  name: 'a HoDoKu library line',
  styles: ['hodoku'],
  claims: ({ text }) => LIBRARY_LINE.test(text),
  read({ first }, options) {
    const [, head = '', written = '', struck = ''] = LIBRARY_LINE.exec(first.text)!;
    const cells = tokensOf({ ...first, text: spacesFor(head) + written }, /\+?[\d.]/g);
    checkLength('line', cells, SIZE, SIZE * SIZE);
    const entries = cells.map((cell) => ({ ...cell, text: cell.text.replace('+', 'u') }));
    const text = `${spacesFor(head + written)} ${struck}`;
    const moves = tokensOf({ ...first, text }, /\d+/g).map((token) => {
      const [digit = 0, row = 0, column = 0] =
        token.text.length === 3 ? Array.from(token.text, Number) : [];
      return { token, kind: 'strike', x: column - 1, y: row - 1, digit } as const;
    });
    return withMoves(readCells(entries, SIZE, options), moves);
  },
};
