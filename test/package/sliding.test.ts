import { expect, it } from 'vitest';
import { isSlowRun, sweep } from '../sweep.js';
import { command, runModule, spawn } from './consumer.js';

const IMPORT = `import * as engine from 'puzzle-engines/sliding';`;

// The quick run has a sample of this, beside a breadth-first search, in test/sliding/solve.test.ts.
it.runIf(isSlowRun)('solves all 181,440 8-puzzles in the published numbers of moves', () => {
  const printed = runModule(`${IMPORT}
    const goal = engine.SlidingBoard.solved(3);
    const counts = [];
    (function arrange(tiles, rest) {
      for (const tile of rest) arrange([...tiles, tile], rest.filter((other) => other !== tile));
      if (rest.length > 0) return;
      const board = new engine.SlidingBoard([tiles.slice(0, 3), tiles.slice(3, 6), tiles.slice(6)]);
      const { moves, optimal } = engine.solve(board);
      if (optimal && board.move(moves).equals(goal)) counts[moves.length] = (counts[moves.length] ?? 0) + 1;
    })([], goal.tiles);
    console.log(counts.join(' '));`);
  // OEIS A089473. No solution can be too short, so equal counts mean that none is too long.
  expect(printed).toBe(
    '1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 16993 17110 ' +
      '23952 20224 24047 15578 14560 6274 3910 760 221 2',
  );
});

it.each([
  [5, sweep(2, 10), sweep(130, 120)],
  [10, sweep(1, 5), 2400],
  [20, sweep(1, 2), 22_000],
  sweep([50, 1, 375_000], [100, 1, 3_000_000]),
])(
  'is fast at side %i: %i boards average at most %i moves, in a 256 MB heap',
  (width, count, most) => {
    const code = `${IMPORT}
    let total = 0;
    for (let seed = 0; seed < ${count}; seed++) {
      const { puzzle } = engine.generate({ width: ${width}, seed });
      const { moves } = engine.solve(puzzle, { strategy: 'fast' });
      total += puzzle.move(moves).equals(engine.SlidingBoard.solved(${width})) ? moves.length : Infinity;
    }
    console.log(total / ${count});`;
    expect(Number(runModule(code, ['--max-old-space-size=256']))).toBeLessThanOrEqual(most);
  },
);

it('falls back on a 15-puzzle that is too hard for the default budget', () => {
  const printed = runModule(`${IMPORT}
    const board = engine.parse('0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1');
    const { moves, optimal } = engine.solve(board);
    console.log(board.move(moves).equals(engine.SlidingBoard.solved(4)), optimal, moves.length < 90);`);
  expect(printed).toBe('true false true');
});

it('pipes a generated board into solve', () => {
  const board = spawn(command, ['sliding', 'generate', '--distance', '40', '--seed', '1']);
  expect(spawn(command, ['sliding', 'solve'], board.stdout)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^[LRDU]{40}\n40 moves, optimal/),
  });
});
