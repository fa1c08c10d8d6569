// Tectonic past its limits and at them, in a small heap.

import { expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { command, runModule, spawn } from './consumer.js';

const run = (code) =>
  runModule(
    `import * as engine from 'puzzle-engines/tectonic';
    const outcome = (call) => {
      try {
        return call();
      } catch (error) {
        return error.name + ': ' + error.message;
      }
    };
    ${code}`,
    ['--max-old-space-size=256'],
  ).split('\n');

const outcomesOf = (calls) =>
  run(calls.map((call) => `console.log(outcome(() => ${call}));`).join(''));

it('names the limit at every door', () => {
  const calls = [
    `engine.fromLabels(new Array(1e9))`,
    `engine.fromLabels([new Array(1e9)])`,
    `engine.fromLabels(['AB'.repeat(2e7)])`,
    `engine.fromLabels(['A '.repeat(2e7)])`,
    `engine.fromLabels(['AB'], ['.'.repeat(4e7)])`,
    `engine.Tectonic.fromJSON({ format: 'tectonic', version: 1, width: 1e6, height: 1e6 })`,
    `engine.generate({ width: 1e6 })`,
    `engine.parse('101\\nA')`,
    `engine.parse('suguru/99999/99999/0')`,
    `engine.parse('101x1 ' + '1'.repeat(101) + ';' + 'AB'.repeat(50) + 'A')`,
    ...['1', 'a', '1,', 'a;', '1|', 'é ', 'suguru/'].map(
      (piece) => `engine.parse('1\\n' + '${piece}'.repeat(4e7 / ${piece.length}))`,
    ),
  ];
  expect(outcomesOf(calls)).toEqual(calls.map(() => expect.stringMatching(/^RangeError.*\b100\b/)));
});

it('reads past any length of nothing', () => {
  const fillers = [
    `'\\n'.repeat(${sweep(2e5, 2e6)})`,
    `'# no\\n'.repeat(${sweep(2e5, 1e6)})`,
    `','.repeat(3e7)`,
    `'#'.repeat(3e7)`,
    `'A title\\n'.repeat(5e4)`,
  ];
  const calls = fillers.map((filler) => `engine.parse(${filler} + '\\n13c1;AABAAB').clues`);
  expect(outcomesOf(calls)).toEqual(calls.map(() => '13...1'));
});

it('stops the largest searches in mid-run, and is unharmed', () => {
  const printed = run(`
    let now = 0;
    performance.now = () => ++now;
    const small = () => engine.format(engine.generate({ seed: 1, difficulty: 'expert' }).puzzle);
    const before = small();
    for (const difficulty of ['expert', 'extreme']) {
      console.log(outcome(() => engine.generate({ width: 100, difficulty, seed: 1, timeoutMs: 300 })));
    }
    const blank = engine.generate({ width: 100, output: 'blank', seed: 1 }).puzzle;
    console.log(engine.countSolutions(blank, { timeoutMs: 100 }).exact);
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort('aborted') };
    console.log(await engine.explainAsync(blank, options).catch(String), small() === before);`);
  expect(printed).toEqual([
    'GenerationError: no expert 100×100 Tectonic was found within timeoutMs (300)',
    'GenerationError: no extreme 100×100 Tectonic was found within timeoutMs (300)',
    'false',
    'aborted true',
  ]);
});

it('names the limit on the command line', () => {
  for (const [args, input] of [[['solve'], '101\nA'], [['generate', '--width', '101']]]) {
    expect(spawn(command, ['tectonic', ...args], input)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^puzzle-engines: .*\b100\b.*\n$/),
    });
  }
});
