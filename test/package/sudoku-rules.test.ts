import { expect, it } from 'vitest';
import { runModule } from './consumer.js';

const IMPORT = `import * as engine from 'puzzle-engines/sudoku';`;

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
