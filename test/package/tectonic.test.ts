import { expect, it } from 'vitest';
import golden from '../tectonic/fixtures/golden.json' with { type: 'json' };
import { bundle, command, runModule, spawn } from './consumer.js';

const IMPORT = `import * as engine from 'puzzle-engines/tectonic';`;

it.each([
  [['parse', 'solve', 'format'], 12_000, /rules|generation|drawing/],
  [['generate'], 16_000, /text|drawing|describe|sentences/],
])('bundles %j in %i bytes, with nothing that they do not call', (names, most, unwanted) => {
  const { gzippedBytes, files, folders } = bundle('puzzle-engines/tectonic', names);
  expect(gzippedBytes).toBeLessThanOrEqual(most);
  expect(folders).toEqual(['core', 'digits', 'tectonic']);
  expect(files.join()).not.toMatch(unwanted);
});

it('gives the pinned puzzle for each seed', () => {
  const printed = runModule(`${IMPORT}
    import { createHash } from 'node:crypto';
    for (const { options, labels } of ${JSON.stringify(golden)}) {
      const { puzzle } = engine.generate({ ...options, layout: labels && engine.fromLabels(labels) });
      console.log(createHash('sha1').update(engine.format(puzzle, { style: 'puzzlink' })).digest('hex'));
    }`);
  expect(printed.split('\n')).toEqual(golden.map(({ sha1 }) => sha1));
});

const LEVELS = ['easy', 'medium', 'hard', 'expert'];

it.each([
  [6, 6, LEVELS],
  [9, 9, LEVELS],
  [15, 10, LEVELS],
  [30, 30, ['medium']],
])('makes 100 seeds out of 100 at %i×%i, graded as asked: %j', (width, height, levels) => {
  const printed = runModule(`${IMPORT}
    for (const difficulty of ${JSON.stringify(levels)}) {
      let right = 0;
      for (let seed = 0; seed < 100; seed++) {
        const { puzzle, solution } = engine.generate({ width: ${width}, height: ${height}, difficulty, seed });
        const isGraded = engine.grade(puzzle).difficulty === difficulty;
        if (isGraded && solution.equals(engine.solve(puzzle).solution)) right++;
      }
      console.log(right);
    }`);
  expect(printed.split('\n')).toEqual(levels.map(() => '100'));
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
