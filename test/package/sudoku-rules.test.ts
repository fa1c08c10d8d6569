import { expect, it } from 'vitest';
import golden from '../sudoku/fixtures/golden-graded.json' with { type: 'json' };
import { bundle, runModule } from './consumer.js';

const IMPORT = `import * as engine from 'puzzle-engines/sudoku';`;

it('bundles no rule with solve, and no sentence or picture with generate', () => {
  const filesOf = (names) => bundle('puzzle-engines/sudoku', names).files.join();
  expect(filesOf(['parse', 'solve', 'format'])).not.toMatch(/rules|human/);
  expect(filesOf(['toSvg'])).not.toMatch(/rulebook|sentences/);
  expect(filesOf(['generate'])).toMatch(/rulebook/);
  expect(filesOf(['generate'])).not.toMatch(/sentences|describe|draw-step|scale/);
});

it('gives the pinned puzzle for each seed and difficulty', () => {
  const printed = runModule(`${IMPORT}
    for (const { options } of ${JSON.stringify(golden)}) console.log(engine.generate(options).puzzle.clues);`);
  expect(printed.split('\n')).toEqual(golden.map(({ clues }) => clues));
});

it.each(['easy', 'medium', 'hard', 'expert', 'extreme'])(
  'grades 200 %s seeds as asked',
  (difficulty) => {
    const printed = runModule(`${IMPORT}
    let good = 0;
    for (let seed = 0; seed < 200; seed++) {
      const { puzzle } = engine.generate({ difficulty: '${difficulty}', seed });
      if (engine.grade(puzzle).difficulty === '${difficulty}') good++;
    }
    console.log(good);`);
    expect(printed).toBe('200');
  },
);
