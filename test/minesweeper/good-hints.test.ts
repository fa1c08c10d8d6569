import fc from 'fast-check';
import { describe as suite, expect, it } from 'vitest';
import { bestGuess, describe, hint, Position } from '../../src/minesweeper/index.js';
import { hexTiling } from '../../src/tilings/index.js';
import { sweep } from '../sweep.js';
import { findsSafe, numbersOf, risksOf, subsetsOf } from './naive-logic.js';
import { RULES } from './oracle.js';
import { squareSurface, surfacesUpTo, tilingSurface } from './surfaces.js';

const numberOn = ({ touching }, mines, cell) =>
  touching[cell].filter((it) => mines.includes(it)).length;

/** Real boards with some safe cells open, and flags both right and wrong. */
const scenesOn = (surfaces) =>
  fc.noBias(
    surfaces.chain((surface) => {
      const { length } = surface.cells;
      return fc
        .array(fc.constantFrom(...'oooo....**MF'), { minLength: length, maxLength: length })
        .map((plan) => {
          const mines = surface.cells.filter((cell) => '*M'.includes(plan[cell]));
          const marks = { M: 'flagged', F: 'flagged', '*': 'covered', '.': 'covered' };
          const views = plan.map((sign, cell) => marks[sign] ?? numberOn(surface, mines, cell));
          return {
            surface,
            scene: { touching: surface.touching, views, total: mines.length, known: [] },
          };
        });
    }),
  );

/** Each deduction follows from what it cites, and neither the step nor its last deduction can spare a number. */
function expectSoundAndTight(step, scene, { cellOf }) {
  const known = [...scene.known];
  for (const deduction of step.deductions) {
    const numbers = deduction.numbers.map(cellOf);
    const premises = { ...scene, known: deduction.knownMines.map(cellOf) };
    expect(known).toEqual(expect.arrayContaining(premises.known));
    const risks = risksOf(premises, numbers, deduction.rule === 'count');
    for (const cell of deduction.safe) expect(risks.get(cellOf(cell))).toBe(0);
    for (const cell of deduction.mines.map(cellOf)) {
      expect([risks.get(cell), known.includes(cell)]).toEqual([1, false]);
      known.push(cell);
    }
    if (deduction === step.deductions.at(-1)) expectNoneToSpare(premises, numbers, deduction.rule);
    if (deduction.rule !== 'pair') continue;
    const needs = numbers.map((it) => scene.views[it] - numberOn(scene, premises.known, it));
    expect(deduction.pattern?.slice(0, 3)).toBe({ '1,1': '1-1', '2,1': '1-2' }[needs]);
  }
  expectNoneToSpare(scene, step.numbers.map(cellOf), step.rule);
}

function expectNoneToSpare(scene, numbers, rule) {
  for (const spared of numbers) {
    expect(
      findsSafe(
        scene,
        numbers.filter((it) => it !== spared),
        rule,
      ),
    ).toBe(false);
  }
}

