/** @module-tag long */

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generate, parse, SlidingBoard, solve, solveAsync } from '../../src/sliding/index.js';
import { Estimator } from '../../src/sliding/solving/estimate.js';
import { puzzleOf } from '../../src/sliding/solving/puzzle.js';
import { boardFrom, boardsOf, puzzles, shapes, TINY_SHAPES, walks } from './arbitraries.js';
import { distanceBetween, distancesFrom, moved, played } from './oracle.js';

const STRATEGIES = ['auto', 'optimal', 'fast', 'queue', 'stack'];

function solveAndReplay(board, goal, options) {
  const result = solve(board, { goal, ...options });
  expect(played(board, result.moves)).toEqual(goal.tiles);
  return result;
}

describe('queue and stack', () => {
  it.each([
    ['queue', 22, 110_184, 88_334, true],
    ['stack', 46_324, 172_561, 139_577, false],
  ])('%s has the textbook counts', (strategy, length, visited, expanded, optimal) => {
    const result = solveAndReplay(parse('540618732'), SlidingBoard.solved(3), { strategy });
    expect(result).toMatchObject({ visited, expanded, optimal });
    expect(result.moves).toHaveLength(length);
  });

  it.each(['queue', 'stack'])('%s stops at its default budget on the largest board', (strategy) => {
    const result = solve(generate({ width: 100, seed: 1 }).puzzle, { strategy });
    expect(result.status).toBe('exhausted');
    expect(result.visited).toBeLessThan(3400);
  });
});

describe('every strategy', () => {
  it.each(TINY_SHAPES)('solves %i×%i for random goals, and is truthful', (...shape) => {
    const property = fc.property(boardsOf(shape), (goal) => {
      const distances = distancesFrom(goal);
      for (let seed = 0; seed < 5; seed++) {
        const { puzzle } = generate({ goal, seed });
        for (const strategy of STRATEGIES) {
          const { moves, optimal } = solveAndReplay(puzzle, goal, { strategy });
          if (optimal) expect(moves.length).toBe(distances.get(puzzle.tiles.join()));
          else expect(['fast', 'stack']).toContain(strategy);
        }
      }
    });
    fc.assert(property, { numRuns: 4 });
  });

  it.each(STRATEGIES)('%s answers a solved or an unsolvable board with no search', (strategy) => {
    expect(solve(SlidingBoard.solved(7, 4), { strategy })).toEqual({
      status: 'solved',
      moves: '',
      optimal: true,
      visited: 1,
      expanded: 0,
    });
    const loyd = parse('1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0');
    expect(solve(loyd, { strategy })).toEqual({ status: 'unsolvable', visited: 0, expanded: 0 });
  });

  it('refuses wrong arguments', () => {
    expect(() => solve(parse('1230'), { strategy: 'best' })).toThrow(/strategy must be one of/);
    expect(() => solve([1, 2, 3, 0])).toThrow(/board must be a SlidingBoard/);
    expect(() => solve(parse('1230'), { maxSteps: -1 })).toThrow(RangeError);
  });
});

describe('linear conflicts', () => {
  const estimate = (tiles, goal) => {
    const puzzle = puzzleOf(tiles, goal.tiles, goal.width);
    return new Estimator(puzzle).estimate(puzzle.cells);
  };

  it('counts the row 3 1 2 as one conflict, and 3 2 1 as two', () => {
    expect(estimate([3, 1, 2, 4, 5, 0], SlidingBoard.solved(3, 2))).toBe(4 + 2);
    expect(estimate([3, 2, 1, 4, 5, 0], SlidingBoard.solved(3, 2))).toBe(4 + 4);
  });

  it('never overestimates on any 4×2 board', () => {
    const goal = SlidingBoard.solved(4, 2);
    const isOver = ([key, distance]) => estimate(key.split(',').map(Number), goal) > distance;
    expect([...distancesFrom(goal)].filter(isOver)).toEqual([]);
  });

  it('is updated by a move to what it would be afresh, on short and long lines', () => {
    fc.assert(
      fc.property(walks(shapes(8).chain(boardsOf), 80), ({ board, goal }) => {
        const puzzle = puzzleOf(board.tiles, goal.tiles, board.width);
        [...'LRDU'].forEach((move, direction) => {
          const next = moved(board.tiles, board.width, move);
          if (!next) return;
          const [from, to] = [next.indexOf(0), board.tiles.indexOf(0)];
          expect(new Estimator(puzzle).change(puzzle.cells, 0, from, to, direction)).toBe(
            estimate(next, goal) - estimate(board.tiles, goal),
          );
        });
      }),
    );
  });
});

