import { expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { command, runModule, spawn } from './consumer.js';

const IMPORT = `import * as engine from 'puzzle-engines/tectonic';`;

const SEEDS = sweep(6, 100);
const LEVELS = ['easy', 'medium', 'hard', 'expert'];

it.each([
  [6, 6, LEVELS],
  [9, 9, LEVELS],
  [15, 10, LEVELS],
  [30, 30, ['medium']],
])('makes every seed at %i×%i, graded as asked: %j', (width, height, levels) => {
  const printed = runModule(`${IMPORT}
    for (const difficulty of ${JSON.stringify(levels)}) {
      let right = 0;
      for (let seed = 0; seed < ${SEEDS}; seed++) {
        const { puzzle, solution } = engine.generate({ width: ${width}, height: ${height}, difficulty, seed });
        const isGraded = engine.grade(puzzle).difficulty === difficulty;
        if (isGraded && solution.equals(engine.solve(puzzle).solution)) right++;
      }
      console.log(right);
    }`);
  expect(printed.split('\n')).toEqual(levels.map(() => String(SEEDS)));
});

it('generates, saves, solves and explains at 100×100 in a 256 MB heap', () => {
  const code = `${IMPORT}
    const puzzle = engine.parseGame(engine.formatGame(engine.generate({ width: 100, seed: 1 }).puzzle));
    console.log(engine.solve(puzzle).status, engine.explain(puzzle).status);`;
  expect(runModule(code, ['--max-old-space-size=256'])).toBe('solved solved');
});

it('pipes a generated puzzle into grade', () => {
  const puzzle = spawn(command, ['tectonic', 'generate', '--difficulty', 'hard', '--seed', '1']);
  expect(spawn(command, ['tectonic', 'grade'], puzzle.stdout)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^hard \d/),
  });
});
