/** @module-tag long */

import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import {
  apply,
  describe,
  explain,
  fromLabels,
  generate,
  grade,
  hint,
  parse,
  toSvg,
} from '../../src/tectonic/index.js';
import { smallGrids } from './arbitraries.js';
import { modelOf } from './checker.js';
import { naiveLevel, naiveSolutions } from './oracle.js';

const LEVELS = ['easy', 'medium', 'hard', 'expert', 'extreme'];
let samples;
beforeAll(() => {
  samples = LEVELS.flatMap((difficulty) =>
    [5, 5, 5, 5, 6, 6, 6, 7].map((maxZone, seed) => ({
      ...generate({ width: 9, height: 8, maxZone, difficulty, seed }),
      difficulty,
    })),
  );
});

function expectSound({ width }, steps, solution) {
  const isRight = ({ cell, digit }) => Number(solution[cell.y * width + cell.x]) === digit;
  expect(steps.flatMap((step) => step.placements).every(isRight)).toBe(true);
  expect(steps.flatMap((step) => step.eliminations).some(isRight)).toBe(false);
}

it('explains each puzzle to its end, in sound steps that can be told and drawn', () => {
  const rules = new Set();
  for (const { puzzle, solution } of samples) {
    const { status, steps } = explain(puzzle);
    expect(status).toBe('solved');
    expect(JSON.parse(JSON.stringify(steps))).toEqual(steps);
    expectSound(puzzle, steps, solution.digits);
    const model = modelOf(puzzle);
    let grid = puzzle;
    for (const step of steps) {
      expect(model.fault(step)).toBeUndefined();
      model.take(step);
      if (!rules.has(step.rule)) {
        expect(hint(grid)).toEqual({ status: 'solved', step });
        expect(describe(step)).toMatch(/^[A-Z].*R\dC\d.*\.$/);
        expect(describe(step, { locale: 'fr' })).toMatch(/^[A-Z].*L\dC\d.*\.$/);
        expect(toSvg(grid, { step })).toContain('<circle');
      }
      rules.add(step.rule);
      grid = apply(grid, step);
    }
    expect(grid.digits).toBe(solution.digits);
    expect(hint(grid)).toEqual({ status: 'stuck' });
  }
  expect([...rules]).toEqual(
    expect.arrayContaining([
      'common-peer',
      'naked-pair',
      'hidden-pair',
      'naked-triple',
      'chain',
      'contradiction',
      'forcing-chain',
    ]),
  );
});

it('takes only steps that hold for every solution', () => {
  const property = fc.property(smallGrids, (grid) => {
    const puzzle = grid.restart();
    const all = naiveSolutions(puzzle, 50);
    const { status, steps } = explain(puzzle);
    expect(status).toBe(['unsolvable', 'solved'][all.length] ?? 'multiple');
    expect(grade(puzzle).status).toBe(status);
    for (const solution of all) expectSound(puzzle, steps, solution);
  });
  fc.assert(property);
});

it('grades as a naive reading of the rules does, however the grid is turned', () => {
  for (const { puzzle, difficulty } of samples) {
    const result = grade(puzzle);
    expect(result.difficulty).toBe(difficulty);
    expect(naiveLevel(puzzle)).toBe(difficulty.startsWith('ex') ? 'harder' : difficulty);
    const turn = (at) =>
      Array.from({ length: 9 }, (_, x) => Array.from({ length: 8 }, (_, y) => at({ x, y: 7 - y })));
    expect(
      grade(
        fromLabels(
          turn((c) => puzzle.zoneAt(c)),
          turn((c) => puzzle.digitAt(c) ?? 0),
        ),
      ),
    ).toEqual(result);
  }
});

it('finds a hidden triple, which takes a large zone', () => {
  const marks = ['1234', '1235', '1236', '45678', '45678', '45678', '45678', '45678'];
  const grid = marks.reduce(
    (so, digits, x) => so.withMarks({ x, y: 0 }, [...digits].map(Number)),
    fromLabels(['AAAAAAAA']),
  );
  expect(describe(hint(grid).step)).toMatch(
    /^Hidden triple.*remove the 4 from R1C1, the 5 from R1C2, and the 6 from R1C3\.$/,
  );
});

it('finishes a puzzle that needs nested hypotheses', () => {
  const puzzle = parse(
    '3b5d1l3i5a4c5l3f4d3a;AABBCCCDAEEBBCDDAEEBFCDGAEFFFHDGIIIFHHGGIIJJJHHGKKLJJMMMKKLLLLMM',
  );
  expect(grade(puzzle)).toMatchObject({ difficulty: 'extreme', hardestRule: 'hypothesis' });
  const { steps } = explain(puzzle);
  expect([steps.reduce(apply, puzzle).digits]).toEqual(naiveSolutions(puzzle));
});

it('tells mistakes first, and undoes them', () => {
  const puzzle = fromLabels(['AAB', 'AAB'], ['13.', '..1']);
  const played = puzzle.place({ x: 2, y: 0 }, 7, 'red').withMarks({ x: 1, y: 1 }, [2], 'black');
  const { steps } = explain(played);
  expect(steps.slice(0, 2).map((step) => describe(step))).toEqual([
    'Mistake: the 7 in R1C3 is wrong. Erase it.',
    'Mistake: the right digit is missing from the pencil marks of R2C2.',
  ]);
  expect(toSvg(played, { step: steps[0] })).toContain('M104 40l32-32');
  expect(steps.reduce(apply, played)).toMatchObject({
    digits: '132241',
    colors: 'NNBBBN',
    marks: [],
  });
});

it('names a zone by its first cell', () => {
  const { step } = hint(fromLabels(['AAB', 'AAB'], ['13.', '..1']).place({ x: 2, y: 0 }, 2));
  expect(describe(step)).toBe('Last place: in the zone at R1C1, the 2 can only go in R2C1.');
  expect(describe(step, { locale: 'fr' })).toBe(
    'Dernière place\u00a0: dans la zone de L1C1, le 2 ne peut aller qu’en L2C1.',
  );
});
