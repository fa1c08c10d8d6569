// Every wrapping that the text layer knows, around every form of every engine.

import { describe, expect, it } from 'vitest';
import { ParseError } from '../../src/index.js';
import * as maze from '../../src/maze/index.js';
import * as minesweeper from '../../src/minesweeper/index.js';
import * as sliding from '../../src/sliding/index.js';
import * as sudoku from '../../src/sudoku/index.js';
import * as variants from '../../src/sudoku/variants/index.js';
import * as tectonic from '../../src/tectonic/index.js';

const ENGINES = [
  ['sudoku', sudoku, {}, ['line', 'sdk', 'ss', 'boxed', 'csv', 'code']],
  ['sudoku', sudoku, { size: 6, boxWidth: 2, diagonals: true }, ['line', 'boxed']],
  ['variants', variants, { difficulty: 'medium' }, ['f-puzzles', 'sudokupad', 'killer']],
  ['tectonic', tectonic, { width: 6, height: 5 }, ['txt', 'puzzlink', 'code']],
  ['minesweeper', minesweeper, { preset: 'intermediate' }, [undefined]],
  ['maze', maze, { width: 7, height: 5 }, ['hex', 'ascii', 'box']],
  ['sliding', sliding, {}, ['rows', 'line', 'slashes']],
];

const WRAPPINGS = {
  'a title above': (text) => `Puzzle of the day\n${text}`,
  'a numbered title above': (text) => `Puzzle #12\n${text}`,
  'a year above': (text) => `2026\n\n${text}`,
  'a date above': (text) => `2026-12-27\n${text}`,
  'a comment above': (text) => `# from the paper\n// page 4\n${text}`,
  'an address above': (text) => `https://example.org/daily/puzzle?day=12\n${text}`,
  'a note below': (text) => `${text}\n\nHave fun!`,
  'forum tags': (text) => `[code]${text}[/code]`,
  'forum tags on their own lines': (text) => `[quote]\n[CODE]\n${text}\n[/CODE]\n[/quote]`,
  'a code fence': (text) => `Try this:\n\n\`\`\`text\n${text}\n\`\`\``,
  "a mail's quotes": (text) => text.replace(/^/gm, '> '),
  "a word processor's dots": (text) => text.replaceAll('...', '…'),
  'CRLF and a byte-order mark': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
};

const quoted = (field) => `"${field.replaceAll('"', '""')}"`;
/** What a spreadsheet makes of a line. */
const SPREADSHEETS = {
  'each line in quotes': quoted,
  'empty fields and rows': (line) => `${line},,\n,,`,
  tabs: (line) => `${line}\t\t`,
  'its commas as separators': (line) => `${line.replace(/,$/, '').replace(/.*".*/, quoted)};`,
};

describe.each(ENGINES)('%s %#', (name, engine, options, styles) => {
  const made = engine.generate({ ...options, seed: 7 });
  const { puzzle } = made;
  const forms = [
    ...styles.map((style) => [style ?? 'text', engine.format(puzzle, { style }).trimEnd()]),
    ['JSON', JSON.stringify(puzzle)],
    ['indented JSON', JSON.stringify(puzzle, null, 2)],
    ['the JSON of what generate gives', JSON.stringify(made)],
  ];

  it.each(Object.entries(WRAPPINGS))('reads each form with %s', (_, wrap) => {
    for (const [style, text] of forms) {
      const expected = style.includes('JSON') ? puzzle : engine.parse(text);
      expect(engine.parse(wrap(text)), style).toEqual(expected);
    }
  });

  it.each(Object.entries(SPREADSHEETS))('reads indented JSON with %s', (_, save) => {
    const text = JSON.stringify(puzzle, null, 2).replace(/.+/g, save);
    expect(engine.parse(text)).toEqual(puzzle);
  });

  it.each([...',;\t'])('reads JSON on one line that was split into fields at %j', (separator) => {
    const text = JSON.stringify(puzzle).split(',').map(quoted).join(separator);
    expect(engine.parse(text)).toEqual(puzzle);
  });

  it("names another engine's JSON", () => {
    const other =
      name === 'maze'
        ? sliding.generate({ seed: 1 })
        : maze.generate({ width: 3, height: 3, seed: 1 });
    const read = () => engine.parse(JSON.stringify(other));
    expect(read).toThrow(ParseError);
    expect(read).toThrow(other.puzzle.toJSON().format);
  });

  it('names JSON that is cut short', () => {
    expect(() => engine.parse(JSON.stringify(puzzle).slice(0, -9))).toThrow('cut short');
  });
});
