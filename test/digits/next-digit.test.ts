import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { cellsOf, ENGINES } from './engines.js';

const LEVELS = ['easy', 'medium', 'hard', 'expert', 'extreme'];

describe.each(ENGINES)('hints for a player of $name', ({ engine, usual, modelOf }) => {
  const { generate, mistakes, nextDigit } = engine;
  const samples = LEVELS.flatMap((difficulty) =>
    Array.from({ length: sweep(1, 10) }, (_, seed) => generate({ ...usual, difficulty, seed })),
  );

  /** Each grid on the way to the solution, with what `nextDigit` says there. */
  function follow(puzzle) {
    const turns = [];
    let grid = puzzle;
    for (let hint = nextDigit(grid); hint.status === 'solved'; hint = nextDigit(grid)) {
      turns.push({ grid, ...hint });
      grid = grid.place(hint.placement.cell, hint.placement.digit);
    }
    return { turns, end: grid };
  }
  const walks = samples.map(({ puzzle }) => follow(puzzle));
  const turns = walks.flatMap((walk) => walk.turns);

  const faultOf = (grid, steps) => {
    const model = modelOf(grid);
    for (const step of steps) {
      const fault = step.rule === 'hypothesis' ? undefined : model.fault(step);
      if (fault) return fault;
      model.take(step);
    }
  };

  it('finish every puzzle, by steps that follow from the digits alone', () => {
    expect(walks.map(({ end }) => end.digits)).toEqual(samples.map((it) => it.solution.digits));
    expect(nextDigit(walks[0].end)).toEqual({ status: 'stuck' });
    for (const { grid, placement, steps } of turns) {
      expect(steps.flatMap((step) => step.placements)).toEqual([placement]);
      expect(faultOf(grid, steps)).toBeUndefined();
      expect(steps.reduce(engine.apply, grid).digitAt(placement.cell)).toBe(placement.digit);
    }
  });

  it('leave out the steps that lead elsewhere', () => {
    const long = turns.filter(({ steps }) => steps.length > 1);
    const counts = long.map(({ grid, steps }) => {
      const all = engine.explain(grid).steps;
      return [steps.length, all.findIndex((step) => step.placements.length > 0) + 1];
    });
    expect(counts.every(([kept, all]) => kept <= all)).toBe(true);
    expect(counts.some(([kept, all]) => kept < all)).toBe(true);
    for (const { grid, steps } of long.filter((turn) => turn.steps.length === 2))
      expect(faultOf(grid, steps.slice(1))).toBeDefined();
  });

  const entries = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 5 })));
  const writing = (grid, list, write) => {
    const free = cellsOf(grid).filter((cell) => grid.digitAt(cell) === undefined);
    return list.reduce((it, [at, digit]) => it[write](free[at % free.length], digit), grid);
  };

  it('are the same whatever the marks', () => {
    fc.assert(
      fc.property(fc.constantFrom(...turns), entries, ({ grid, ...hint }, marks) => {
        const marked = writing(grid, marks, 'toggleMark');
        expect(marked.withoutMarks()).toStrictEqual(grid);
        expect(nextDigit(marked)).toEqual(hint);
      }),
    );
  });

  it('report wrong digits first', () => {
    fc.assert(
      fc.property(fc.constantFrom(...samples), entries, ({ puzzle, solution }, digits) => {
        const grid = writing(puzzle, digits, 'place');
        const wrong = cellsOf(grid).filter(
          (cell) => ![undefined, solution.digitAt(cell)].includes(grid.digitAt(cell)),
        );
        expect(mistakes(grid)).toEqual({ status: 'solved', cells: wrong });
        const { placement, steps } = nextDigit(grid);
        expect(steps[0].rule === 'wrong-digit' ? steps[0].cells : []).toEqual(wrong);
        expect(placement.digit).toBe(solution.digitAt(placement.cell));
      }),
      { numRuns: sweep(30, 200) },
    );
  });

  it('call nothing a mistake without one solution', () => {
    const { puzzle } = samples[0];
    const blank = cellsOf(puzzle).reduce((grid, cell) => grid.withClue(cell), puzzle);
    const clash = blank.withClue({ x: 0, y: 0 }, 1).withClue({ x: 1, y: 0 }, 1);
    expect(mistakes(blank)).toEqual({ status: 'multiple' });
    expect(follow(blank).end.digits).toContain('.');
    expect(nextDigit(follow(blank).end)).toEqual({ status: 'multiple' });
    for (const ask of [mistakes, nextDigit]) expect(ask(clash)).toEqual({ status: 'unsolvable' });
  });

  it.each(['en', 'fr'])('come in stages, of which two give no digit away, in %s', (locale) => {
    const { puzzle, solution } = samples[0];
    const free = cellsOf(puzzle).find((cell) => !puzzle.isClue(cell));
    const other = (solution.digitAt(free) % 5) + 1;
    const slips = [puzzle.place(free, other), puzzle.toggleMark(free, other)];
    const steps = [...turns.flatMap((it) => it.steps), ...slips.map((it) => engine.hint(it).step)];
    for (const step of steps) {
      const [where, rule, full] = ['where', 'rule', 'full'].map((detail) =>
        engine.describe(step, { locale, detail }),
      );
      const name = engine.describe(step.rule, { locale });
      const places = /[RL]\d+C\d+|(row|column|box|ligne|colonne|région) \d+/g;
      expect(where).toMatch(places);
      expect(where.replace(places, '')).not.toMatch(/\d/);
      expect(rule.toLowerCase().replace('\u00a0', '')).toBe(`${name}: ${where}`.toLowerCase());
      expect(full.startsWith(name)).toBe(true);
      expect(full).toBe(engine.describe(step, { locale }));
    }
    expect(() => engine.describe(steps[0], { detail: 'some' })).toThrow(/detail must be one of/);
  });
});
