/** @module-tag long */

import { describe, expect, it } from 'vitest';
import { Budget } from '../../../src/core/budget.js';
import { runSync } from '../../../src/core/driver.js';
import { Random } from '../../../src/core/random.js';
import { Candidates } from '../../../src/digits/explaining/candidates.js';
import { carryOut, finishes, nextDeduction } from '../../../src/digits/explaining/deduce.js';
import { rulesUpTo } from '../../../src/digits/explaining/rule.js';
import { GenerationError } from '../../../src/index.js';
import { layoutOf } from '../../../src/sudoku/houses.js';
import { rulebook } from '../../../src/sudoku/explaining/rulebook.js';
import {
  explain,
  generate,
  grade,
  parse,
  solutions,
  solve,
  Sudoku,
} from '../../../src/sudoku/index.js';
import { sweep } from '../../sweep.js';
import { SHAPES } from './shapes.js';

const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert', 'extreme'];
const run = (task) => runSync({ task });
const unlimited = () => new Budget({}, Infinity);
const stateOf = (grid) => new Candidates(layoutOf(grid.shape)).load(grid.toRows().flat());

/** The same puzzle with its digits, bands, stacks and lines shuffled, and perhaps transposed. */
function disguise(puzzle, random) {
  const order = () =>
    random.shuffle([0, 3, 6]).flatMap((band) => random.shuffle([band, band + 1, band + 2]));
  const labels = [0, ...random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9])];
  const [rows, ys, xs, transposes] = [puzzle.toRows(), order(), order(), random.below(2)];
  return new Sudoku(ys.map((y) => xs.map((x) => labels[transposes ? rows[x][y] : rows[y][x]])));
}

describe('grade', () => {
  it('is the same for a puzzle in disguise', () => {
    const random = new Random('disguise');
    for (let seed = 0; seed < sweep(25, 80); seed++) {
      const { puzzle } = generate({ seed });
      expect(grade(disguise(puzzle, random))).toEqual(grade(puzzle));
    }
  });

  it.each(SHAPES)('rests on rules whose order does not matter, for $name', ({ options, count }) => {
    const random = new Random('order');
    for (let seed = 0; seed < Math.ceil(count / 3); seed++) {
      const { puzzle } = generate({ ...options, seed });
      for (const difficulty of ['medium', 'hard', 'expert']) {
        const rules = rulesUpTo(rulebook(), difficulty);
        const [atOnce, oneByOne] = [stateOf(puzzle), stateOf(puzzle)];
        const isFinished = run(finishes(atOnce, rules, unlimited()));
        for (let move; oneByOne.openCount > 0; carryOut(oneByOne, move.findings[0])) {
          oneByOne.fillSingles();
          move = run(nextDeduction(oneByOne, random.shuffle([...rules]), unlimited(), false));
          if (!move) break;
        }
        expect(oneByOne.masks).toEqual(atOnce.masks);
        if (isFinished) break;
      }
    }
  });

  it('names the hardest rule of the explanation, unless uniqueness gave a shortcut', () => {
    const names = rulebook().map(({ name }) => name);
    for (let seed = 0; seed < sweep(25, 80); seed++) {
      const { puzzle } = generate({ seed });
      const used = explain(puzzle).steps.map(({ rule }) => rule);
      const { hardestRule, difficulty } = grade(puzzle);
      expect(rulebook()[names.indexOf(hardestRule)]).toMatchObject({
        difficulty,
        assumesUniqueness: false,
      });
      if (used.includes('unique-rectangle') || used.includes('bug-plus-one')) continue;
      expect(names.findLast((name) => used.includes(name))).toBe(hardestRule);
    }
  });

  it('rates a pattern lower when it at once leaves a hidden single', () => {
    const ratings = Array.from({ length: 100 }, (_, seed) => grade(generate({ seed }).puzzle))
      .filter(({ hardestRule }) => hardestRule === 'pointing')
      .map(({ rating }) => rating);
    expect(ratings).toEqual(expect.arrayContaining([2, 2.6]));
    expect(Math.max(...ratings)).toBe(2.6);
  });

  it('looks at the clues alone, and gives a status where there is no grade', () => {
    const puzzle = parse('1.....2..3.....4');
    expect(grade(puzzle.place({ x: 1, y: 0 }, 1))).toEqual(grade(puzzle));
    expect(grade(solve(puzzle).solution)).toMatchObject({ difficulty: 'easy', rating: 1 });
    expect(grade(Sudoku.empty(9))).toEqual({ status: 'multiple' });
    expect(grade(parse('11..............'))).toEqual({ status: 'unsolvable' });
  });
});

describe('generate with a difficulty', () => {
  const IMAGES = {
    none: (x, y) => ({ x, y }),
    rotational: (x, y) => ({ x: 8 - x, y: 8 - y }),
    mirror: (x, y) => ({ x: 8 - x, y }),
    diagonal: (x, y) => ({ x: y, y: x }),
  };

  it.each(DIFFICULTIES)('gives %s with each symmetry, and no clue to spare', (difficulty) => {
    for (const [symmetry, imageOf] of Object.entries(IMAGES)) {
      const { puzzle, solution } = generate({ seed: 1, difficulty, symmetry, clues: { min: 0 } });
      expect(solve(puzzle)).toEqual({ status: 'solved', solution });
      expect(grade(puzzle).difficulty).toBe(difficulty);
      for (let cell = 0; cell < 81; cell++) {
        const [x, y] = [cell % 9, Math.floor(cell / 9)];
        expect(puzzle.isClue(imageOf(x, y))).toBe(puzzle.isClue({ x, y }));
        if (!puzzle.isClue({ x, y })) continue;
        expect(grade(puzzle.withClue({ x, y }).withClue(imageOf(x, y))).difficulty).not.toBe(
          difficulty,
        );
      }
    }
  });

  it.each(SHAPES.slice(3))('gives each difficulty for $name', ({ options }) => {
    for (const difficulty of DIFFICULTIES) {
      expect(grade(generate({ ...options, difficulty, seed: 1 }).puzzle).difficulty).toBe(
        difficulty,
      );
    }
  });

  it('refuses what a shape does not have', () => {
    expect(() => generate({ size: 4, difficulty: 'extreme' })).toThrow(GenerationError);
    expect(() => generate({ size: 4, diagonals: true, difficulty: 'hard' })).toThrow(
      /1000 attempts/,
    );
    expect(() => generate({ difficulty: 'evil' })).toThrow(/difficulty must be one of easy/);
  });

  it('is right that singles finish every plain 4×4', () => {
    // The 288 full grids are these two in disguise. Each subset of their cells is a set of clues.
    const state = new Candidates(layoutOf(Sudoku.empty(4).shape));
    const all = [...solutions(Sudoku.empty(4))].map(({ digits }) => digits);
    for (const full of ['1234341221434321', '1234341223414123']) {
      const agreements = all
        .filter((other) => other !== full)
        .map((other) =>
          [...other].reduce((mask, it, i) => mask | (Number(it === full[i]) << i), 0),
        );
      expect(agreements).toHaveLength(287);
      let unfinished = 0;
      for (let kept = 0; kept < 2 ** 16; kept++) {
        if (agreements.some((mask) => (kept & ~mask) === 0)) continue;
        state.load([...full].map((digit, i) => ((kept >> i) & 1) * digit)).fillSingles();
        unfinished += state.openCount;
      }
      expect(unfinished).toBe(0);
    }
  });
});
