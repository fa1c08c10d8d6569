import { expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { command, runModule, spawn } from './consumer.js';

const run = (code) =>
  runModule(`import * as engine from 'puzzle-engines/minesweeper'; ${code}`, [
    '--max-old-space-size=256',
  ]);

/** For each expression, its value as JSON or its error. */
const outcomesOf = (expressions) =>
  run(`for (const attempt of [${expressions.map((it) => `() => ${it}`).join()}]) {
    try { console.log(JSON.stringify(attempt())); } catch (error) { console.log(String(error)); }
  }`).split('\n');

it('names the limit at every door', () => {
  const save = (change) => `engine.Game.fromJSON({ ...engine.newGame().toJSON(), ${change} })`;
  const doors = [
    `new engine.Board(['.'.repeat(5e7)])`,
    `new engine.Position(new Array(1e9), 0)`,
    `engine.Board.fromJSON({ format: 'minesweeper-board', version: 1, rows: Array(1001).fill('.') })`,
    `engine.parse('.'.repeat(5e7))`,
    `engine.parse('*,'.repeat(2e7))`,
    `engine.parsePosition('1\\n'.repeat(2e7), { mines: 0 })`,
    `engine.generate({ width: 1e9, height: 1e9, mines: 1 })`,
    `engine.newGame({ width: 1001, height: 1, mines: 1 })`,
    save(`board: ['.'.repeat(5e7)]`),
    save('settings: { ...engine.newGame().settings, width: 1e9 }'),
  ];
  expect(outcomesOf(doors)).toEqual(
    doors.map(() => expect.stringMatching(/^RangeError: .*\b1000\b/)),
  );
  const args = 'minesweeper generate --width 1001 --height 9 --mines 1'.split(' ');
  expect(spawn(command, args)).toMatchObject({ status: 2, stderr: expect.stringMatching(/1000/) });
});

it('reads through huge runs of nothing', () => {
  const fillers = [
    `'\\n'.repeat(${sweep(2e5, 2e6)})`,
    `'# a\\n'.repeat(${sweep(2e5, 1e6)})`,
    `'#'.repeat(3e7)`,
    `' '.repeat(3e7)`,
    `','.repeat(${sweep(3e6, 3e7)})`,
    `'-+'.repeat(${sweep(1e6, 1e7)})`,
  ];
  const outcomes = outcomesOf(
    fillers.flatMap((filler) => [
      `engine.parse(${filler} + '\\n..*\\n' + ${filler}).mines`,
      `engine.parseGame(${filler} + '\\n' + engine.formatGame(engine.newGame())).minesLeft`,
    ]),
  );
  expect(outcomes).toEqual(fillers.flatMap(() => ['1', '10']));
});

it('restores and undoes a save of 300,000 moves on the largest board', () => {
  const printed = run(`
    const json = engine.newGame({ width: 1000, height: 1000, mines: 300000 }).toJSON();
    const moves = Array.from({ length: 300000 }, (_, i) => ['flag', i % 1000, Math.floor(i / 1000)]);
    const game = engine.parseGame(JSON.stringify({ ...json, moves }));
    console.log(game.minesLeft, engine.undo(game).minesLeft);`);
  expect(printed).toBe('0 1');
});

it('stops each search in mid-run on a large input, and is unharmed afterwards', () => {
  const printed = run(`
    let now = 0;
    performance.now = () => ++now;
    const side = ${sweep(500, 1000)};
    const size = { width: side, height: side, mines: 0.15 * side * side, seed: 1 };
    const { puzzle, start } = engine.generate(size);
    // One frontier, with more arrangements than any budget allows.
    const lattice = Array.from({ length: 300 }, (_, y) => (y % 2 ? '.3' : '..').repeat(150));
    const position = new engine.Position(lattice, 25000);
    const searches = [
      (options) => engine.generateAsync({ ...size, ...options }),
      (options) => engine.solveAsync(puzzle, start, options),
      (options) => engine.explainAsync(puzzle, start, options),
      (options) => engine.hintAsync(position, options),
      (options) => engine.probabilitiesAsync(position, options),
    ];
    for (const search of searches) {
      const controller = new AbortController();
      const onProgress = ({ steps }) => steps > 0 && controller.abort();
      for (const options of [{ maxSteps: 100000 }, { timeoutMs: 5 }, { signal: controller.signal, onProgress }]) {
        console.log(await search(options).then(({ status }) => status, ({ name }) => name));
      }
    }
    console.log(engine.solve(puzzle, start).status);`);
  expect(printed.split('\n')).toEqual([
    ...['GenerationError', 'GenerationError', 'AbortError'],
    ...Array(4).fill(['exhausted', 'exhausted', 'AbortError']).flat(),
    'solved',
  ]);
});

it('draws the largest board', () => {
  const printed = run(`
    const board = new engine.Board(Array(1000).fill('*....'.repeat(200)));
    console.log(engine.toSvg(board).split('<circle').length - 1);`);
  expect(printed).toBe('200000');
});
