// What a step says is checked as its reader would: by trying digits, with the naive rules.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Sudoku } from '../../../src/sudoku/index.js';
import {
  apply,
  describe,
  explain,
  generate,
  newGame,
  peersOf,
  play,
  Variant,
} from '../../../src/sudoku/variants/index.js';
import { sweep } from '../../sweep.js';
import { variantsOf } from './arbitraries.js';
import { cellsOf, checksOf } from './oracle.js';

const keyOf = ({ x, y }) => `${x},${y}`;
const upTo = (size) => Array.from({ length: size }, (_, i) => i + 1);
const optionsAt = (grid, cell) => (grid.digitAt(cell) ? [grid.digitAt(cell)] : grid.marksAt(cell));

/** Each step, with the variant that it saw and all its candidates. */
function turnsOf(puzzle) {
  let variant = play(newGame(puzzle), { kind: 'fill-marks' }).variant;
  return explain(puzzle).steps.map((step) => {
    const turn = { step, variant };
    variant = apply(variant, step);
    return turn;
  });
}

/** Every way to give the cells digits from their options, with none repeated between peers. */
function fillingsOf(variant, cells, optionsOf) {
  return cells.reduce(
    (fillings, cell, i) => {
      const peers = peersOf(variant, cell).map(keyOf);
      const rivals = cells.slice(0, i).map((other) => peers.includes(keyOf(other)));
      return fillings.flatMap((digits) =>
        optionsOf(cell)
          .filter((digit) => !digits.some((other, j) => rivals[j] && other === digit))
          .map((digit) => [...digits, digit]),
      );
    },
    [[]],
  );
}

const RELATIONS = {
  among: (digit, digits) => digits.includes(digit),
  'not-among': (digit, digits) => !digits.includes(digit),
  'at-least': (digit, [bound]) => digit >= bound,
  'at-most': (digit, [bound]) => digit <= bound,
};

function expectPremisesToSuffice({ step, variant }) {
  const { cells, premises, eliminations, grounds, combinations } = step;
  const { grid } = variant;
  const allowedAt = (cell) =>
    premises
      .filter((premise) => premise.cells.map(keyOf).includes(keyOf(cell)))
      .reduce(
        (left, { relation, digits }) => left.filter((digit) => RELATIONS[relation](digit, digits)),
        upTo(grid.size),
      );
  for (const cell of cells)
    expect(allowedAt(cell)).toEqual(expect.arrayContaining(optionsAt(grid, cell)));
  if (grid.size ** cells.length > 50_000) return;

  const checks = checksOf(grounds[0], variant);
  const digitIn = (filling, cell) => filling[cells.map(keyOf).indexOf(keyOf(cell))];
  const valid = fillingsOf(variant, cells, allowedAt).filter((filling) =>
    checks.every((check) => check.test(check.cells.map((cell) => digitIn(filling, cell)))),
  );
  for (const { cell, digit } of eliminations) {
    expect(valid.filter((filling) => digitIn(filling, cell) === digit)).toEqual([]);
  }
  if (combinations.length === 0) return;
  for (const row of valid) {
    const [from, to] = [row.indexOf(1), row.indexOf(grid.size)].sort((a, b) => a - b);
    const added = grounds[0].kind === 'x-sum' ? row.slice(0, row[0]) : row.slice(from + 1, to);
    expect(combinations).toContainEqual(added.sort((a, b) => a - b));
  }
}

function expectMissesToBeNearest({ step, variant }) {
  const { terms, total } = step.sum;
  const struck = step.rule === 'required-digit' ? undefined : keyOf(step.eliminations[0].cell);
  const amountOf = (digits, isCounted) =>
    terms.reduce((sum, term, i) => sum + (isCounted(term) ? term.weight * digits[i] : 0), 0);
  const isRest = (term) => term.digit === null && keyOf(term.cell) !== struck;
  for (const { digits, below, above } of step.misses) {
    for (const digit of digits) {
      const optionsOf = (cell) => {
        if (keyOf(cell) === struck) return [digit];
        const options = optionsAt(variant.grid, cell);
        return struck || variant.grid.digitAt(cell)
          ? options
          : options.filter((it) => it !== digit);
      };
      const fillings = fillingsOf(
        variant,
        terms.map(({ cell }) => cell),
        optionsOf,
      );
      const rests = fillings.map((it) => amountOf(it, isRest));
      const wanted = total - amountOf(fillings[0] ?? [], (term) => !isRest(term));
      expect(rests).not.toContain(wanted);
      expect(Math.max(...rests.filter((it) => it < wanted))).toBe(below ?? -Infinity);
      expect(Math.min(...rests.filter((it) => it > wanted))).toBe(above ?? Infinity);
    }
  }
}

