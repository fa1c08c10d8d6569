import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ParseError } from '../../src/index.js';
import { format, generate, parse, parseAll, parseEach } from '../../src/sliding/index.js';
import { damagedText } from '../laws/damage.js';
import { boards } from './arbitraries.js';

const A = '5 4 0 6 1 8 7 3 2';
const B = '1 2 3 0 5 6 4 7 8';
const C = '8 6 7 2 5 4 3 0 1';
const rows = (line) => format(parse(line));
const run = (line) => line.replaceAll(' ', '');
const lines = (text, options) => parseAll(text, options).map(({ tiles }) => tiles.join(' '));

it.each([
  `${A}\n${B}`,
  `${run(A)}\n\n${run(B)}`,
  `${rows(A)}\n\n${rows(B)}`,
  `${rows(A)}\n${rows(B)}`,
  `${rows(A)}\n${rows(B)}`.replaceAll('\n', '\n\n'),
  `${A}\n${rows(B)}`,
  `${A}\n${B}\n10:30`,
  `1 22 ${A}\n2026\n2 3 ${B}`,
  `1 22 ${A}\n数独\n2 3 ${B}`,
  `12\n\nB2\n${rows(A)}\n\n${rows(B)}`,
  `Board 1\n${rows(A)}\nBoard 2\n${rows(B)}\nGood luck`,
  `# one\n3\n${rows(A)}\n# two\n3\n${rows(B)}`,
  `3 3\n${rows(A)}\n\n3x3\n${rows(B)}`,
  `Start: ${A}\nGoal: ${B}`,
  `# id, length, tiles\n1 22 ${A}\n2 3 ${B}`,
  `9 2 ${A}\n10 3 ${B}`,
  `1 ${A} 18 22 1507\n2 ${B} 3 3 7`,
  `first ${A} hard\nsecond ${B} easy`,
  `1. ${A}\n2. ${B}`,
  `board,moves\n${run(A)},22\n${run(B)},3`,
  `"Puzzle #1,${A.replaceAll(' ', ',')}"\n"b,${B.replaceAll(' ', ',')}"`,
  `id;board\n"a";"${A}"\n"b";"${B}"`,
  JSON.stringify([parse(A).toRows(), parse(B).toRows()]),
])('reads both boards of %j, which parse refuses', (text) => {
  expect(lines(text)).toEqual([A, B]);
  expect(() => parse(text)).toThrow(/a second board starts here, but only one/);
});

it('reads boards of any shapes back, in every style that shows the shape', () => {
  const styles = fc.constantFrom(['rows', '\n\n'], ['aligned', '\nNext\n'], ['slashes', '\n']);
  fc.assert(
    fc.property(fc.array(boards, { maxLength: 4 }), styles, (all, [style, between]) => {
      const text = all.map((board) => format(board, { style })).join(between);
      expect(parseAll(text)).toStrictEqual(all);
    }),
  );
});

it('tells a row of two tiles from a size line', () => {
  expect(lines('12\n30\n\n02\n13\n\n2\n10\n32')).toEqual(['1 2 3 0', '0 2 1 3', '1 0 3 2']);
});

it('reads a long set whose other columns are also numbers of tiles', () => {
  const all = Array.from({ length: 300 }, (_, seed) => generate({ seed }).puzzle);
  const text = all.map(({ tiles }, i) => `${i} ${tiles.at(-1) + (i % 2)} ${tiles.join(' ')}`);
  expect(parseAll(text.join('\n'))).toStrictEqual(all);
});