describe("'optimal'", () => {
  it('agrees with a naive search on any shape and goal', () => {
    const property = fc.property(walks(shapes(7).chain(boardsOf), 22), ({ board, goal }) => {
      const { moves } = solveAndReplay(board, goal, { strategy: 'optimal' });
      expect(moves.length).toBe(distanceBetween(board, goal));
    });
    fc.assert(property);
  });

  it.each([3, 4])('needs a budget of exactly the states that it reports, at side %i', (width) => {
    const { puzzle } = generate({ width, seed: 2 });
    const within = (maxSteps) => solve(puzzle, { strategy: 'optimal', maxSteps });
    const result = within(Infinity);
    expect(within(result.visited)).toEqual(result);
    expect(within(result.visited - 1).status).toBe('exhausted');
  });
});

describe("'fast' and 'auto'", () => {
  it('solve any shape for any goal, with any budget', () => {
    const options = fc.record({
      strategy: fc.constantFrom('fast', 'auto'),
      maxSteps: fc.constantFrom(0, 100, 30_000),
    });
    fc.assert(
      fc.property(puzzles(shapes(9)), options, ({ board, goal }, chosen) => {
        solveAndReplay(board, goal, chosen);
      }),
    );
  });

  it('solve with the whole budget, narrow boards too', () => {
    const narrow = fc.constantFrom([2, 40], [40, 2], [3, 25]);
    const property = fc.property(puzzles(fc.oneof(shapes(8), narrow)), ({ board, goal }) => {
      solveAndReplay(board, goal, { strategy: 'fast' });
    });
    fc.assert(property, { numRuns: 15 });
  });

  it('never call a longer solution optimal, whatever the budget', () => {
    const cases = puzzles(fc.constantFrom([3, 3], [3, 4], [4, 3]));
    const property = fc.property(cases, fc.nat(20_000), ({ board, goal }, maxSteps) => {
      const least = solve(board, { goal, strategy: 'optimal' }).moves.length;
      for (const strategy of ['fast', 'auto']) {
        const { moves, optimal } = solveAndReplay(board, goal, { strategy, maxSteps });
        expect(optimal && moves.length > least).toBe(false);
      }
    });
    fc.assert(property, { numRuns: 30 });
  });

  it('still answer when there is no time at all', () => {
    const goal = SlidingBoard.solved(6);
    const { puzzle } = generate({ goal, seed: 1 });
    expect(solveAndReplay(puzzle, goal, { timeoutMs: 0 }).optimal).toBe(false);
  });

  it('give the shortest solution of a large board that is nearly solved', () => {
    const board = SlidingBoard.solved(30).move('UULLDLUR');
    for (const strategy of ['fast', 'auto']) {
      expect(solve(board, { strategy })).toMatchObject({ moves: 'LDRURRDD', optimal: true });
    }
  });

  it('can be aborted in the midst of a large board', async () => {
    const tiles = [...Array(10_000).keys()].reverse();
    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error('stop'));
    const options = { goal: 'blank-first', signal: controller.signal, onProgress };
    await expect(solveAsync(boardFrom(tiles, 100), options)).rejects.toThrow('stop');
  });
});

it('refuses a misspelt option, which would give an answer to another question', () => {
  const board = parse('1 2/0 3');
  expect(() => solve(board, { algorithm: 'queue' })).toThrow('Did you mean "strategy"?');
  expect(() => solve(board, { gaol: 'snail' })).toThrow('Did you mean "goal"?');
});

it('keeps every move of a solution that is too long for one array', () => {
  const { puzzle } = generate({ width: 30, seed: 1 });
  const { moves } = solve(puzzle, { strategy: 'fast', maxSteps: 0 });
  expect(moves.length).toBeGreaterThan(40_000);
  expect(puzzle.move(moves)).toEqual(SlidingBoard.solved(30));
});
