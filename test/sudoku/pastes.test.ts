// Sudokus as people paste them, and as other programs save them.

import { expect, it } from 'vitest';
import { ParseError } from '../../src/index.js';
import {
  format,
  generate,
  parse,
  parseAll,
  parseEach,
  PuzzleReader,
  Sudoku,
} from '../../src/sudoku/index.js';
import * as variants from '../../src/sudoku/variants/index.js';

const killer = variants.generate({ difficulty: 'medium', seed: 7 }).puzzle;
const { puzzle, solution } = generate({ seed: 'paste' });
const other = generate({ seed: 'other' }).puzzle;
const { clues } = puzzle;
const zeros = clues.replaceAll('.', '0');
const rows = clues.match(/.{9}/g);
const spaced = (blank, separator = ' ') =>
  rows.map((row) => [...row].map((cell) => cell.replace('.', blank)).join(separator));

const [first, second] = [...clues].flatMap((clue, cell) =>
  clue === '.' && puzzle.candidatesAt({ x: cell % 9, y: Math.floor(cell / 9) }).size > 2
    ? [{ x: cell % 9, y: Math.floor(cell / 9) }]
    : [],
);
const placed = puzzle.place(first, solution.digitAt(first));
const struck = placed
  .withCandidates()
  .marksAt(second)
  .find((digit) => digit !== solution.digitAt(second));
const game = placed.withCandidates().toggleMark(second, struck);
const numberOf = ({ x, y }) => String(9 * y + x).padStart(2, '0');

it.each([
  ['an address', `https://example.org/play.htm?id=4&bd=${zeros}#top`],
  ['the end of an address', `See www.example.org/sudoku/${zeros}`],
  ['a name with a #', `Puzzle #1: ${clues}`],
  ['a field with //', `"a // b"\t${clues}`],
  ['JSON in a field', `id,grid\n7,"${JSON.stringify(puzzle).replaceAll('"', '""')}"`],
  ['middle dots', spaced('·').join('\n')],
  ['question marks', clues.replaceAll('.', '?')],
  [
    'an array with -1',
    `[${spaced('-1', ', ')
      .map((row) => `[${row}]`)
      .join(',\n ')}]`,
  ],
  [
    'an array with None',
    `board = [\n${spaced('None', ', ')
      .map((row) => `  [${row}],`)
      .join('\n')}\n]`,
  ],
  ['a note after the last row', `${rows.join('\n')} (hard)`],
  ['a note after a spaced row', `${spaced('.').join('\n')} (hard)`],
  ['a note after a frame', `${format(puzzle, { style: 'ss' })} (easy)`],
  [
    'rows of fields that were quoted whole',
    spaced('', ',')
      .map((row) => `"${row}"`)
      .join('\n'),
  ],
  ['a dash and a note after the last row', `${spaced('0').join('\n')} - by Ann`],
  ['a tag that says no', `${clues} diagonals = false`],
  ['a title with a colon', `Size: large\n${clues}`],
])('reads %s', (_, text) => {
  expect(parse(text)).toEqual(puzzle);
  expect(parseAll(text)).toEqual([puzzle]);
});

it.each(['diagonals = true', 'Diagonals: yes', 'diagonal="1"', '# DIAGONALS=True'])(
  'reads the tag %s',
  (tag) => {
    expect(parseAll(`${clues} ${tag}`)).toEqual([new Sudoku(clues, { diagonals: true })]);
  },
);

it.each([
  ['a # in a name', `name,puzzle\n"No. #1",${clues}\nNo. #2,${other.clues}`],
  [
    'OpenSudoku',
    `<?xml version="1.0"?>\n<opensudoku>\n<created>2026-01-02</created>\n<game data="${zeros}"/>\n<game data="${other.clues}" />\n</opensudoku>`,
  ],
  [
    "qqwing's statistics",
    `${clues}\nThe solution to the puzzle is unique.\nNumber of Givens: 25\nTime: 1.2 milliseconds\n${other.clues}\nDifficulty: Easy\n2 puzzles generated in 0.1 seconds.`,
  ],
  ['a list in JSON', JSON.stringify([puzzle, other], null, 1)],
  ['a list of JSON and a line', JSON.stringify([puzzle, other.clues])],
  ['a list of a line and JSON', JSON.stringify([clues, other])],
  ['JSON and a line', `${JSON.stringify(puzzle)}\n${other.clues}`],
])('reads each puzzle of %s', (_, text) => expect(parseAll(text)).toEqual([puzzle, other]));

it('reads a list in JSON that is longer than any other line may be', () => {
  expect(parseAll(JSON.stringify(Array(400).fill(game)))).toHaveLength(400);
});

