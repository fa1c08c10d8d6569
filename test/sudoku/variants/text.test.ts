import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ParseError } from '../../../src/index.js';
import { Sudoku } from '../../../src/sudoku/index.js';
import {
  format,
  generate,
  parse,
  parseAll,
  parseEach,
  solve,
  Variant,
} from '../../../src/sudoku/variants/index.js';
import { textLaws, valueLaws } from '../../laws/laws.js';
import { mixtures } from './arbitraries.js';

const at = (...places) => places.map(([x, y]) => ({ x, y }));
const killers = [1, 2, 3].map((seed) => generate({ difficulty: 'medium', seed }).puzzle);
const [killer] = killers;

valueLaws('Variant', { type: Variant, values: mixtures.map(({ variant }) => variant), use: solve });

for (const style of ['f-puzzles', 'sudokupad', 'killer']) {
  textLaws(`a killer as ${style}`, {
    values: fc.constantFrom(...killers),
    parse,
    format: (variant) => format(variant, { style }),
    use: (variant) => solve(variant, { maxSteps: 1000 }),
  });
}

describe('a link', () => {
  it.each([
    ['with its plus signs as spaces', (link) => link.replaceAll('+', ' ')],
    ['broken by a mail program', (link) => link.replace(/.{72}/g, '$&\r\n')],
    ['in Markdown', (link) => `Puzzle #2: [play](${link}), and enjoy`],
    ['as its payload alone', (link) => link.split('load=')[1]],
  ])('is read %s', (_, save) => expect(parse(save(format(killer)))).toEqual(killer));
});

describe('a killer on one line', () => {
  const corner = [
    { kind: 'cage', cells: at([0, 0], [1, 0]), sum: 17 },
    { kind: 'cage', cells: at([2, 0], [1, 1]), sum: 3 },
  ];

  it('is read in the short form, with its corners', () => {
    expect(parse(`H<3${'0'.repeat(7)}'${'0'.repeat(70)}`).constraints).toEqual(corner);
  });

  it('is read from SudokuWiki, where touching cells of one colour are a cage', () => {
    const colours = '111111111222222222'.repeat(5).slice(0, 81);
    const address = `https://www.sudokuwiki.org/killersudoku.aspx?bd=${colours},${'45'.padEnd(18, '0').repeat(9)}`;
    const { constraints } = parse(address);
    expect(constraints.map(({ cells, sum }) => [cells.length, cells[8].y, sum])).toEqual(
      Array.from({ length: 9 }, (_, y) => [9, y, 45]),
    );
  });

  it('is read from Solo, with its givens and diagonals', () => {
    // Twelve open edges within the rows, then twelve walls between them and a last one.
    const { grid, constraints } = parse(`2x2xk:a4n,l${'_'.repeat(12)},10c10c10c10c`);
    expect([grid.clues.slice(0, 3), grid.shape.diagonals]).toEqual(['.4.', true]);
    expect(constraints).toEqual(
      [0, 1, 2, 3].map((y) => ({
        kind: 'cage',
        cells: at([0, y], [1, y], [2, y], [3, y]),
        sum: 10,
      })),
    );
  });

  it('keeps its title, its author and its rules in a comment', () => {
    const rules = 'See [b]www.a.org/b[/b] or https://sudokupad.app/x…\n"format" {`a` 100%41';
    const titled = new Variant(killer.grid, killer.constraints, {
      title: 'Été',
      author: 'A',
      rules,
    });
    const line = format(titled, { style: 'killer' });
    expect(line).toContain(`${format(killer, { style: 'killer' })} # about: {"title":"Été"`);
    expect(parseAll(`${line}\n${line}`)).toEqual([titled, titled]);
    expect(() => parse(line.slice(0, -3))).toThrow('cut short');
  });

  it('keeps its diagonals, and its cells in no cage', () => {
    const variant = new Variant(Sudoku.empty(9, { diagonals: true }), corner);
    expect(format(variant, { style: 'killer' })).toMatch(/^3x3:d:k:4352:4352:769:3:/);
    expect(parse(format(variant, { style: 'killer' }))).toEqual(variant);
  });
});

