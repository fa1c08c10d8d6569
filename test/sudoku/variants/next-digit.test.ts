import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  apply,
  explain,
  generate,
  mistakes,
  newGame,
  nextDigit,
  play,
} from '../../../src/sudoku/variants/index.js';
import { sweep } from '../../sweep.js';
import { mixtures } from './arbitraries.js';
import { cellsOf } from './oracle.js';
import { madeUnique } from './unique.js';

const killers = Array.from({ length: sweep(4, 40) }, (_, seed) =>
  generate({ difficulty: 'medium', seed }),
);

/** Each variant on the way to the solution, with what `nextDigit` says there. */
function follow(puzzle) {
  const turns = [];
  let game = newGame(puzzle);
  while (game.status !== 'won') {
    const { variant } = game;
    const { status, placement, steps } = nextDigit(variant);
    expect(status).toBe('solved');
    turns.push({ variant, placement, steps });
    game = play(game, { kind: 'place', ...placement });
  }
  expect(nextDigit(game.variant)).toEqual({ status: 'stuck' });
  return turns;
}

const withCandidates = (variant) => play(newGame(variant), { kind: 'fill-marks' }).variant;

/** Whether the last step, if it is a single, can be seen in the marks that the others leave. */
function showsSingle(variant, steps) {
  const { grid } = steps.slice(0, -1).reduce(apply, withCandidates(variant));
  const { rule, houses, placements } = steps.at(-1);
  const [{ cell, digit }] = placements;
  if (rule === 'naked-single') return grid.marksAt(cell).length === 1;
  const [{ kind, index, cells }] = houses;
  const isInside = (it) => index === { row: it.y, column: it.x, region: grid.regionAt(it) }[kind];
  const house = cells ?? cellsOf(grid.size).filter(isInside);
  return house.filter((it) => grid.marksAt(it).includes(digit)).length === 1;
}

function expectToFinish(puzzle, solution) {
  for (const { variant, placement, steps } of follow(puzzle)) {
    expect(placement.digit).toBe(solution.digitAt(placement.cell));
    expect(steps.flatMap((step) => step.placements)).toEqual([placement]);
    for (const { cell, digit } of steps.flatMap((step) => step.eliminations)) {
      expect(solution.digitAt(cell)).not.toBe(digit);
    }
    const { rule, houses } = steps.at(-1);
    if (!rule.endsWith('single') || houses[0]?.kind === 'diagonal') continue;
    expect(showsSingle(variant, steps)).toBe(true);
    if (steps.length > 1) expect(showsSingle(variant, steps.toSpliced(-2, 1))).toBe(false);
  }
}

it('finishes any mixture of rules, by steps that lead to each digit', () => {
  const property = fc.property(mixtures, ({ variant }) => {
    const unique = madeUnique(variant);
    if (unique) expectToFinish(unique.puzzle, unique.solution);
  });
  fc.assert(property, { numRuns: sweep(8, 200) });
});

it('finishes a killer', { tags: 'long' }, () => {
  expectToFinish(killers[0].puzzle, killers[0].solution.grid);
});

it('takes under half the steps that hints take to the first digit of a killer', () => {
  const total = (count) => killers.reduce((sum, { puzzle }) => sum + count(puzzle), 0);
  const hints = total((it) => explain(it).steps.findIndex((step) => step.placements[0]) + 1);
  expect(total((it) => nextDigit(it).steps.length)).toBeLessThan(hints / 2);
});

it('ignores pencil marks, and reports a wrong digit first', () => {
  const [{ puzzle, solution }] = killers;
  const cell = cellsOf(9).find((it) => !puzzle.grid.isClue(it));
  const wrong = (solution.grid.digitAt(cell) % 9) + 1;
  expect(nextDigit(puzzle.withGrid(puzzle.grid.toggleMark(cell, wrong)))).toEqual(
    nextDigit(puzzle),
  );
  const played = puzzle.withGrid(puzzle.grid.place(cell, wrong));
  expect(mistakes(played)).toEqual({ status: 'solved', cells: [cell] });
  expect(nextDigit(played).steps[0]).toMatchObject({ rule: 'wrong-digit', cells: [cell] });
});

it('is exhausted, or else right, wherever its budget ends', () => {
  const [{ puzzle }] = killers;
  const whole = nextDigit(puzzle);
  for (let maxSteps = 1; maxSteps < 1e6; maxSteps = Math.ceil(maxSteps * 1.5)) {
    expect([{ status: 'exhausted' }, whole]).toContainEqual(nextDigit(puzzle, { maxSteps }));
  }
});
