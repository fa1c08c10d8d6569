// A tile grid as a program prints it: an array of rows, each an array of tiles or a string, on any lines.

import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import type { Form } from '../../core/text/form.js';
import type { PictureRow } from '../../core/text/pictures.js';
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
    const rows: PictureRow[] = [];
    const addRow = (text: string, number: number): number =>
      rows.push({ number, text: text.trimEnd(), length: text.length });
    let [depth, tiles] = [0, ''];
    for (let i = 0, line = block.at(0); line && i < MOST_LINES; line = block.at(++i)) {
      const start = i === 0 ? line.raw.search(/[[{](?![\w ]*\] *[[=])/) : 0;
      for (const [piece] of line.raw.slice(start).matchAll(PIECE)) {
        const content = piece.replace(/^['"]|['"]$|(?<=^\d)\.0$/g, '');
        if (depth === 2 && content === piece && piece.length > 1 && /\d/.test(piece)) {
          throw new ParseError(`expected 1 or 0, found ${show(piece)}`, line.number);
        }
        if (depth === 0 && rows.length > 0 && piece === '[') {
          throw new ParseError('a second maze starts here, but only one is expected', line.number);
        }
        if ('[{'.includes(piece)) depth++;
        else if (']}'.includes(piece)) depth--;
        else if (depth === 2) tiles += content;
        else if (depth === 1 && content !== piece) addRow(content, line.number);
        if (depth > 2) return [];
        if (depth !== 1 || tiles === '') continue;
        addRow(tiles, line.number);
        tiles = '';
      }
      if (depth > 0) continue;
      block.take(i + 1);
      return rows.length < 3 ? [] : readTiles(rows, options);
    }
    block.take(MOST_LINES);
    if (rows.length === 0) return [];
    throw new ParseError(
      'this array is cut short: it lacks its closing bracket',
      rows.at(-1)!.number,
    );
  },
};
