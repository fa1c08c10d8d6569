/** @module-tag long */

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GenerationError } from '../../src/index.js';
import * as sudoku from '../../src/sudoku/index.js';
import * as tectonic from '../../src/tectonic/index.js';
import { naiveSolutions } from '../sudoku/oracle.js';
import { sweep } from '../sweep.js';
import { naiveSolutions as naiveTectonics } from '../tectonic/oracle.js';

const countClues = (puzzle) => puzzle.clues.replaceAll('.', '').length;
const seeds = fc.nat(1_000_000);
const levels = fc.constantFrom('easy', 'medium', 'hard', 'expert');
const runs = { numRuns: sweep(12, 200) };

describe('an easy puzzle', () => {
  it.each([
    [sudoku, {}, 36, 42],
    [sudoku, { symmetry: 'rotational' }, 36, 42],
    [sudoku, { jigsaw: true, size: 7 }, 22, 25],
    [sudoku, { size: 4 }, 8, 8],
    [sudoku, { size: 16 }, 114, 132],
    [tectonic, {}, 30, 34],
    [tectonic, { width: 15, height: 10 }, 56, 62],
  ])('has the share of clues that a newspaper prints (%#)', (engine, options, fewest, most) => {
    const law = fc.property(seeds, (seed) => {
      const { puzzle } = engine.generate({ ...options, seed, difficulty: 'easy' });
      expect(countClues(puzzle)).toBeGreaterThanOrEqual(fewest);
      expect(countClues(puzzle)).toBeLessThanOrEqual(most);
      expect(engine.grade(puzzle).difficulty).toBe('easy');
    });
    fc.assert(law, runs);
  });

  it('has more where its zones need them, and fewer on request', () => {
    const { puzzle } = tectonic.generate({ seed: 1, difficulty: 'easy', maxZone: 9 });
    expect(countClues(puzzle)).toBeGreaterThan(34);
    expect(tectonic.grade(puzzle).difficulty).toBe('easy');
    expect(countClues(sudoku.generate({ seed: 1, difficulty: 'easy', clues: 26 }).puzzle)).toBe(26);
  });
});

describe('the option clues', () => {
  it('is met in a Sudoku of any difficulty and symmetry', () => {
    const symmetries = fc.constantFrom('none', 'rotational', 'mirror', 'diagonal');
    const counts = fc.integer({ min: 30, max: 42 });
    const law = fc.property(
      seeds,
      levels,
      symmetries,
      counts,
      (seed, difficulty, symmetry, clues) => {
        const { puzzle, solution } = sudoku.generate({ seed, difficulty, symmetry, clues });
        expect(countClues(puzzle)).toBe(clues);
        expect(sudoku.grade(puzzle).difficulty).toBe(difficulty);
        expect(naiveSolutions(puzzle, 2)).toEqual([solution.digits]);
        const pattern = puzzle.clues.replace(/\d/g, 'x');
        if (symmetry === 'rotational') expect([...pattern].reverse().join('')).toBe(pattern);
      },
    );
    fc.assert(law, runs);
  });

  it('is met in a Tectonic, as a range', () => {
    const law = fc.property(seeds, levels, (seed, difficulty) => {
      const { puzzle } = tectonic.generate({ seed, difficulty, clues: { min: 30, max: 34 } });
      expect([30, 31, 32, 33, 34]).toContain(countClues(puzzle));
      expect(tectonic.grade(puzzle).difficulty).toBe(difficulty);
    });
    fc.assert(law, runs);
  });

  it('spreads the clues over the rows', () => {
    const law = fc.property(seeds, (seed) => {
      const { puzzle } = sudoku.generate({ seed, difficulty: 'easy', clues: 40 });
      const counts = puzzle.toRows().map((row) => row.filter(Boolean).length);
      expect(Math.min(...counts)).toBeGreaterThanOrEqual(3);
      expect(Math.max(...counts)).toBeLessThanOrEqual(6);
    });
    fc.assert(law, runs);
  });

  it.each([
    [sudoku, { clues: 16 }, 'one solution takes at least 17'],
    [sudoku, { clues: 82 }, 'the grid has 81 cells'],
    [sudoku, { size: 6, clues: 15, symmetry: 'rotational' }, 'they come in pairs'],
    [sudoku, { clues: 18 }, 'the nearest of'],
    [tectonic, { width: 6, clues: 36, difficulty: 'medium' }, 'the nearest of'],
    [sudoku, { rule: 'hypothesis', clues: 70 }, 'takes more than 27 empty cells'],
    [sudoku, { rule: 'jellyfish', clues: 75 }, 'takes more than 27 empty cells'],
    [sudoku, { rule: 'jellyfish', clues: 18 }, 'the nearest of'],
    [sudoku, { rule: 'swordfish', clues: 75 }, 'no hard puzzle with 75 clues was found'],
    [tectonic, { rule: 'hidden-triple', maxZone: 7, clues: 2 }, 'the nearest of'],
  ])('says why a count cannot be met (%#)', (engine, options, reason) => {
    const attempt = () => engine.generate({ ...options, seed: 1, maxSteps: 20_000_000 });
    expect(attempt).toThrow(GenerationError);
    expect(attempt).toThrow(reason);
  });
});

