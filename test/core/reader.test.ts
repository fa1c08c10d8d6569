// The reader over a toy grammar, whose values are lists of numbers.

import { expect, it } from 'vitest';
import { ParseError } from '../../src/index.js';
import { isNote } from '../../src/core/text/notes.js';
import { LineJoiner } from '../../src/core/text/pieces.js';
import { readAll, readEach, readOne, TextReader } from '../../src/core/text/reader.js';

const numbersIn = (text, base) => ({
  numbers: text.split('+').map((part) => parseInt(part, base)),
});
const sum = (name, base, pattern) => ({
  name: `a ${name} sum`,
  styles: [name],
  claims: ({ text }) => pattern.test(text),
  read({ first }) {
    if (first.text.endsWith('+')) throw new ParseError('this sum is cut', first.number);
    return numbersIn(first.text, base);
  },
});
const GRAMMAR = {
  noun: 'sum',
  forms: [sum('decimal', 10, /^\d+\+[\d+]*$/), sum('hexadecimal', 16, /^[\da-f]+\+[\da-f+]*$/)],
  type: { fromJSON: ({ numbers }) => ({ numbers }) },
  longestLine: 40,
  tooLong: 'a sum has at most 40 characters',
};

it('reads what one form claims, or what several read alike', () => {
  const text = 'Sums\n1+2\n\n# next\na+1\n{"format":"sum","version":1,"numbers":[7]}';
  expect(readAll(GRAMMAR, text, {}).map(({ numbers }) => numbers)).toEqual([[1, 2], [10, 1], [7]]);
});

it('asks for the style where two forms differ, and then holds to it', () => {
  expect(() => readOne(GRAMMAR, '10+1', {})).toThrow(
    'the styles "decimal" and "hexadecimal" read this differently: give the option style',
  );
  expect(readOne(GRAMMAR, '10+1', { style: 'hexadecimal' }).numbers).toEqual([16, 1]);
  expect(() => readAll(GRAMMAR, '1+2\na+1', { style: 'decimal' })).toThrow(/line 2.*another style/);
  expect(() => readEach(GRAMMAR, '1+2', { style: 'roman' })).toThrow(/style must be/);
});

it('lists the forms when none claims the text', () => {
  expect(() => readOne(GRAMMAR, '\nI+V', {})).toThrow(
    'line 2, column 1: there is no sum in any form: expected a decimal sum; a hexadecimal sum; or JSON, found "I+V"',
  );
  expect(readAll(GRAMMAR, '# nothing\n', {})).toEqual([]);
});

it('gives a fault or a limit in its place, and goes on', () => {
  const text = `1+\n${'1+'.repeat(30)}1\n1+2`;
  expect(Array.from(readEach(GRAMMAR, text, {}), (item) => item.message ?? item.line)).toEqual([
    'line 1, column 1: this sum is cut',
    'line 2, column 1: a sum has at most 40 characters',
    3,
  ]);
  expect(() => readAll(GRAMMAR, text.slice(3), {})).toThrow(RangeError);
});

it('lets JSON that is cut short take no other line with it', () => {
  const items = readEach(GRAMMAR, '{"format":"sum","vers\n1+2+3+4+5\n', {});
  expect(Array.from(items, (item) => item.puzzle?.numbers.length ?? item.name)).toEqual([
    'ParseError',
    5,
  ]);
});

it('reads no further than it is asked to', () => {
  const seen = [];
  const [form] = GRAMMAR.forms;
  const forms = [{ ...form, claims: (line) => seen.push(line.number) && form.claims(line) }];
  readEach({ ...GRAMMAR, forms }, '1+2\n3+4\n5+6', {}).next();
  expect(seen).toEqual([1]);
});

it('gives each line of a text in pieces as soon as it has ended', () => {
  const reader = new TextReader(GRAMMAR, {});
  const joiner = new LineJoiner(GRAMMAR.longestLine);
  const linesOf = (piece, isLast) =>
    Array.from(reader.read(joiner.add(piece, isLast), isLast), ({ line }) => line);
  const pieces = [linesOf('1+', false), linesOf('2\r', false), linesOf('\n3+4', false)];
  expect([...pieces, linesOf('', true)]).toEqual([[], [1], [], [2]]);
});

const isTitle = (text, row) => isNote({ text, number: 1 }, /^[\d.*]+$/, { text: row, number: 2 });

it.each([
  'Monday',
  'Puzzle 12',
  'Expert 9 x 9',
  '4,2',
  '数独',
  '2026',
  '01.02.2026',
  'a,b,c,d',
  '====',
])('takes %j above a row for a title', (text) =>
  expect([isTitle(text, '..*.'), isTitle(text, '. . * .')]).toEqual([true, true]),
);

it.each([
  ['..o.', '..*.'],
  ['oooo', '..*.'],
  ['..', '..*.'],
  ['Row one: ..*.', '..*.'],
  ['1,NaN,1', '1,*,1'],
  ['n/a,1,1', '1,*,1'],
  ['1221', '1**1'],
])('takes %j above %j for a damaged row', (text, row) => expect(isTitle(text, row)).toBe(false));
