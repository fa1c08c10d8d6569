// The common rules where they are most easily wrong: houses of different sizes, and peers that share
// no house.

import { describe, expect, it } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { runSync } from '../../src/core/driver.js';
import { Random } from '../../src/core/random.js';
import { digitsOf } from '../../src/digits/bits.js';
import { Layout } from '../../src/digits/layout.js';
import { Candidates } from '../../src/digits/explaining/candidates.js';
import { chains } from '../../src/digits/explaining/rules/chains.js';
import { findCommonPeers } from '../../src/digits/explaining/rules/common-peer.js';
import { contradictions } from '../../src/digits/explaining/rules/contradiction.js';
import { carryOut, finishes, nextDeduction } from '../../src/digits/explaining/deduce.js';
import { findHypotheses } from '../../src/digits/explaining/rules/hypothesis.js';
import { explainJob, gradeJob, hintJob } from '../../src/digits/explaining/jobs.js';
import { findHiddenSingles, findNakedSingles } from '../../src/digits/explaining/rules/singles.js';
import {
  hiddenSubsets,
  nakedSubsets,
  nakedSubsetsOfPeers,
} from '../../src/digits/explaining/rules/subsets.js';
import { toStep } from '../../src/digits/explaining/step.js';
import { Search } from '../../src/digits/solving/search.js';
import { Model } from './step-checker.js';

const WIDTH = 6;
const RULES = [
  ['naked-single', 'easy', findNakedSingles],
  ['hidden-single', 'easy', findHiddenSingles],
  ['common-peer', 'medium', findCommonPeers],
  ['naked-pair', 'hard', nakedSubsets(2)],
  ['touching-pair', 'hard', nakedSubsetsOfPeers(2)],
  ['hidden-pair', 'hard', hiddenSubsets(2)],
  ['touching-triple', 'hard', nakedSubsetsOfPeers(3)],
  ['chain', 'expert', chains({ maxLength: 6 })],
  ['contradiction', 'expert', contradictions({ maxRounds: 2 })],
  ['hypothesis', 'extreme', findHypotheses],
].map(([name, difficulty, find], rating) => ({ name, difficulty, find, rating }));

const unlimited = () => new Budget({}, Infinity);
const run = (task) => runSync({ task });
const cells = Array.from({ length: WIDTH * WIDTH }, (_, cell) => cell);
/** As on a board of hexagons, where far more layouts can be filled than among squares. */
function touches(a, b) {
  const dx = (a % WIDTH) - (b % WIDTH);
  const dy = Math.floor(a / WIDTH) - Math.floor(b / WIDTH);
  return [dx, dy, dx + dy].every((distance) => Math.abs(distance) < 2);
}

function firstSolutions(layout, clues) {
  const search = new Search(layout).start(clues.map((clue) => (clue ? 1 << (clue - 1) : -1)));
  const found = [];
  for (let event; found.length < 2 && event !== 'finished';) {
    if ((event = search.advance(unlimited())) === 'found') found.push([...search.solution()]);
  }
  return found;
}

/** Random zones of up to 5 touching cells, with a minimal set of clues. */
function drawPuzzle(seed) {
  const random = new Random(seed);
  for (;;) {
    const zones = [];
    for (const cell of cells) {
      const near = zones.filter((zone) => zone.length < 5 && zone.some((it) => touches(it, cell)));
      if (near.length > 0) near[random.below(near.length)].push(cell);
      else zones.push([cell]);
    }
    const layout = new Layout(cells.length, zones, (a) => cells.filter((b) => touches(a, b)));
    const [solution] = firstSolutions(layout, Array(cells.length).fill(0));
    if (!solution) continue;
    const clues = [...solution];
    for (const cell of random.shuffle([...cells])) {
      clues[cell] = 0;
      if (firstSolutions(layout, clues).length > 1) clues[cell] = solution[cell];
    }
    return { layout, clues, solution };
  }
}

const withRules = ({ layout, clues }, digits = clues, marks = clues.map(() => 0)) => ({
  layout,
  width: WIDTH,
  clues: Uint8Array.from(clues),
  digits: Uint8Array.from(digits),
  marks: Int32Array.from(marks),
  rules: RULES,
  houseAt: (house) => house,
});

describe('the common rules, on zones whose cells touch', () => {
  const puzzles = Array.from({ length: 40 }, (_, seed) => drawPuzzle(seed));

  const modelOf = ({ houses }, digits) =>
    new Model(WIDTH, new Map(houses.map((zone, i) => [String(i), zone])), digits, touches);

  it('finish each puzzle by steps that follow from their premises', () => {
    for (const puzzle of puzzles) {
      const model = modelOf(puzzle.layout, puzzle.clues);
      for (const step of runSync(explainJob(withRules(puzzle), {})).steps) {
        expect(model.fault(step), JSON.stringify(step)).toBeUndefined();
        model.take(step);
      }
      expect(model.digits).toEqual(puzzle.solution);
    }
  });

  it.each(RULES.slice(2, -1))('find a sound $name among random pencil marks', (rule) => {
    const random = new Random(rule.name);
    let found = 0;
    for (const { layout, solution } of [...puzzles, ...puzzles]) {
      const marks = solution.map((digit) => (1 << (digit - 1)) | random.next());
      const state = new Candidates(layout).load(Array(cells.length).fill(0), marks);
      state.fillSingles();
      const move = run(nextDeduction(state, [rule], unlimited(), false));
      if (!move) continue;
      const step = toStep(rule.name, move.findings[0], state, withRules({ layout, clues: [] }));
      const model = modelOf(layout, [...state.digits]);
      model.options = cells.map((cell) => new Set(digitsOf(state.masks[cell])));
      expect(model.fault(step), JSON.stringify(step)).toBeUndefined();
      found++;
    }
    expect(found).toBeGreaterThan(3);
  });

  it('stop at the same point, one step at a time in any order or all at once', () => {
    const random = new Random('order');
    for (const { layout, clues } of puzzles) {
      for (const end of [2, 3, 7, 8, 9]) {
        const rules = RULES.slice(0, end);
        const [fast, slow] = [0, 1].map(() => new Candidates(layout).load(clues));
        run(finishes(fast, rules, unlimited()));
        for (
          let move;
          (move = run(nextDeduction(slow, random.shuffle([...rules]), unlimited(), false)));
        ) {
          carryOut(slow, move.findings[0]);
        }
        expect(fast.masks).toEqual(slow.masks);
      }
    }
  });

  it('grade by the first rule that is enough, with those before it', () => {
    for (const puzzle of puzzles) {
      const { rating } = runSync(gradeJob(withRules(puzzle), {}));
      const isEnough = (count) =>
        run(
          finishes(
            new Candidates(puzzle.layout).load(puzzle.clues),
            RULES.slice(0, count),
            unlimited(),
          ),
        );
      if (rating >= 2) expect(isEnough(rating)).toBe(false);
      if (rating < RULES.length - 1) expect(isEnough(rating + 1)).toBe(true);
    }
  });

  it('point to a wrong digit, then to a missing mark, before anything else', () => {
    const [puzzle] = puzzles;
    const { clues, solution } = puzzle;
    const [first, second] = cells.filter((cell) => !clues[cell] && solution[cell] > 1);
    const marks = cells.map((cell) => (cell === second ? 1 : 0));
    const played = () => withRules(puzzle, clues.with(first, 1), marks);
    expect(runSync(hintJob(played(), {})).step.rule).toBe('wrong-digit');
    const { status, steps } = runSync(explainJob(played(), {}));
    expect([status, steps[1].rule]).toEqual(['solved', 'missing-mark']);
  });
});