describe('the option rule', () => {
  function expectRule(engine, puzzle, rule) {
    expect(engine.grade(puzzle).hardestRule).toBe(rule);
    expect(engine.explain(puzzle).steps.map((step) => step.rule)).toContain(rule);
  }

  const common = {
    sudoku:
      'full-house hidden-single naked-single pointing claiming naked-pair hidden-pair x-wing skyscraper xy-wing xy-chain forcing-chain',
    tectonic:
      'full-house hidden-single naked-single common-peer naked-pair naked-triple chain contradiction forcing-chain hypothesis',
  };
  const rareInSudoku =
    'naked-triple hidden-triple swordfish two-string-kite empty-rectangle xyz-wing w-wing naked-quad jellyfish hidden-quad finned-x-wing finned-swordfish finned-jellyfish simple-coloring x-chain alternating-chain als-xz';
  const names = { ...common, sudoku: sweep(common.sudoku, `${common.sudoku} ${rareInSudoku}`) };
  const orders = Object.entries({ sudoku, tectonic }).flatMap(([name, engine]) =>
    names[name].split(' ').map((rule) => ({ name, engine, options: { rule } })),
  );
  const onJigsaws = ['common-peer', 'hypothesis'].map((rule) => ({
    name: 'a jigsaw',
    engine: sudoku,
    options: { rule, jigsaw: true },
  }));
  const onOtherSizes = sweep(
    [{ rule: 'pointing', size: 12 }],
    [
      ...[8, 10, 12, 16, 25].map((size) => ({ rule: 'hypothesis', size })),
      ...[12, 16].map((size) => ({ rule: 'finned-x-wing', size })),
    ],
  ).map((options) => ({ name: 'sudoku', engine: sudoku, options }));
  const withClues = { name: 'sudoku', engine: sudoku, options: { rule: 'xy-wing', clues: 34 } };

  it.each([...orders, ...onJigsaws, ...onOtherSizes, withClues])(
    'gives $name for $options',
    ({ engine, options }) => {
      const { puzzle } = engine.generate({ ...options, seed: 0 });
      expectRule(engine, puzzle, options.rule);
      expect(countClues(puzzle)).toBe(options.clues ?? countClues(puzzle));
    },
  );

  // These walks change the solution. The quick run takes the seed given, whose walk is short.
  const walks = [
    [sudoku, { rule: 'hypothesis', seed: 3 }],
    [sudoku, { rule: 'hypothesis', symmetry: 'rotational', seed: 10 }],
    [tectonic, { rule: 'hidden-pair', seed: 17 }],
    [tectonic, { rule: 'hidden-triple', maxZone: 7, seed: 8 }],
    [tectonic, { rule: 'hidden-triple', maxZone: 9, seed: 19 }],
    [tectonic, { rule: 'hypothesis', maxZone: 7, seed: 18 }],
  ].flatMap(([engine, options]) =>
    sweep([options.seed], [1, 2, 3]).map((seed) => ({ engine, options: { ...options, seed } })),
  );

  it.each(walks)('gives a puzzle with its only solution for $options', ({ engine, options }) => {
    const { puzzle, solution } = engine.generate(options);
    expectRule(engine, puzzle, options.rule);
    const oracle = engine === sudoku ? naiveSolutions : naiveTectonics;
    expect(oracle(puzzle, 2)).toEqual([solution.digits]);
    const pattern = puzzle.clues.replace(/\d/g, 'x');
    if (options.symmetry) expect([...pattern].reverse().join('')).toBe(pattern);
  });

  it('keeps the zones of a layout whose solution it changes', () => {
    const layout = tectonic.generate({ seed: 1, output: 'blank' }).puzzle;
    const { puzzle, solution } = tectonic.generate({ layout, rule: 'hidden-pair', seed: 1 });
    expectRule(tectonic, puzzle, 'hidden-pair');
    expect(puzzle.zones).toEqual(layout.zones);
    expect(naiveTectonics(puzzle, 2)).toEqual([solution.digits]);
  });

  it.each([
    [sudoku, { rule: 'hypothesis' }],
    [tectonic, { rule: 'hidden-triple', maxZone: 7 }],
  ])('stops a walk when the budget runs out (%#)', (engine, options) => {
    for (const maxSteps of [1000, 30_000, 300_000]) {
      expect(() => engine.generate({ ...options, seed: 0, maxSteps })).toThrow('within maxSteps');
    }
  });

  it.each([
    [sudoku, { rule: 'unique-rectangle' }, 'it assumes that the solution is unique'],
    [sudoku, { rule: 'common-peer' }, 'pointing and claiming do its work'],
    [sudoku, { rule: 'hypothesis', size: 4 }, 'singles finish them all'],
    ...sweep([], [[sudoku, { rule: 'hypothesis', size: 6 }, 'the grid seems too small']]),
    [sudoku, { rule: 'naked-quad', size: 6 }, 'below 8×8, a hidden subset does its work'],
    [
      sudoku,
      { rule: 'swordfish', size: 5, jigsaw: true },
      'below 6×6, a smaller fish does its work',
    ],
    [sudoku, { rule: 'hidden-quad', size: 8 }, 'a naked subset does its work'],
    [sudoku, { rule: 'x-wing', difficulty: 'easy' }, '"hard" or left out for x-wing'],
    [tectonic, { rule: 'hidden-triple' }, 'a naked subset does its work'],
    [tectonic, { rule: 'x-wing' }, 'rule must be one of'],
  ])('refuses with the reason (%#)', (engine, options, reason) => {
    expect(() => engine.generate(options)).toThrow(reason);
  });
});

