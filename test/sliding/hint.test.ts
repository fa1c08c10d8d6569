import fc from 'fast-check';
import { describe as group, expect, it } from 'vitest';
import { Reduction } from '../../src/sliding/solving/fast/reduction.js';
import { WorkingBoard } from '../../src/sliding/solving/fast/working-board.js';
import { describe, generate, hint, parse, SlidingBoard, solve } from '../../src/sliding/index.js';
import { puzzleOf } from '../../src/sliding/solving/puzzle.js';
import { sweep } from '../sweep.js';
import { puzzles, shapes } from './arbitraries.js';
import { distancesFrom } from './oracle.js';

/** Follows hints to the goal, and fails if a board comes twice. */
function follow(start, goal) {
  const steps = [];
  const seen = new Set();
  for (let board = start; !board.equals(goal); board = board.move(steps.at(-1).move)) {
    if (seen.has(board.tiles.join())) expect.fail(`hints come back to ${board.tiles}`);
    seen.add(board.tiles.join());
    const { step } = hint(board, { goal });
    expect(board.tileAt(step.cell)).toBe(step.tile);
    expect(board.movesToSlide(step.tile)).toBe(step.move);
    steps.push(step);
  }
  return steps;
}

group('following hints', () => {
  it('is a shortest way on small boards', () => {
    const small = fc.constantFrom([2, 2], [3, 2], [2, 4], [3, 3]);
    const property = fc.property(puzzles(small), ({ board, goal }) => {
      const { length } = solve(board, { goal }).moves;
      const countdown = Array.from({ length }, (_, i) => length - i);
      expect(follow(board, goal).map(({ movesLeft }) => movesLeft)).toEqual(countdown);
    });
    fc.assert(property, { numRuns: sweep(12, 50) });
  });

  it('is a shortest way on a 15-puzzle within 60 moves', () => {
    const { puzzle } = generate({ distance: 60, seed: 1 });
    expect(follow(puzzle, SlidingBoard.solved(4))).toHaveLength(60);
  });

  it('reaches the goal from a 15-puzzle turned upside down', () => {
    const board = parse('0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1');
    const rules = follow(board, SlidingBoard.solved(4)).map(({ rule }) => rule);
    expect([rules[0], rules.at(-1)]).toEqual(['carry', 'shortest']);
  });

  it('reaches any goal on any shape', () => {
    const anyShape = fc.oneof(shapes(6), fc.constantFrom([2, 9], [8, 3]));
    const property = fc.property(puzzles(anyShape), ({ board, goal }) => {
      expect(follow(board, goal).at(-1).movesLeft).toBe(1);
    });
    fc.assert(property, { numRuns: sweep(2, 6) });
  });
});

group('what hints rest on', () => {
  it('IDA* with linear conflicts needs no more states after its first move', () => {
    const cases = puzzles(fc.constantFrom([3, 3], [2, 4]));
    const property = fc.property(cases, ({ board, goal }) => {
      for (let now = board, most = Infinity; !now.equals(goal);) {
        const { moves, visited } = solve(now, { goal, strategy: 'optimal' });
        expect(visited).toBeLessThanOrEqual(most);
        most = visited;
        now = now.move(moves[0]);
      }
    });
    fc.assert(property, { numRuns: sweep(12, 50) });
  });

  /** Makes only the first move of a reduction, again and again. */
  function reduceAfresh(tiles, goal) {
    const puzzle = puzzleOf(tiles, goal.tiles, goal.width);
    for (let moves = 0; moves < 50 * tiles.length ** 1.5; moves++) {
      const walk = new WorkingBoard(puzzle);
      const reduction = new Reduction(walk);
      if (!reduction.skipFinishedTiles(2)) return true;
      reduction.advance();
      const [from, to] = walk.trail;
      [puzzle.cells[from], puzzle.cells[to]] = [puzzle.cells[to], puzzle.cells[from]];
    }
    return false;
  }

  it('the reduction ends when started afresh at each move', () => {
    fc.assert(
      fc.property(puzzles(shapes(7)), ({ board, goal }) => reduceAfresh(board.tiles, goal)),
    );
    const goal = SlidingBoard.solved(2, 3);
    for (const key of distancesFrom(goal).keys()) {
      expect(reduceAfresh(key.split(',').map(Number), goal)).toBe(true);
    }
  });
});

it('has no hint at the goal, or where there is no way to it', () => {
  expect(hint(parse('1230'))).toEqual({ status: 'stuck' });
  expect(hint(parse('2130'))).toEqual({ status: 'unsolvable' });
  expect(() => hint(parse('2130'), { gaol: 'snail' })).toThrow('Did you mean "goal"?');
});

it('is stopped by a budget, but never changed', () => {
  const { puzzle } = generate({ width: 2, height: 7, seed: 1 });
  const results = [10, 1000, 50_000, 1e6].map((maxSteps) => hint(puzzle, { maxSteps }));
  expect(results.slice(0, 3)).toEqual(Array(3).fill({ status: 'exhausted' }));
  expect(results[3]).toEqual(hint(puzzle));
});

it.each([
  [
    { rule: 'shortest', move: 'D', movesLeft: 22 },
    'Slide the 8 at R2C3 up. It starts a shortest solution, of 22 moves.',
    'Faites glisser le 8 en L2C3 vers le haut. Ce coup commence une solution optimale, en 22 coups.',
  ],
  [
    { rule: 'carry', move: 'L', carried: 1 },
    'Slide the 8 at R2C3 right. It helps to bring the 1 to its place.',
    'Faites glisser le 8 en L2C3 vers la droite. Ce coup aide à mettre le 1 à sa place.',
  ],
  [
    { rule: 'finish', move: 'U' },
    'Slide the 8 at R2C3 down. It starts the shortest way that leaves the finished rows and columns alone.',
    'Faites glisser le 8 en L2C3 vers le bas. Ce coup commence le plus court chemin qui ne touche pas aux lignes et colonnes terminées.',
  ],
])('describes %o', (fields, english, french) => {
  const step = { tile: 8, cell: { x: 2, y: 1 }, movesLeft: null, carried: null, ...fields };
  expect([describe(step), describe(step, { locale: 'fr' })]).toEqual([english, french]);
  expect(() => describe({ ...step, move: 'N' })).toThrow(/step.move must be/);
});
