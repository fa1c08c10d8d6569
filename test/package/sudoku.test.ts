import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { command, consumer, runModule, spawn } from './consumer.js';

const IMPORT = `import * as engine from 'puzzle-engines/sudoku';`;

it.each([
  [16, sweep(10, 200)],
  [25, sweep(1, 10)],
])('generates at size %i on %i seeds out of as many', (size, seeds) => {
  const printed = runModule(`${IMPORT}
    let unique = 0;
    for (let seed = 0; seed < ${seeds}; seed++) {
      const { puzzle, solution } = engine.generate({ size: ${size}, seed });
      if (engine.isSolved(solution) && solution.equals(engine.solve(puzzle).solution)) unique++;
    }
    console.log(unique);`);
  expect(printed).toBe(String(seeds));
});

it('streams many puzzles through workers in a 32 MB heap, in order', () => {
  const thousands = sweep(20, 150);
  const { stdout: puzzles } = spawn(command, [
    'sudoku',
    'generate',
    '--seed',
    '1',
    '--count',
    '1000',
  ]);
  const { stdout: solutions } = spawn(command, ['sudoku', 'solve'], puzzles);
  const file = join(consumer, 'many.txt');
  const half = puzzles.repeat(thousands);
  writeFileSync(file, `${half}..3\n1.....2..3.....4\n${half}`);
  const args = ['--max-old-space-size=32', command, 'sudoku', 'solve', file, '--jobs', '3'];
  const { status, stdout, stderr } = spawn(process.execPath, args);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(`^puzzle-engines: line ${thousands}001, .*\n$`),
  ]);
  expect(
    stdout === `${solutions.repeat(thousands)}1243342143122134\n${solutions.repeat(thousands)}`,
  ).toBe(true);
});

it("shows a worker's error in one line", () => {
  const args = ['sudoku', 'count', '--jobs', '2', '--limit', '1.5'];
  expect(spawn(command, args, '.'.repeat(81))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^puzzle-engines: limit must be .*\n$/),
  });
});
