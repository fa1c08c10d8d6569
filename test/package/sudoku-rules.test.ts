import { expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { runModule } from './consumer.js';

const IMPORT = `import * as engine from 'puzzle-engines/sudoku';`;
const SEEDS = sweep(10, 200);

it.each(['easy', 'medium', 'hard', 'expert', 'extreme'])(
  'grades every %s seed as asked',
  (difficulty) => {
    const printed = runModule(`${IMPORT}
    let good = 0;
    for (let seed = 0; seed < ${SEEDS}; seed++) {
      const { puzzle } = engine.generate({ difficulty: '${difficulty}', seed });
      if (engine.grade(puzzle).difficulty === '${difficulty}') good++;
    }
    console.log(good);`);
    expect(printed).toBe(String(SEEDS));
  },
);
