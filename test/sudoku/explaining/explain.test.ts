/** @module-tag long */

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as engine from '../../../src/sudoku/index.js';
import { sweep } from '../../sweep.js';
import { firstFault, SudokuModel } from './checker.js';
import { SHAPES } from './shapes.js';

const { apply, explain, generate, hint, isSolved, parse, solutions, Sudoku } = engine;

const cellsOf = ({ size }) =>
  Array.from({ length: size * size }, (_, i) => ({ x: i % size, y: Math.floor(i / size) }));

describe('explain', () => {
  it.each(SHAPES)(
    'finishes $name puzzles by steps that follow from their premises',
    ({ options, count }) => {
      for (let seed = 0; seed < count; seed++) {
        const { puzzle, solution } = generate({ ...options, seed });
        const { status, steps } = explain(puzzle);
        expect(status).toBe('solved');
        expect(firstFault(puzzle, steps, solution, { skipsSearch: true })).toBeUndefined();
      }
    },
  );

  it('is what hint and apply give in turn, as plain JSON', () => {
    for (const difficulty of ['easy', 'medium', 'hard', 'expert', 'extreme']) {
      let grid = generate({ seed: 1, difficulty }).puzzle;
      for (const step of explain(grid).steps) {
        expect(hint(grid)).toStrictEqual({
          status: 'solved',
          step: JSON.parse(JSON.stringify(step)),
        });
        grid = apply(grid, step);
      }
      expect(isSolved(grid)).toBe(true);
      expect([hint(grid), explain(grid)]).toEqual([
        { status: 'stuck' },
        { status: 'solved', steps: [] },
      ]);
    }
  });

  it('gives, with several solutions, only steps that hold in all of them', () => {
    for (let seed = 0; seed < 15; seed++) {
      const { puzzle } = generate({ seed });
      const loose = puzzle.withClue(cellsOf(puzzle).find((cell) => puzzle.isClue(cell)));
      const { status, steps } = explain(loose);
      expect(status).toBe('multiple');
      const model = new SudokuModel(loose);
      for (const step of steps) {
        expect(['unique-rectangle', 'bug-plus-one', 'hypothesis']).not.toContain(step.rule);
        expect(model.fault(step)).toBeUndefined();
        model.take(step);
      }
      expect(hint(steps.reduce(apply, loose))).toEqual({ status: 'multiple' });
    }
  });

  it('gives no step for a puzzle with no solution', () => {
    const broken = parse('11..............');
    expect([hint(broken), explain(broken)]).toEqual([
      { status: 'unsolvable' },
      { status: 'unsolvable', steps: [] },
    ]);
  });

  it('keeps the steps found before the budget ran out', () => {
    const { puzzle } = generate({ seed: 1, difficulty: 'extreme' });
    const { status, steps } = explain(puzzle, { maxSteps: 20_000 });
    expect([status, steps.length > 0]).toEqual(['exhausted', true]);
    expect(steps).toEqual(explain(puzzle).steps.slice(0, steps.length));
  });
});

describe('hint', () => {
  const { puzzle, solution } = generate({ seed: 3, difficulty: 'hard' });
  const open = cellsOf(puzzle).filter((cell) => !puzzle.isClue(cell));
  const right = (cell) => solution.digitAt(cell);
  const wrong = (cell) => (right(cell) % 9) + 1;

  it('tells wrong digits first, then missing marks', () => {
    const [a, b, c] = open;
    const played = puzzle
      .withMarks(a, [wrong(a)])
      .place(b, wrong(b))
      .place(c, right(c));
    const { step } = hint(played);
    expect(step).toMatchObject({
      rule: 'wrong-digit',
      eliminations: [{ cell: b, digit: wrong(b) }],
    });
    const next = hint(apply(played, step)).step;
    expect(next).toMatchObject({ rule: 'missing-mark', cells: [a] });
    expect(apply(played, next).marksAt(a)).toEqual([right(a), wrong(a)].sort());
  });

  it("builds on the player's own pencil marks", () => {
    const stuck = explain(puzzle).steps.findIndex((step) => step.eliminations.length > 0);
    const grid = explain(puzzle).steps.slice(0, stuck).reduce(apply, puzzle);
    const cell = open.find((it) => grid.digitAt(it) === undefined);
    expect(hint(grid).step.placements).toEqual([]);
    expect(hint(grid.withMarks(cell, [right(cell)])).step.placements).toHaveLength(1);
  });

  it('leads to the solution from any play, right or wrong', () => {
    const moves = fc.array(
      fc.tuple(
        fc.constantFrom(...open),
        fc.uniqueArray(fc.integer({ min: 1, max: 9 })),
        fc.boolean(),
      ),
      { maxLength: 40 },
    );
    const property = fc.property(moves, (list) => {
      const played = list.reduce(
        (grid, [cell, digits, places]) =>
          places && digits[0] ? grid.place(cell, digits[0]) : grid.withMarks(cell, digits),
        puzzle,
      );
      const { steps } = explain(played);
      expect(hint(played).step).toEqual(steps[0]);
      expect(steps.reduce(apply, played).digits).toBe(solution.digits);
    });
    fc.assert(property, { numRuns: sweep(12, 50) });
  });

  it("follows a player's choice among several solutions, and refuses one that fits none", () => {
    const [full] = solutions(Sudoku.empty(4));
    const [last, ...others] = cellsOf(full);
    const played = others.reduce(
      (grid, cell) => grid.place(cell, full.digitAt(cell)),
      Sudoku.empty(4),
    );
    expect(hint(played).step.placements).toEqual([{ cell: last, digit: full.digitAt(last) }]);
    expect(hint(played.place(last, full.digitAt(others[0])))).toEqual({ status: 'unsolvable' });
  });
});

describe('apply', () => {
  const puzzle = parse('1.....2..3.....4');
  const striking = (cell, ...digits) => ({
    rule: 'x-chain',
    placements: [],
    eliminations: digits.map((digit) => ({ cell, digit })),
  });

  it('pencils in what is left of a cell, and no other', () => {
    const after = apply(puzzle, striking({ x: 1, y: 0 }, 4));
    expect(after).toEqual(puzzle.withMarks({ x: 1, y: 0 }, [2]));
  });

  it.each([
    [null, /step must be an object/],
    [{ rule: 'x-chain' }, /step.eliminations must be an array/],
    [striking({ x: 0, y: 0 }, 1), /must not be a clue/],
    [striking({ x: 4, y: 0 }, 1), /cell.x must be an integer from 0 to 3/],
    [striking({ x: 1, y: 0 }, 2, 4), /leaves no candidate at 1,0/],
  ])('refuses %j', (step, message) => {
    expect(() => apply(puzzle, step)).toThrow(message);
  });
});
