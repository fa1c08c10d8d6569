// A tile grid as a program prints it: an array of rows, each an array of tiles or a string, on any lines.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Block, Form } from '../../core/text/form.js';
import { unquote } from '../../core/text/lines.js';
import type { PictureRow } from '../../core/text/pictures.js';
import { secondPuzzle } from '../../core/text/token.js';
import type { Maze } from '../maze.js';
import { readTiles, type StyleOption } from './tiles.js';

const START = /^[\w\s[\]=:"]{0,60}?(?:[[{]\s*[[{]\s*(?:[01'"]|$)|\[\s*(?:['"]|$)|= *\{$)/;
const PIECE = /[[\]{}]|"[^"]*"|'[^']*'|-?\w+(?:\.0)?/g;
const MOST_LINES = 2 ** 20;

export const TILE_ARRAY: Form<Maze, StyleOption> = {
  name: 'an array of 1 and 0',
  styles: ['tiles', 'blocks'],
  claims: ({ raw }) => START.test(raw),
  continues: () => true,
  read(block, options) {
    const rows = takeArray(block);
    return rows.length < 3 ? [] : readTiles(rows, options);
  },
};

/** There are no rows if the array is no grid. */
function takeArray(block: Block): PictureRow[] {
  const rows: PictureRow[] = [];
  let [depth, tiles] = [0, ''];
  for (let i = 0; i < MOST_LINES && block.at(i); i++) {
    const { number } = block.at(i)!;
    // A spreadsheet may have split the array at its commas, and quoted each piece.
    const raw = block.at(i)!.raw.replace(/^"\[.*/, unquote);
    const start = i === 0 ? raw.search(/[[{](?![\w ]*\] *[[=])/) : 0;
    for (const [piece] of raw.slice(start).matchAll(PIECE)) {
      const content = piece.replace(/^['"]|['"]$|(?<=^\d)\.0$/g, '');
      if (depth === 2 && content === piece && piece.length > 1 && /\d/.test(piece)) {
        throw new ParseError(`expected 1 or 0, found ${show(piece)}`, number);
      }
      if (depth === 0 && rows.length > 0 && piece === '[') throw secondPuzzle('maze', number);
      if ('[{'.includes(piece)) depth++;
      else if (']}'.includes(piece)) depth--;
      else if (depth === 2 || (depth === 1 && content !== piece)) tiles += content;
      if (depth > 2) return [];
      if (depth !== 1 || tiles === '') continue;
      rows.push({ number, text: tiles.trimEnd(), length: tiles.length });
      tiles = '';
    }
    if (depth > 0) continue;
    block.take(i + 1);
    return rows;
  }
  block.take(MOST_LINES);
  if (rows.length === 0) return [];
  const cause = 'this array is cut short: it lacks its closing bracket';
  throw new ParseError(cause, rows.at(-1)!.number);
}