const cellAt = (cell) => ({ x: cell % 9, y: Math.floor(cell / 9) });
const pencilRows = rows.map((row, y) =>
  Array.from(row, (_, x) => game.digitAt({ x, y }) ?? game.marksAt({ x, y }).join('')).join(' '),
);

it.each([
  [
    "HoDoKu's library line",
    `:0100:${struck}:${Array.from(clues, (clue, cell) => (cell === +numberOf(first) ? `+${game.digitAt(cellAt(cell))}` : clue)).join('')}:${struck}${second.y + 1}${second.x + 1}:123::`,
  ],
  [
    'a .ss file in mid-game',
    `${format(puzzle, { style: 'ss' })}\n\nI${numberOf(first)}${game.digitAt(first)}\nE${numberOf(second)}00${struck}\n`,
  ],
])('reads the game of %s, in any pieces', (_, text) => {
  expect([parse(text), parse(text.toLowerCase())]).toEqual([game, game]);
  const reader = new PuzzleReader();
  const items = [...[...text].flatMap((piece) => reader.read(piece)), ...reader.end()];
  expect(items.map((item) => item.puzzle)).toEqual([game]);
});

it('reads pencil marks that a post highlights', () => {
  const highlighted = pencilRows.map((row) => row.replace(/\d{2,}/, '#$&').replace(/\d$/, '$&*'));
  expect(parse(highlighted.join('\n'))).toEqual(parse(pencilRows.join('\n')));
});

it('keeps the clues of a grid that is followed by its own pencil marks', () => {
  const read = parse(`${rows.join('\n')}\n\n${pencilRows.join('\n')}`);
  expect([read.clues, read.digitAt(first), read.marksAt(second)]).toEqual([
    clues,
    game.digitAt(first),
    game.marksAt(second),
  ]);
  expect(() => parse(`${other.clues}\n\n${pencilRows.join('\n')}`)).toThrow('a second puzzle');
});

it.each([
  [`8.05043E+78,${solution.digits}`, 'a spreadsheet has damaged'],
  [`puzzle,solution\n,${solution.digits}`, "the puzzle's field is empty"],
  [spaced('', ',').join('\n').replace(',', ',#N/A'), '#N/A'],
  [`${clues} diagonals=maybe`, 'true or false'],
  [`${rows.join('\n')}\nI991`, "the move I991 can't be made"],
])('names the cause of fault %#', (text, cause) => {
  const [fault] = parseEach(text);
  expect(fault).toBeInstanceOf(ParseError);
  expect(fault.message).toContain(cause);
  expect(() => parse(text)).toThrow(cause);
});

it.each(['NaN', 'about 8'])('names %s in the first row of a spreadsheet', (word) => {
  const rows = ['1,,3,4', ',4,,2', '2,1,,', ',3,2,1'];
  expect(() => parse(rows.join('\n').replace('1,,', `1,${word},`))).toThrow(/line 1, column 3/);
  expect(parse([`${word},1,2,`, ...rows].join('\n')).clues).toBe('1.34.4.221...321');
});

it.each(['f-puzzles', 'sudokupad', 'killer', 'code'])(
  "points a variant's %s to its import path",
  (style) => {
    const text = variants.format(killer, { style });
    expect(() => parse(`Today: ${text}`)).toThrow('puzzle-engines/sudoku/variants');
    expect(() => parseAll(`${clues}\n${text}`)).toThrow(/^line 2/);
  },
);

it('takes the style where the text leaves a doubt', () => {
  const marked = '1 . . .\n. . 2 .\n. 3 . 12\n. . . 4';
  expect(() => parse(marked)).toThrow('"12" is too large');
  expect(parse(marked, { style: 'sdx' }).marksAt({ x: 3, y: 2 })).toEqual([1, 2]);
  const small = '1.....2..3.....4\n'.repeat(16);
  expect(parseAll(small)).toHaveLength(16);
  expect(parse(small, { style: 'sdk', symbols: '1-G' }).size).toBe(16);
  expect(() => parse(clues, { style: 'code' })).toThrow('expected a share code; or JSON');
});

it('loses no line of a list that is cut, nor the line after it', () => {
  for (const line of [clues, `Monday,${clues}`, format(puzzle, { style: 'code' })]) {
    for (let end = 1; end < line.length; end++) {
      const items = [...parseEach([other.clues, line.slice(0, end), other.clues].join('\n'))];
      expect(
        items.map((item) => item.line),
        line.slice(0, end),
      ).toEqual([1, 2, 3]);
    }
  }
});

it('names a word in a first row that stands above a row of one digit', () => {
  expect(() => parse('1,NaN,3,4\n,,2,\n2,1,,\n,3,,1')).toThrow(/^line 1, column 3/);
});
