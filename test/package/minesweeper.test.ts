import { expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { command, runModule, spawn } from './consumer.js';

const IMPORT = `import * as engine from 'puzzle-engines/minesweeper';`;
const SEEDS = sweep(150, 5000);

it.each(['beginner', 'intermediate', 'expert', 'evil'])(
  'needs no fallback on any %s seed',
  (preset) => {
    const printed = runModule(`${IMPORT}
    const { width, height } = engine.presets.${preset};
    let cleared = 0;
    for (let seed = 0; seed < ${SEEDS}; seed++) {
      const start = { x: seed % width, y: Math.floor(seed / width) % height };
      const { puzzle, noGuess } = engine.generate({ preset: '${preset}', seed, start, fallback: 'ordinary' });
      if (noGuess && engine.solve(puzzle, start).status === 'solved') cleared++;
    }
    console.log(cleared);`);
    expect(printed).toBe(String(SEEDS));
  },
);

it.each(sweep([[500, 64]], [[1000, 256]]))(
  'generates, solves and cascades at side %i in a %i MB heap',
  (side, heap) => {
    const code = `${IMPORT}
    const size = { width: ${side}, height: ${side}, seed: 1 };
    const { puzzle, start } = engine.generate({ ...size, mines: ${side ** 2 / 5} });
    const game = engine.reveal(engine.newGame({ ...size, mines: 0 }), start);
    console.log(engine.solve(puzzle, start).status, game.status, game.changed.length);`;
    expect(runModule(code, [`--max-old-space-size=${heap}`])).toBe(`solved won ${side ** 2}`);
  },
);

it('pipes a generated board into solve', () => {
  const board = spawn(command, ['minesweeper', 'generate', '--preset', 'expert', '--seed', '1']);
  expect(spawn(command, ['minesweeper', 'solve'], board.stdout)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^solved from 15,8/),
  });
});