function expectBoundsToRuleOut({ step: { sum, bounds, eliminations } }) {
  const { weight } = sum.terms[bounds.digits.indexOf(null)];
  const rest = sum.terms.reduce((total, term, i) => total + term.weight * bounds.digits[i], 0);
  expect(bounds.added - bounds.subtracted).toBe(rest);
  for (const { digit } of eliminations) {
    expect(Math.sign(rest + weight * digit - sum.total)).toBe(bounds.side === 'least' ? 1 : -1);
  }
}

const WHOLE = /parity|allowed-digits|thermometer|quadruple|between|sandwich/;
const SUMS = /combination|permutations|innies|bounds|partners/;

function expectCheckable(puzzle) {
  for (const turn of turnsOf(puzzle)) {
    const { step, variant } = turn;
    if (WHOLE.test(step.rule)) expectPremisesToSuffice(turn);
    if (step.misses.length > 0) expectMissesToBeNearest(turn);
    if (step.bounds) expectBoundsToRuleOut(turn);
    if (!WHOLE.test(step.rule) && !SUMS.test(step.rule)) continue;

    // One point: the step leaves none of the digits that it names in any of the cells that it names.
    const { grid } = apply(variant, step);
    const digits = step.eliminations.map(({ digit }) => digit);
    for (const { cell } of step.eliminations) {
      expect(grid.marksAt(cell).filter((digit) => digits.includes(digit))).toEqual([]);
    }
    for (const locale of ['en', 'fr']) {
      expect(describe(step, { locale })).not.toMatch(/undefined|NaN|null|\. ?[.,]| {2}/);
    }
  }
}

it.each([
  ...['thermometer', 'slow-thermometer', 'between', 'quadruple', 'sandwich', 'odd', 'one-of'],
  ...['entropic', 'x-sum', 'skyscraper', 'custom', 'column-index', 'clone', 'zipper'],
  ...['cage', 'arrow', 'little-killer', 'region-sum', 'renban', 'whisper', 'greater'],
])('gives reasons that hold for %s', { tags: 'long' }, (kind) => {
  const property = fc.property(variantsOf([kind]), ({ variant }) => {
    expectCheckable(variant.withGrid(variant.grid.restart()));
    expectCheckable(variant.withGrid(Sudoku.empty(variant.grid.size, variant.grid.shape)));
  });
  fc.assert(property, { numRuns: sweep(3, 60) });
});

it('gives reasons that hold for a hard killer', { tags: 'long' }, () => {
  expectCheckable(generate({ difficulty: 'hard', seed: 1 }).puzzle);
});

const cells = cellsOf(9);
const row = (length) => cells.slice(0, length);
const box = cells.filter(({ x, y }) => x < 3 && y < 3);
const sentencesOf = (constraints, locale) =>
  explain(new Variant(Sudoku.empty(9), constraints)).steps.map((step) =>
    describe(step, { locale }),
  );

it.each([
  [
    [
      { kind: 'cage', cells: box.slice(0, 4), sum: 18 },
      { kind: 'cage', cells: box.slice(4, 8), sum: 20 },
    ],
    'Rule of 45: box 1 adds up to 45, and the cages inside it to 18 + 20 = 38, so R3C3 is 7.',
    'Règle du 45 : la région 1 totalise 45, et les cages en son sein font 18 + 20 = 38 ; L3C3 vaut donc 7.',
  ],
  [
    [{ kind: 'arrow', circle: row(1), cells: row(4).slice(1) }],
    'Bounds: on the arrow from R1C1, R1C2 + R1C3 + R1C4 = R1C1. Apart from R1C1, the left side is at least 1 + 2 + 3 = 6, so remove the 1, the 2, the 3, the 4 and the 5 from R1C1.',
    'Hormis L1C1, le côté gauche vaut au moins 1 + 2 + 3 = 6 :',
  ],
  [
    [
      { kind: 'thermometer', cells: row(3) },
      { kind: 'even', cells: row(1) },
    ],
    'R1C2 is cell 2 of 3. R1C1 is at least 2, so remove the 1, the 2 and the 9 from R1C2.',
    'L1C2 en est la case 2 sur 3. L1C1 vaut au moins 2 :',
  ],
  [
    [{ kind: 'sandwich', cells: row(9), sum: 33 }],
    'That sum can only be made of 3, 4, 5, 6, 7 and 8, so remove the 1 and the 9 from R1C3, R1C4, R1C5 and R1C6.',
    'Cette somme ne peut venir que de 3, 4, 5, 6, 7 et 8 :',
  ],
])('spells out the arithmetic of case %#', (constraints, english, french) => {
  expect(sentencesOf(constraints, 'en').join('\n')).toContain(english);
  expect(sentencesOf(constraints, 'fr').join('\n').replaceAll('\u00a0', ' ')).toContain(french);
});
