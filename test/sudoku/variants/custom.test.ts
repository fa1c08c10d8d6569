import { describe, expect, it } from 'vitest';
import { Sudoku } from '../../../src/sudoku/index.js';
import {
  countSolutions,
  customConstraint,
  describe as describeStep,
  hint,
  solve,
  toSvg,
  Variant,
} from '../../../src/sudoku/variants/index.js';
import { cellsOf } from './oracle.js';

const sumOfTwo = {
  name: 'Seven',
  size: 4,
  cells: cellsOf(4).slice(0, 2),
  start: 0,
  next: (sum, digit) => sum + digit,
  accepts: (sum) => sum === 7,
};
const ruleWith = (changes) => customConstraint({ ...sumOfTwo, ...changes });
const onEmpty = (size, ...constraints) => new Variant(Sudoku.empty(size), constraints);

describe('customConstraint', () => {
  it('gives the smallest tables, as JSON that a variant stores', () => {
    const constraint = ruleWith({});
    // prettier-ignore
    expect(constraint.automaton).toEqual([[[0, 0, 1, 2]], [[0, 0, 0, 1], [0, 0, 1, 0]]]);
    const stored = Variant.fromJSON(JSON.parse(JSON.stringify(onEmpty(4, constraint))));
    expect(stored.constraints).toEqual([constraint]);
    expect(countSolutions(stored).count).toBe(48);
  });

  it.each([
    ['arrays', [], (seen, digit) => [...seen, digit], ([a, b]) => a + b === 7],
    ['objects', { sum: 0 }, ({ sum }, digit) => ({ sum: sum + digit }), ({ sum }) => sum === 7],
    ['strings', '', (text, digit) => text + digit, (text) => ['34', '43'].includes(text)],
    [
      'null at the start',
      null,
      (last, digit) => (digit > 2 && digit !== last ? digit : null),
      () => true,
    ],
  ])('takes states that are %s', (_, start, next, accepts) => {
    expect(ruleWith({ start, next, accepts })).toEqual(ruleWith({}));
  });

  it('makes a puzzle unsolvable if it accepts nothing', () => {
    expect(solve(onEmpty(4, ruleWith({ accepts: () => false }))).status).toBe('unsolvable');
  });

  const long = { size: 9, cells: cellsOf(9) };
  it.each([
    [{ name: ' ' }, /rule.name must be a text/],
    [{ size: undefined }, /rule.size must be an integer/],
    [{ cells: [{ x: 4, y: 0 }] }, /rule.cells\[0\]/],
    [{ next: undefined }, /rule.next must be a function/],
    [{ accept: () => true }, /a key of rule must be one of/],
    [{ accepts: () => undefined }, /rule.accepts must be true or false/],
    [{ start: new Set() }, /an instance of "Set"/],
    [{ start: [], next: (seen, digit) => (seen.push(digit), seen) }, /must not change the state/],
    [{ ...long, next: (number, digit) => 10 * number + digit }, /100000 states.*cells\[5\]/],
    [{ ...long, accepts: (sum) => sum === 405 }, /may have 10000 states/],
  ])('refuses a wrong rule: %#', (changes, message) => {
    expect(() => ruleWith(changes)).toThrow(message);
  });

  it('is refused on a grid of another size, or with an entry that leads nowhere', () => {
    expect(() => onEmpty(6, ruleWith({}))).toThrow(/size 6, received one for size 4/);
    const automaton = [[[0, 0, 1, 2]], [[0, 0, 0, 1]]];
    expect(() => onEmpty(4, { ...ruleWith({}), automaton })).toThrow(
      /automaton\[0\]\[0\].* 0 to 1/,
    );
  });

  it('keeps its name as text in sentences and pictures', () => {
    const variant = onEmpty(4, ruleWith({ name: `<b>#@ $& ${'x'.repeat(60)}` }));
    expect(describeStep(hint(variant).step)).toContain('<b>#@ $&');
    expect(toSvg(variant)).toContain('&#60;b&#62;');
    expect(toSvg(variant).match(/x{3,}/g).join('')).toHaveLength(60);
  });
});
