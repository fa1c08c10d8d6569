// Each rule on a blank grid that holds its pattern and nothing else, and on a near miss.
//
// `11=12` leaves the candidates 1 and 2 in R1C1. `r1:5=12,17` leaves R1C2 and R1C7 as the places of 5
// in row 1; `c` is a column and `b` a box. `11!5` places 5. `5@12,17` is what is struck or placed.

import { describe, expect, it } from 'vitest';
import { exampleOf } from '../../../docs/pictures/sudoku-rules.js';
import { Budget } from '../../../src/core/budget.js';
import { runSync } from '../../../src/core/driver.js';
import { Candidates } from '../../../src/digits/explaining/candidates.js';
import { nextDeduction } from '../../../src/digits/explaining/deduce.js';
import { allowedOn } from '../../../src/digits/explaining/working-grid.js';
import { toStep } from '../../../src/digits/explaining/step.js';
import { rulebook } from '../../../src/sudoku/explaining/rulebook.js';
import { withRules } from '../../../src/sudoku/explaining/with-rules.js';
import { describe as tell, Sudoku } from '../../../src/sudoku/index.js';
import { SudokuModel } from './checker.js';

const ROW_BUT_TWO = '11!1 12!2 13!3 14!4 15!5 16!6 17!7';
const X = { diagonals: true };

/** The rule, its pattern, what follows, the part that the near miss replaces, and by what. */
// prettier-ignore
const CASES = [
  ['full-house', `${ROW_BUT_TWO} 18!8`, '9@19', '18!8', '28!8'],
  ['hidden-single', 'b1:5=22', '5@22', '=22', '=22,33'],
  ['hidden-single', 'c1:5=41', '5@41', '=41', '=41,91'],
  ['naked-single', '55=7', '7@55', '=7', '=78'],
  ['pointing', 'b1:5=11,13', '5@14,15,16,17,18,19', '13', '13,22'],
  ['claiming', 'r1:5=11,13', '5@21,22,23,31,32,33', '13', '13,14'],
  ['common-peer', 'r1:5=11,15', '5@55', '15', '14,15', X],
  ['naked-pair', '11=12 15=12', '12@12,13,14,16,17,18,19', '15=12', '15=123'],
  ['hidden-pair', 'r1:1=11,15 r1:2=11,15', '3456789@11,15', '2=11,15', '2=11,15,19'],
  ['naked-triple', '11=12 15=23 19=13', '123@12,13,14,16,17,18', '19=13', '19=14'],
  ['hidden-triple', 'r1:1=11,15 r1:2=15,19 r1:3=11,19', '456789@11,15,19', '3=11,19', '3=11,18'],
  ['naked-quad', '11=12 14=23 17=34 19=14', '1234@12,13,15,16,18', '19=14', '19=15'],
  ['hidden-quad', 'r1:1=11,14 r1:2=14,17 r1:3=17,19 r1:4=11,19', '56789@11,14,17,19', '4=11,19', '4=11,18'],
  ['x-wing', 'r1:5=11,15 r5:5=51,55', '5@21,31,41,61,71,81,91,25,35,45,65,75,85,95', '51,55', '51,56'],
  ['swordfish', 'c1:5=11,41 c4:5=44,74 c7:5=17,77', '5@12,13,15,16,18,19,42,43,45,46,48,49,72,73,75,76,78,79', '17,77', '17,87'],
  ['jellyfish', 'r1:5=11,14 r4:5=44,47 r7:5=77,79 r9:5=91,99', '5@21,31,51,61,81,24,34,54,64,84,27,37,57,67,87,29,39,59,69,89', '91,99', '91,98'],
  ['skyscraper', 'r1:5=11,15 r5:5=51,56', '5@26,36,45,65', '51,56', '52,56'],
  ['two-string-kite', 'r1:5=12,17 c1:5=21,71', '5@77', '21,71', '41,71'],
  ['empty-rectangle', 'b1:5=11,12,13,21,31 c5:5=15,75', '5@71', '21,31', '21,31,22'],
  ['xy-wing', '11=12 15=13 51=23', '3@55', '51=23', '51=24'],
  ['xyz-wing', '11=123 15=13 22=23', '3@12,13', '22=23', '52=23'],
  ['w-wing', '11=12 55=12 r9:1=91,95', '2@15,51', '91,95', '91,95,99'],
  ['unique-rectangle', '11=12 12=12 51=12', '12@52', '51=12', '51=13'],
  ['unique-rectangle', '11=12 12=12 51=12', '12@52', '12=12', '15=12'],
  ['unique-rectangle', '11=12 21=12 15=123 25=123', '3@14,16,24,26,34,35,36,45,55,65,75,85,95', '25=123', '25=124'],
  ['unique-rectangle', '11=12 21=12 15=123 25=124 95=34', '34@35,45,55,65,75,85', '95=34', '95=35'],
  ['unique-rectangle', '11=12 21=12 c5:1=15,25', '2@15,25', '15,25', '15,25,95'],
  ['unique-rectangle', '12=12 13=12 42=12', '12@43', '12=12 13=12 42=12', '11=12 13=12 41=12', X],
  ['finned-x-wing', 'r1:5=11,15 r5:5=51,55,56', '5@45,65', '56', '59'],
  ['finned-swordfish', 'r1:5=11,14 r4:5=44,47 r7:5=71,77,78', '5@87,97', '71,77,78', '71,75,77,78'],
  ['finned-jellyfish', 'r1:5=11,14 r4:5=44,47 r7:5=77,79 r9:5=91,92,99', '5@81', '91,92,99', '91,92,95,99'],
  ['simple-coloring', 'r1:5=11,15 c5:5=15,55 r5:5=55,52', '5@22,32,41,61', '15,55', '15,55,95'],
  ['simple-coloring', 'r1:5=11,15 c5:5=15,55 r5:5=55,52 c2:5=52,22', '5@11,55,22', '15,55', '15,55,95'],
  ['x-chain', 'r1:5=11,15 r5:5=55,59 r9:5=99,92', '5@22,32,71,81', '55,59', '55,58,59'],
  ['xy-chain', '11=12 15=23 55=34 59=41', '1@19,51', '55=34', '55=345'],
  ['alternating-chain', '11=12 r5:2=51,55 95=21', '1@15,91', '51,55', '51,55,59'],
  ['als-xz', '11=12 51=134 55=234 59=34', '2@15', '59=34', '59=35'],
  ['forcing-chain', '15=12 51=13 55=234 19=15 59=45', '1@11', '59=45', '59=456'],
];

