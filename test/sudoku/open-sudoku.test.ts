import { describe, expect, it } from 'vitest';
import { parse, parseAll, parseEach, PuzzleReader, Sudoku } from '../../src/sudoku/index.js';
import { PUZZLE } from './arbitraries.js';

const puzzle = new Sudoku(PUZZLE);
const other = new Sudoku([...PUZZLE].reverse().join(''));
const game = puzzle
  .place({ x: 0, y: 0 }, 3)
  .toggleMark({ x: 1, y: 0 }, 2)
  .toggleMark({ x: 1, y: 0 }, 9);

const plain = ({ clues }) => clues.replaceAll('.', '0');
const element = (data) => `<game created="1" state="0" data="${data}" note="size=4 #1" />`;
const file = (...games) => [
  '<?xml version="1.0" encoding="UTF-8"?>',
  '<opensudoku version="2">',
  '<folder name="Week #1" created="1798761600000">',
  ...games,
  '</folder>',
  '</opensudoku>',
];

/** The marks 2 and 9 of the second cell, in each version's fields, and an empty set of marks. */
const MARKS = {
  1: ['2,9,', '-'],
  2: ['258', '0'],
  3: ['258', '0'],
  4: ['2|256', '0|0'],
  5: ['256|2|3', '0|0|0'],
};
function exported(version, end = '|') {
  const cells = Array.from(game.digits, (digit, cell) =>
    [
      digit.replace('.', '0'),
      MARKS[version][cell === 1 ? 0 : 1],
      PUZZLE[cell] === '.' ? 1 : 0,
    ].join('|'),
  );
  return `version: ${version}&#10;${cells.join(end)}|`;
}

describe.each([
  ['a line for each element', (lines) => lines.join('\n')],
  ['one line', (lines) => lines.join('')],
  ['a line for each attribute', (lines) => lines.join('\r\n').replace(/ (?=\w+="|\/>)/g, '\r\n  ')],
  ['single quotes', (lines) => lines.join('\n').replaceAll('"', "'")],
  ['real line ends in the data', (lines) => lines.join('\n').replaceAll('&#10;', '\n')],
  [
    "a spreadsheet's quotes",
    (lines) => lines.map((it) => `"${it.replaceAll('"', '""')}"`).join('\n'),
  ],
])('with %s', (_, save) => {
  it.each([1, 2, 3, 4, 5])('reads plain games, and one that version %i exported', (version) => {
    const text = save(
      file(element(plain(puzzle)), element(exported(version)), element(plain(other))),
    );
    expect(parseAll(text)).toEqual([puzzle, game, other]);
    const reader = new PuzzleReader();
    const items = [...text.match(/.{1,50}/gs).flatMap((it) => reader.read(it)), ...reader.end()];
    expect(items.map((item) => item.puzzle)).toEqual([puzzle, game, other]);
  });

  it('loses only the game that is cut', () => {
    const text = save(file(element(exported(1)).slice(0, 200), element(plain(other))));
    expect(Array.from(parseEach(text), (item) => item.puzzle ?? item.name)).toEqual([
      'ParseError',
      other,
    ]);
  });
});

it('reads the doubled bars of version 2', () => {
  expect(parse(element(exported(2, '||')))).toEqual(game);
});

it('reads a file on one line that is longer than any other line may be', () => {
  expect(parseAll(file(...Array(300).fill(element(plain(puzzle)))).join(''))).toHaveLength(300);
});

it.each([
  ['', 'this game is cut short, or has no data'],
  [plain(puzzle).slice(1), 'this game has 80 cells'],
  [exported(1).slice(0, -6), 'this game has 240 fields, but needs 243'],
  [exported(3).replace('258', '512'), 'cell 2 of this game is damaged'],
  [exported(5).replace(': 5', ': 6'), 'this game has version 6'],
])('names the fault in data %#', (data, cause) => {
  expect(() => parse(element(data))).toThrow(cause);
});