it.each([
  [format(killer).slice(0, -30), 'cut short'],
  [`https://f-puzzles.com/?load=N4Ig${'A'.repeat(20_000)}`, '20000 characters at most'],
  ['https://sudokupad.app/abcd1234', 'a name on a server'],
  ['https://f-puzzles.com/?id=abcd1234', 'a name on a server'],
  ['https://sudokupad.app/sclN4Igzglg', '"scl" link is a picture'],
  ['3x3::k:1:2:', 'expected 81 numbers'],
  [`H<${'0'.repeat(7)}<${'0'.repeat(71)}`, 'R2C1 points out of the grid'],
  [`><${'0'.repeat(79)}`, 'lead to no sum'],
  [`killersudoku.aspx?bd=${'1'.repeat(162)},00`, 'newer form'],
  ['3x3k:zzz,a,b', 'the givens of 81 cells, found 78'],
  [`${format(killer)}\n${format(killer)}`, 'line 2, column 1: a second puzzle'],
  ['.'.repeat(81), 'read it with puzzle-engines/sudoku'],
  ['A title', 'no puzzle in any form'],
])('names the cause of fault %#', (text, cause) => {
  expect(() => parse(text)).toThrow(ParseError);
  expect(() => parse(text)).toThrow(cause);
});

it.each([
  ['killer', [{ kind: 'anti-king' }], 'which is no cage'],
  ['killer', [{ kind: 'cage', cells: at([0, 0], [1, 0]) }], 'no sum'],
  ['killer', [killer.constraints[0], killer.constraints[0]], 'two cages on R1C1'],
])("refuses what %s can't hold", (style, constraints, cause) => {
  expect(() => format(new Variant(Sudoku.empty(9), constraints), { style })).toThrow(cause);
});

it('reads on after a fault, in any mixture of forms', () => {
  const text = [JSON.stringify(killers[0], null, 2), '3x3::k:1:', '', format(killers[1])].join(
    '\n',
  );
  const read = Array.from(parseEach(text), (item) => item.puzzle ?? item.name);
  expect(read).toEqual([killers[0], 'ParseError', killers[1]]);
});

describe('several puzzles', () => {
  const styles = ['f-puzzles', 'sudokupad', 'killer', 'code'];
  const JOINS = {
    spaces: (texts) => texts.join(' '),
    commas: (texts) => texts.join(','),
    words: (texts) => `Try ${texts.join(' and then ')}.`,
    'a JSON array': (texts) => JSON.stringify(texts),
    'an indented array': (texts) => JSON.stringify(texts, null, 2),
    'escaped JSON': (texts) =>
      JSON.stringify({ texts }).replaceAll('/', '\\/').replaceAll('+', '\\u002B'),
    'links that show their address': (texts) => texts.map((it) => `[${it}](${it})`).join(' '),
    'broken lines': (texts) =>
      texts.map((it) => (it.startsWith('V1') ? it : it.replace(/.{60}/g, '$&\n'))).join('\n'),
  };

  it.each(Object.entries(JOINS))('are all read from %s', (_, join) => {
    for (const style of styles) {
      expect(parseAll(join(killers.map((it) => format(it, { style })))), style).toEqual(killers);
    }
    const mixed = killers.map((it, i) => format(it, { style: styles[i + 1] }));
    expect(parseAll(join(mixed))).toEqual(killers);
  });

  it('are too many for parse', () => {
    expect(() => parse(`${format(killer)} ${format(killer)}`)).toThrow('a second puzzle');
  });

  it.each(styles)('keep their places when one in %s is cut', (style) => {
    const [first, second] = killers.map((it) => format(it, { style }));
    for (const length of [30, 70, first.length - 20]) {
      for (const separator of ['\n', ' ']) {
        const items = parseEach(first.slice(0, length) + separator + second);
        expect(Array.from(items, (item) => item.puzzle ?? item.line)).toEqual([1, killers[1]]);
      }
    }
  });

  it('must all be in the style that is given', () => {
    expect(parse(format(killer, { style: 'killer' }), { style: 'killer' })).toEqual(killer);
    expect(() => parse(format(killer), { style: 'killer' })).toThrow('found an f-puzzles');
  });
});