function positionOf(text, shape) {
  let grid = Sudoku.empty(9, shape);
  const at = (name) => ({ x: name[1] - 1, y: name[0] - 1 });
  const names = [...'123456789'].flatMap((row) => [...'123456789'].map((column) => row + column));
  for (const part of text.split(' ')) {
    const [left, right] = part.split(/[=!]/);
    if (part.includes('!')) grid = grid.place(at(left), Number(right));
    else if (!part.includes(':')) grid = grid.withMarks(at(left), [...right].map(Number));
    else {
      for (const name of names.filter((it) => !right.includes(it))) {
        const { x: column, y: row } = at(name);
        const region = grid.regionAt(at(name));
        if ({ r: row, c: column, b: region }[left[0]] !== left[1] - 1) continue;
        grid = grid.withMarks(at(name), grid.candidatesAt(at(name)).eliminate(Number(left[3])));
      }
    }
  }
  return grid;
}

/** The first step of one rule alone, and all that the rule finds. */
function useRule(name, grid, solution = []) {
  const ruled = withRules(grid);
  const state = new Candidates(ruled.layout, solution).load(ruled.digits, allowedOn(ruled));
  const rules = rulebook().filter((rule) => rule.name === name);
  const [first, all] = [false, true].map((wantsAll) => {
    const move = runSync({ task: nextDeduction(state, rules, new Budget({}, Infinity), wantsAll) });
    return (move?.findings ?? []).map((finding) => toStep(name, finding, state, ruled));
  });
  const found = all
    .flatMap((step) => [...step.placements, ...step.eliminations])
    .map(({ cell, digit }) => `${digit}@${cell.y + 1}${cell.x + 1}`);
  return { step: first[0], found: [...new Set(found)].sort() };
}

function expand(text) {
  const [digits, cells] = text.split('@');
  return [...digits].flatMap((digit) => cells.split(',').map((cell) => `${digit}@${cell}`)).sort();
}

describe.each(CASES)('%s on %s', (rule, pattern, conclusion, part, replacement, shape) => {
  it('finds what follows, and states enough to prove it', () => {
    const grid = positionOf(pattern, shape);
    const { step, found } = useRule(rule, grid);
    expect(found).toEqual(expand(conclusion));
    const model = new SudokuModel(grid);
    expect(model.fault(step)).toBeUndefined();
    if (rule !== 'unique-rectangle') expect(model.fault({ ...step, candidates: [] })).toBeDefined();
  });

  it(`finds nothing with ${replacement}`, () => {
    const start = pattern.lastIndexOf(part);
    const miss = pattern.slice(0, start) + replacement + pattern.slice(start + part.length);
    expect(useRule(rule, positionOf(miss, shape))).toEqual({ step: undefined, found: [] });
  });
});

it('has a case for every rule that needs no whole grid', () => {
  const untested = rulebook().filter(({ name }) => !CASES.some(([rule]) => rule === name));
  expect(untested.map(({ name }) => name)).toEqual(['bug-plus-one', 'hypothesis']);
});

it('finds BUG+1 only while a single candidate is too many', () => {
  const { grid, step } = exampleOf('bug-plus-one');
  expect(useRule('bug-plus-one', grid).step).toEqual(step);
  const digits = [...grid.digits.matchAll(/\d/g)].map(({ index }) => ({
    x: index % 9,
    y: Math.floor(index / 9),
  }));
  const played = digits.find((cell) => !grid.isClue(cell));
  expect(useRule('bug-plus-one', grid.erase(played)).found).toEqual([]);
});

it('makes a hypothesis only against a known solution, and never against its digit', () => {
  const grid = positionOf('11=12');
  const solution = Array(81).fill(2);
  expect(useRule('hypothesis', grid, solution).step.eliminations).toEqual([
    { cell: { x: 0, y: 0 }, digit: 1 },
  ]);
  expect(useRule('hypothesis', grid, null).found).toEqual([]);
});

it.each([
  [
    'unique-rectangle',
    '11=12 21=12 15=123 25=123',
    'Hence R1C5 or R2C5 is 3. So remove the 3 from R1C4',
  ],
  [
    'unique-rectangle',
    '11=12 21=12 15=123 25=124 95=34',
    'With R9C5, that uses up the digits 3 and 4 in column 5.',
  ],
  [
    'unique-rectangle',
    '11=12 21=12 c5:1=15,25',
    'The other of these two cells takes the 1 in column 5.',
  ],
  ['simple-coloring', 'r1:5=11,15 c5:5=15,55 r5:5=55,52', 'A cell that sees both groups'],
  ['simple-coloring', 'r1:5=11,15 c5:5=15,55 r5:5=55,52 c2:5=52,22', 'Two cells of one group see'],
])('tells which form of %s is in %s', (rule, pattern, words) => {
  expect(tell(useRule(rule, positionOf(pattern)).step)).toContain(words);
});