it('takes the options where the lines leave a doubt', () => {
  const doubtful = `2 ${A}\n8 ${B}`;
  expect(() => parseAll(doubtful)).toThrow(
    /after 0 or after 1 other numbers: give the option skip/,
  );
  expect(lines(doubtful, { skip: 1 })).toEqual([A, B]);
  expect(() => parse(`1 22 ${A}`)).toThrow(/or skip for numbers before the tiles/);
  expect(parse(`1 22 ${A}`, { skip: 2 })).toStrictEqual(parse(A));
  const oblong = '7 1 2 3 4 5 0\n8 0 1 2 3 4 5';
  expect(() => parseAll(oblong)).toThrow(/6 tiles don't make a square: give the option width/);
  expect(lines(oblong, { width: 3 })).toEqual(['1 2 3 4 5 0', '0 1 2 3 4 5']);
});

it.each([
  [`${A}\n${B.replace('7', '8')}\n${C}`, /line 2, column 17: tile 8 is repeated/],
  [`${A}\n${B.replace('0', 'O')}\n${C}`, /line 2, column 7: .* found "O"/],
  [`${run(A)}\n${run(B).replace('0', 'O')}\n${run(C)}`, /line 2, column 1: .* found "123O56478"/],
  [`1 22 ${A.replace('4', '5')}\n2 3 ${B}\n3 31 ${C}`, /line 1, column 8: tile 5 is repeated/],
  [`1 22 ${A}\n2 3 ${B}\n3 31 8 6 7`, /line 3, column 6: 3 tiles/],
  [`1 22 ${A}\n2 3 ${B}\n3`, /line 3, column 1: the line ends before its tiles/],
  [`${rows(A)}\n\n1 2 3\n0 5\n4 7 8`, /line 6, column 1: ragged/],
  [`${rows(A)}\n\n6 7 B\n0 1 2\n3 4 5`, /line 5, column 5/],
  ['Nothing here', /expected a line of tiles; rows of tiles; or JSON, found "Nothing here"/],
])('names the fault in %j', (text, message) => {
  expect(() => parseAll(text)).toThrow(ParseError);
  expect(() => parseAll(text)).toThrow(message);
});

it('gives boards or a ParseError for damaged text', () => {
  const texts = fc.constantFrom(
    `1 22 ${A}\n2 3 ${B}\n3 31 ${C}`,
    `3\n${rows(A)}\n\n${rows(B)}\nEnd # 1`,
  );
  fc.assert(
    fc.property(texts.chain(damagedText), (text) => {
      let all;
      try {
        all = parseAll(text);
      } catch (error) {
        expect(error).toBeInstanceOf(ParseError);
        return;
      }
      for (const board of all) expect(parse(format(board))).toStrictEqual(board);
    }),
  );
});

it('gives each board or fault in its turn, and a fault never takes the next board', () => {
  const placesOf = (text) => Array.from(parseEach(text), (it) => (it.puzzle ? it.line : -it.line));
  expect(placesOf(`${rows(A)}\n\n1 2 3\n0 5\n4 7 8\n\n3\n${rows(C)}`)).toEqual([1, -6, 10]);
  for (const write of [(line) => line, run, (line) => `7 22 ${line}`]) {
    for (let end = 1; end < write(B).length; end++) {
      const text = [write(A), write(C), write(B).slice(0, end), write(C)].join('\n');
      expect(
        Array.from(parseEach(text), ({ line }) => line),
        text,
      ).toEqual([1, 2, 3, 4]);
    }
  }
  expect(() => parseEach(A, { width: 1 })).toThrow(RangeError);
});

it.each(['line', 'slashes'])('loses no board to one above it that is cut, as %s', (style) => {
  const board = generate({ width: 4, seed: 1 }).puzzle;
  const whole = format(board, { style });
  for (const gap of ['\n', '\n\n']) {
    for (let end = 3; end < whole.length - 1; end++) {
      const text = [whole.slice(0, end), whole].join(gap);
      const [first, ...rest] = parseEach(text);
      expect([first.line, ...rest.map(({ puzzle }) => puzzle)], text).toEqual([1, board]);
    }
  }
});

it.each(['3', '3 2', '3 2 4'])('loses no board to two lines that are cut to %s', (cut) => {
  expect([...parseEach([A, cut, cut, B].join('\n'))].at(-1).puzzle).toEqual(parse(B));
});

it.each(['7 6', '7 6 11', '7 6 11 0 13'])('loses no 2×2 to a line that is cut to %s', (cut) => {
  for (const small of ['1 2 3 0', '1230', '1 2/3 0']) {
    const items = parseEach([small, cut, small].join('\n'));
    expect(Array.from(items, (it) => it.puzzle?.width ?? 'fault')).toEqual([2, 'fault', 2]);
  }
});

it('takes a number above an oblong board for its title, and a year under a list for a note', () => {
  expect(lines('7\n0 5 1\n2 3 4')).toEqual(['0 5 1 2 3 4']);
  expect(lines(`${A}\n${B}\n2026`)).toEqual([A, B]);
  expect(() => parse('7 6\n0 5 1\n2 3 4')).toThrow(ParseError);
  expect(() => parse('0 5 1\n2 3 4\n7')).toThrow(/^line 3/);
});

it('holds to the option style', () => {
  expect(parse('1 2 3 0\n4 5 6 7').width).toBe(4);
  expect(() => parseAll('1 2 3 0\n4 5 6 7', { style: 'line' })).toThrow(/^line 2/);
  expect(() => parse(A, { style: 'rows' })).toThrow('expected rows of tiles; or JSON');
});