describe('the option jigsaw', () => {
  it.each([5, 6, 7, 8, 9, 10, 11, 12])('draws whole, irregular regions at size %i', (size) => {
    const law = fc.property(seeds, (seed) => {
      const { puzzle } = sudoku.generate({ size, seed, jigsaw: true, difficulty: 'easy' });
      expect(sudoku.grade(puzzle).difficulty).toBe('easy');
      const { regions } = puzzle.shape;
      const cells = [...regions].map((region, i) => ({
        region,
        x: i % size,
        y: Math.floor(i / size),
      }));
      for (const region of new Set(regions)) {
        const members = cells.filter((cell) => cell.region === region);
        const reached = new Set([members[0]]);
        for (const { x, y } of reached) {
          for (const it of members)
            if (Math.abs(it.x - x) + Math.abs(it.y - y) === 1) reached.add(it);
        }
        expect(reached.size).toBe(size);
        const span = (axis) => new Set(members.map((cell) => cell[axis])).size;
        expect(span('x') * span('y')).toBeGreaterThan(size);
      }
    });
    fc.assert(law, { numRuns: sweep(3, 50) });
  });

  it('takes no regions of its own', () => {
    expect(() => sudoku.generate({ jigsaw: true, boxWidth: 3 })).toThrow('left out for a jigsaw');
  });
});
