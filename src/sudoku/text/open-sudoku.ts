// OpenSudoku's XML, on any number of lines. Each `<game>` has its cells in the attribute `data`: 81
// digits or, as the app exports a game, a version and some fields for each cell.

import { attempt } from '../../core/text/claims.js';
import { charactersOf, chunksOf, faultAt, type Token, type Tokens } from '../../core/text/token.js';
import { digitsOf, fullMask } from '../../digits/bits.js';
import { checkLength, readCells, type SudokuForm } from './cells.js';

const SIZE = 9;
const CELLS = 81;
const MOST_LINES = 200;
/** By version. The fourth adds a second set of marks, and the fifth a colour. */
const FIELDS_OF_A_CELL = [0, 3, 3, 3, 4, 5];
/** A spreadsheet doubles the quotes. */
const DATA = /\sdata\s*=\s*(?:""(?=[\w.])|["'])([^"']*)["']/;

export const OPEN_SUDOKU: SudokuForm = {
  name: "OpenSudoku's XML",
  styles: ['opensudoku'],
  hasLongLines: true,
  claims: ({ text }) => /<game(?![\w>])/.test(text),
  // An element that is cut must not take the next one with it.
  continues: ({ text }) => /^[\s"]*[\w/>]/.test(text),
  read(block, options) {
    let xml = block.first.raw;
    let count = 1;
    while (xml.lastIndexOf('<') > xml.lastIndexOf('>') && count < MOST_LINES && block.at(count)) {
      xml += ` ${block.at(count++)!.raw}`;
    }
    block.take(count);
    return Array.from(xml.matchAll(/<game(?![\w>])[^<]*/g), ({ 0: element, index }) => {
      const place = { line: block.first.number, column: count === 1 ? index + 1 : 1 };
      const [, text] = DATA.exec(element) ?? [];
      return attempt(() => {
        if (!text) throw faultAt({ ...place, text: '' }, 'this game is cut short, or has no data');
        const cells = cellsOfData({ ...place, text });
        checkLength('game', cells, SIZE, CELLS);
        return readCells(cells, SIZE, options);
      });
    });
  },
};

/** Each cell as `.sdx` writes it. */
function cellsOfData(data: Token): Tokens {
  const [head, version] = /^\s*version: *(\d+)(?:&#\w+;|\s)*/.exec(data.text) ?? [];
  if (!head) return charactersOf({ ...data, text: data.text.replace(/\s/g, '').slice(0, 999) });
  const length = FIELDS_OF_A_CELL[Number(version)];
  if (!length) throw faultAt(data, `this game has version ${version!}, and 1 to 5 can be read`);
  const fields = data.text.slice(head.length).match(/[^|\s]+/g) ?? [];
  if (fields.length !== CELLS * length) {
    throw faultAt(data, `this game has ${fields.length} fields, but needs ${CELLS * length}`);
  }
  return chunksOf(fields, length).map((own, cell) => {
    const [digit, isPlayers] = [own[0]!, own.at(-1)!];
    const marks = own
      .slice(1, length > 3 ? 3 : 2)
      .map((set) => readMarks(set, version === '1'))
      .join('');
    if (!/^\d [01] [1-9]*$/.test(`${digit} ${isPlayers} ${marks}`)) {
      throw faultAt(data, `cell ${cell + 1} of this game is damaged`);
    }
    if (digit === '0') return { ...data, text: marks ? `(${marks})` : digit };
    return { ...data, text: isPlayers === '1' ? `u${digit}` : digit };
  });
}

/** The digits of a list such as `1,5,`, or of a number whose lowest bit is 1. Anything else gives `?`. */
function readMarks(set: string, isList: boolean): string {
  if (set === '-') return '';
  if (isList) return /^(?:\d,)*\d?$/.test(set) ? set.replaceAll(',', '') : '?';
  return /^\d+$/.test(set) && Number(set) <= fullMask(SIZE) ? digitsOf(Number(set)).join('') : '?';
}
