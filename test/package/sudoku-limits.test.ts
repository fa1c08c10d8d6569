import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { command, consumer, runModule, spawn } from './consumer.js';

const SMALL_HEAP = '--max-old-space-size=256';
const PUZZLE = '.....1...6....5.18.8...26..83.......9...5......27.....5.6.98..11.....796..3.....5';

/** What each expression gives in a small heap: its value as text, or its error. */
function outcomes(...expressions) {
  const code = `
    import { generate, parse, parseAll, PuzzleReader, Sudoku, SudokuCell } from 'puzzle-engines/sudoku';
    const PUZZLE = '${PUZZLE}';
    for (const run of [${expressions.map((expression) => `() => ${expression}`).join()}]) {
      try { console.log(String(run())); } catch (error) { console.log(String(error)); }
    }`;
  return runModule(code, [SMALL_HEAP]).split('\n');
}

it('names the limit at every door', () => {
  const doors = [
    `Sudoku.empty(1e9)`,
    `new Sudoku('.'.repeat(1e8))`,
    `new Sudoku(new Array(1e9))`,
    `new SudokuCell(0, 0, 0, 26)`,
    `Sudoku.fromJSON({ ...Sudoku.empty().toJSON(), clues: '.'.repeat(1e8) })`,
    `generate({ size: 1e9 })`,
    `parse(PUZZLE, { size: 26 })`,
    `parse(('.'.repeat(5000) + '\\n').repeat(5000))`,
    `parseAll(('0 '.repeat(3000) + '\\n').repeat(3000))`,
    ...['1', ',', '-', 'a', '1 '].map((unit) => `parse('${unit}'.repeat(2e7))`),
  ];
  expect(outcomes(...doors)).toEqual(doors.map(() => expect.stringMatching(/^RangeError: .*25/)));
  expect(outcomes(`parse(' '.repeat(2 ** 27 + 1))`)[0]).toMatch(/^RangeError: .*128 MiB/);
});

it('passes over any amount of spaces, comments and borders', () => {
  const texts = [
    `PUZZLE + ' '.repeat(3e7)`,
    `'#'.repeat(3e7) + '\\n' + PUZZLE`,
    `'\\n'.repeat(${sweep(2e5, 1e6)}) + PUZZLE`,
    `'# note\\n'.repeat(5e5) + PUZZLE`,
    `(','.repeat(19_000) + '\\n').repeat(${sweep(50, 300)}) + PUZZLE`,
  ];
  expect(outcomes(...texts.map((text) => `parse(${text}).clues`))).toEqual(texts.map(() => PUZZLE));
});

it('goes on after a line that is larger than the heap, given in pieces', () => {
  const [lines] = outcomes(`{
    const reader = new PuzzleReader();
    for (let i = 0; i < 5000; i++) reader.read(String(i % 10).repeat(65_536));
    return [...reader.read('\\n' + PUZZLE), ...reader.end()].map((item) => item.message ?? item.line);
  }`);
  expect(lines).toMatch(/^line 1, .*20000 characters,2$/);
});

it('streams past a huge line in a 32 MB heap', () => {
  const file = join(consumer, 'huge-line.txt');
  writeFileSync(file, `${'1'.repeat(5e7)}\n${PUZZLE}\n`);
  expect(
    spawn(process.execPath, ['--max-old-space-size=32', command, 'sudoku', 'count', file]),
  ).toMatchObject({
    status: 2,
    stdout: '1\n',
    stderr: expect.stringMatching(/^puzzle-engines: line 1, .*25×25.*\n$/),
  });
});

it.each(['solve', 'solve --jobs 2', 'grade --jobs 2'])(
  'ends quietly when %s loses its reader',
  (verb) => {
    const pipeline = `yes ${PUZZLE} 2>/dev/null | "$0" sudoku ${verb} | head -n 1`;
    expect(spawn('sh', ['-c', pipeline, command])).toMatchObject({
      stdout: expect.stringMatching(/^.+\n$/),
      stderr: '',
    });
  },
);

it('grades in workers as it does alone', () => {
  const count = sweep(6, 60);
  const puzzles = spawn(command, [
    'sudoku',
    'generate',
    '--seed',
    '1',
    '--count',
    `${count}`,
  ]).stdout;
  const [alone, shared] = ['1', '3'].map(
    (jobs) => spawn(command, ['sudoku', 'grade', '--json', '--jobs', jobs], puzzles).stdout,
  );
  expect(alone.match(/"solved"/g)).toHaveLength(count);
  expect(shared).toBe(alone);
});
