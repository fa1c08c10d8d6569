import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Sudoku } from '../../../src/sudoku/index.js';
import {
  contradiction,
  contradictionAsync,
  generate,
  solve,
  Variant,
} from '../../../src/sudoku/variants/index.js';
import { searchLaws } from '../../laws/laws.js';
import { sweep } from '../../sweep.js';
import { mixtures } from './arbitraries.js';
import { cellsOf, naiveSolutions } from './oracle.js';

function partOf({ grid, constraints: all }, clues, constraints) {
  const empty = Sudoku.empty(grid.size, grid.shape);
  return new Variant(
    clues.reduce((it, cell) => it.withClue(cell, grid.digitAt(cell)), empty),
    constraints.map((index) => all[index]),
  );
}

function expectMinimal(variant, hasSolution) {
  const { status, clues, constraints } = contradiction(variant);
  expect(status).toBe('solved');
  expect(hasSolution(partOf(variant, clues, constraints))).toBe(false);
  clues.forEach((_, i) => {
    expect(hasSolution(partOf(variant, clues.toSpliced(i, 1), constraints))).toBe(true);
  });
  constraints.forEach((_, i) => {
    expect(hasSolution(partOf(variant, clues, constraints.toSpliced(i, 1)))).toBe(true);
  });
}

/** With one clue changed or added, which leaves most of them no solution. */
const drafts = fc
  .tuple(
    mixtures.filter(({ full }) => full.size === 4),
    fc.nat(15),
  )
  .map(([{ variant, full }, at]) => {
    const cell = cellsOf(4)[at];
    return variant.withGrid(variant.grid.restart().withClue(cell, (full.digitAt(cell) % 4) + 1));
  });

function mistypedKiller() {
  const { grid, constraints } = generate({ difficulty: 'easy', seed: 1 }).puzzle;
  return new Variant(grid, constraints.with(3, { ...constraints[3], sum: constraints[3].sum + 1 }));
}

it('gives a set with no solution, of which nothing can be left out, as the naive solver finds', () => {
  const hasSolution = (variant) => naiveSolutions(variant).length > 0;
  const property = fc.property(drafts, (variant) => {
    fc.pre(!variant.constraints.some(({ kind }) => kind.startsWith('all-')));
    if (hasSolution(variant)) expect(contradiction(variant)).toEqual({ status: 'solvable' });
    else expectMinimal(variant, hasSolution);
  });
  fc.assert(property, { numRuns: sweep(15, 1000) });
});

it('finds the mistyped sum of a killer', () => {
  const killer = mistypedKiller();
  expectMinimal(killer, (variant) => solve(variant).status !== 'unsolvable');
  expect(contradiction(killer).constraints).toContain(3);
});

it('never blames a rule for a place where the puzzle has a sign', () => {
  const [first, second, third] = cellsOf(6);
  const grid = Sudoku.empty(6).withClue(first, 1).withClue(second, 4).withClue(third, 6);
  const variant = new Variant(grid, [{ kind: 'all-xv' }, { kind: 'v', cells: [first, second] }]);
  const { clues, constraints } = contradiction(variant);
  expect(constraints).toContain(0);
  expect(clues).toContainEqual(third);
});

it("ignores the player's digits", () => {
  const grid = Sudoku.empty(4).place({ x: 0, y: 0 }, 1).place({ x: 1, y: 0 }, 1);
  expect(contradiction(new Variant(grid, []))).toEqual({ status: 'solvable' });
});

it('keeps the set that it has when the budget runs out', () => {
  const killer = mistypedKiller();
  const { status, clues, constraints } = contradiction(killer, { maxSteps: 300_000 });
  expect(status).toBe('exhausted');
  expect(solve(partOf(killer, clues, constraints)).status).toBe('unsolvable');
});

searchLaws('contradiction', {
  search: contradiction,
  searchAsync: contradictionAsync,
  inputs: drafts,
  laborious: mistypedKiller,
});