suite.each(surfacesUpTo(18))('on %s', (_, surfaces) => {
  it(
    'a hint takes provable flags as known, and cites the fewest numbers that the weakest rule can',
    { tags: 'long' },
    () => {
      const rules = new Set();
      const property = fc.property(scenesOn(surfaces), ({ surface, scene: bare }) => {
        const { engine, cellOf, positionOf } = surface;
        const numbers = numbersOf(bare);
        const risks = risksOf(bare, numbers, true);
        const flags = surface.cells.filter((cell) => bare.views[cell] === 'flagged');
        const scene = { ...bare, known: flags.filter((cell) => risks.get(cell) === 1) };
        const { step, wrongFlags } = engine.hint(positionOf(bare.views, bare.total));
        expect(step?.rule).toBe(RULES.find((rule) => findsSafe(scene, numbers, rule)));
        if (!step) return;
        rules.add(step.rule);
        expect(wrongFlags.map(cellOf)).toEqual(flags.filter((cell) => risks.get(cell) === 0));
        expectSoundAndTight(step, scene, surface);
        if (step.rule !== 'count') {
          const fewer = [...subsetsOf(numbers, step.numbers.length - 1)];
          expect(fewer.filter((some) => findsSafe(scene, some, step.rule))).toEqual([]);
        }
        const rightOnly = bare.views.map((view, cell) =>
          view === 'flagged' && !scene.known.includes(cell) ? 'covered' : view,
        );
        expect(engine.hint(positionOf(rightOnly, bare.total)).step).toEqual(step);
      });
      fc.assert(property, { numRuns: sweep(200, 5000) });
      expect([...rules]).toEqual(expect.arrayContaining(['single', 'pair', 'count']));
    },
  );

  it('a guess gives the reason that the risks bear out', () => {
    const reasons = new Set();
    const property = fc.property(scenesOn(surfaces), ({ surface, scene }) => {
      const { engine, cellOf, positionOf } = surface;
      const guess = engine.bestGuess(positionOf(scene.views, scene.total), { maxSteps: 50_000 });
      fc.pre(guess.status === 'solved' && guess.winChance !== null);
      const risks = risksOf(scene, numbersOf(scene), true);
      const risk = risks.get(cellOf(guess.cell));
      const ifSafest = { 0: 'safe', 0.5: 'even-chance' }[risk] ?? 'safest';
      expect(guess.reason).toBe(risk > Math.min(...risks.values()) ? 'better-chance' : ifSafest);
      expect(engine.describe(guess, { locale: 'fr' })).toMatch(/(L\d+C|#)\d+.*\.$/);
      reasons.add(guess.reason);
    });
    fc.assert(property, { numRuns: sweep(100, 2000) });
    expect([...reasons]).toEqual(expect.arrayContaining(['safe', 'safest', 'even-chance']));
  });
});

suite.each([
  ['squares', squareSurface(9, 9)],
  ['hexagons', tilingSurface(hexTiling({ width: 9, height: 9 }))],
])('a hard board of %s', (_, surface) => {
  const { engine, size, cells, touching, place, cellOf } = surface;
  const boardOf = (seed) =>
    engine.generate({ ...size, mines: 20, minRule: 'frontier', maxRule: 'frontier', seed });

  it.each(sweep([1, 2], [1, 2, 3, 4, 5, 6, 7, 8]))(
    'is explained with no number to spare, for seed %i',
    (seed) => {
      const { puzzle, start } = boardOf(seed);
      const views = cells.map((cell) => (cell === cellOf(start) ? 0 : 'covered'));
      const scene = { touching, views, total: 20, known: [] };
      const { steps } = engine.explain(puzzle, start, { maxRule: 'frontier' });
      for (const step of steps) {
        expectSoundAndTight(step, scene, surface);
        scene.known.push(...step.mines.map(cellOf));
        for (const cell of step.deductions.at(-1).safe) views[cellOf(cell)] = puzzle.numberAt(cell);
      }
      expect(numbersOf(scene)).toHaveLength(81 - 20);
      expect(steps.map(({ rule }) => rule)).toContain('frontier');
    },
  );

  it('is won by hints that never prove a flagged mine again', () => {
    const { puzzle, start } = boardOf(3);
    let game = engine.reveal(engine.newGame({ board: puzzle }), start);
    while (game.status === 'playing') {
      const { step } = engine.hint(game.position);
      const views = cells.map((cell) => game.viewAt(place(cell)));
      const known = cells.filter((cell) => views[cell] === 'flagged');
      expectSoundAndTight(step, { touching, views, total: 20, known }, surface);
      game = engine.reveal(step.mines.reduce(engine.toggleFlag, game), step.cell);
    }
    expect(game.status).toBe('won');
  });
});

suite('a sentence', () => {
  const stepOn = (rows, mines) => hint(new Position(rows.split('/'), mines)).step;

  it.each([
    ['11./...', 1, '1-1'],
    ['.122./...../.....', 6, '1-2'],
    ['121/...', 2, '1-2-1'],
    ['.1./.2./.1.', 2, null],
    ['1./2./1.', 2, '1-2-1'],
    ['.121./...../.....', 5, '1-2-1'],
    ['1221/....', 2, '1-2-2-1'],
    ['.1221./....../......', 6, '1-2-2-1'],
  ])('on %s with %i mines names the pattern %s', (rows, mines, pattern) => {
    for (const locale of ['en', 'fr']) {
      for (const detail of ['rule', 'full']) {
        expect(
          describe(stepOn(rows, mines), { locale, detail }).match(/\d(-\d)+/)?.[0] ?? null,
        ).toBe(pattern);
      }
    }
  });

  it('names a pattern by what its numbers still need', () => {
    expect(describe(stepOn('232/FFF/353/...', 5), { detail: 'rule' })).toMatch(
      /^A 1-2-1 pattern, once the known mines/,
    );
  });

  it('names a pattern on hexagons', () => {
    const { engine, positionOf } = tilingSurface(hexTiling({ width: 3, height: 2 }));
    const { step } = engine.hint(positionOf([1, 'covered', 'covered', 'covered', 1, 'covered'], 1));
    expect(engine.describe(step, { detail: 'rule' })).toBe(
      'A 1-1 pattern: look at the 1 at R1C1 and the 1 at R2C2.',
    );
  });

  it('comes in three stages, of which only the last names the safe cell', () => {
    const stages = (step, locale) =>
      ['where', 'rule'].map((detail) => describe(step, { detail, locale }));
    expect(stages(stepOn('1F1..', 2), 'en')).toEqual([
      'Look at the 1 at R1C3.',
      'One number at a time: look at the 1 at R1C3.',
    ]);
    expect(stages(stepOn('..', 0), 'fr')).toEqual([
      'Regardez le nombre de mines restantes.',
      'Le décompte des mines\u00a0: regardez le nombre de mines restantes.',
    ]);
    expect(() => describe(stepOn('..', 0), { detail: 'all' })).toThrow('detail must be one of');
  });

  it('points first to the numbers that a shortened proof names', () => {
    const { deductions, ...step } = stepOn('1.1..', 2);
    const [mine, safe] = deductions;
    const inRow = (deduction, y) => ({ ...deduction, numbers: [{ x: 0, y, value: 1 }] });
    const long = {
      ...step,
      deductions: [...[0, 1, 2, 3, 4, 5, 6].map((y) => inRow(mine, y)), inRow(safe, 7)],
    };
    expect(describe(long)).toMatch(/^Other deductions place 7 mines. The 1 at R8C1 already/);
    expect(describe(long, { detail: 'where' })).toMatch(/^Look at the 1 at R8C1, .* and 3 more.$/);
  });

  it.each([
    ['0..', 1, 'R1C2 is certainly safe.'],
    ['...', 1, 'No cell is safer than R1C1, whose chance of a mine is 33%.'],
    [
      '.1.',
      1,
      'R1C1 is an even chance that can’t be avoided, so there is nothing to gain by waiting.',
    ],
    [
      '1../.../..1',
      3,
      'R1C2 is not the safest cell, since its chance of a mine is 44%, but it gives a better chance of winning.',
    ],
  ])('gives the reason for a guess on %s', (rows, mines, sentence) => {
    expect(describe(bestGuess(new Position(rows.split('/'), mines)))).toBe(sentence);
  });
});

it.each([
  ['single', ['0', '']],
  ['frontier', ['1..2', '.21.', '.1.2', '']],
])('still gives a hint by %s when the budget runs out elsewhere', (rule, corner) => {
  const lattice = Array.from({ length: 40 }, (_, y) => (y % 2 ? '.3' : '..').repeat(20));
  const rows = [...corner.map((row) => row.padEnd(40, '.')), ...lattice];
  expect(hint(new Position(rows, 500), { maxSteps: 20_000 }).step.rule).toBe(rule);
});
