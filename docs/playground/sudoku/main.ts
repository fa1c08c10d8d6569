// The Sudoku page: generate or paste a puzzle, and play it.

import {
  format,
  generateAsync,
  gradeAsync,
  isSolved,
  parse,
  solveAsync,
  Sudoku,
  type Difficulty,
  type Symmetry,
} from 'puzzle-engines/sudoku';
import { importOf, literal, objectOf } from '../shared/code.js';
import { DigitBoard } from '../shared/digit-board.js';
import { counted, find, onClick, scrollToPuzzle } from '../shared/dom.js';
import { History } from '../shared/history.js';
import { Keypad } from '../shared/keypad.js';
import { addToUrl, Options } from '../shared/options.js';
import { OUTCOMES } from '../shared/outcomes.js';
import { PasteBox } from '../shared/paste.js';
import { cancelWork, runWork, type Job } from '../shared/work.js';
import { Lessons } from './lessons.js';
import { looksOf } from './looks.js';

const status = find('status');
const options: Options = new Options(() => runWork('Generating', options.alert, generate));
const history = new History(Sudoku.empty(), options);
const keypad = new Keypad(find('keypad'), { write, erase });
const board: DigitBoard = new DigitBoard(find('board'), {
  onKey: (event) => !lessons.offered && keypad.press(event),
});
const lessons = new Lessons(board);

function show(message = ''): void {
  const { grid } = history;
  lessons.close();
  keypad.offer(grid.size);
  board.show(grid.size, grid.size, looksOf(grid));
  status.textContent = isSolved(grid) ? 'Solved!' : message;
}

function play(grid: Sudoku, message?: string): void {
  cancelWork();
  history.play(grid);
  show(message);
}

function edit(change: (grid: Sudoku) => Sudoku): void {
  const { selected } = board;
  if (history.grid.isClue(selected)) {
    show('A clue can’t be changed.');
    return;
  }
  const grid = change(history.grid);
  play(grid, `R${selected.y + 1}C${selected.x + 1}: ${looksOf(grid)(selected).name}.`);
}

function write(digit: number, isPencil: boolean): void {
  edit((grid) => grid[isPencil ? 'toggleMark' : 'place'](board.selected, digit));
}

function erase(): void {
  edit((grid) => grid.erase(board.selected));
}

async function generate(job: Job): Promise<void> {
  const difficulty = options.text('difficulty') as Difficulty | 'any';
  const recipe = {
    size: options.number('size'),
    difficulty: difficulty === 'any' ? undefined : difficulty,
    symmetry: options.text('symmetry') as Symmetry,
    seed: options.text('seed'),
  };
  const { puzzle } = await generateAsync({ ...recipe, ...job });
  job.signal.throwIfAborted();
  await begin(puzzle, 'generate', `const { puzzle } = generate(${objectOf(recipe)});`, job);
}

function load(grid: Sudoku, job: Job): Promise<void> {
  // The usual styles hold clues alone: they would drop pencil marks, and make clues of a player's digits.
  const isPlain = grid.equals(grid.restart());
  addToUrl('puzzle', format(grid, { style: isPlain ? 'line' : 'sdx' }));
  const text = format(grid, { style: isPlain ? 'sdk' : 'sdx' });
  scrollToPuzzle();
  return begin(grid, 'parse', `const puzzle = parse(${literal(text)});`, job);
}

async function begin(grid: Sudoku, maker: string, making: string, job: Job): Promise<void> {
  history.begin(
    grid,
    importOf('sudoku', 'explain', maker),
    making,
    'const { steps } = explain(puzzle);',
  );
  show();
  const result = await gradeAsync(grid, job);
  const clues = counted(grid.clues.replaceAll('.', '').length, 'clue');
  show(
    result.status === 'solved'
      ? `${clues}, ${result.difficulty}, rated ${result.rating.toFixed(1)}. Its hardest rule is ${result.hardestRule}.`
      : OUTCOMES[result.status],
  );
}

async function solve(grid: Sudoku, job: Job): Promise<void> {
  const puzzle = grid.restart();
  const result = await solveAsync(puzzle, job);
  if (result.status !== 'solved') {
    show(OUTCOMES[result.status]);
    return;
  }
  // As the player's digits, so that the clues still stand out and Restart still works.
  const cells = result.solution
    .toRows()
    .flatMap((row, y) => row.map((digit, x) => ({ x, y, digit })));
  history.play(
    cells.reduce((it, cell) => (it.isClue(cell) ? it : it.place(cell, cell.digit)), puzzle),
  );
  show();
}

function onWork(id: string, work: (grid: Sudoku, job: Job) => Promise<void>): void {
  onClick(id, () => {
    show();
    return runWork('Solving', find('game-error'), (job) => work(history.grid, job));
  });
}

function leaveLesson(grid: Sudoku): void {
  play(grid);
  board.focus(board.selected);
}

onWork('hint', lessons.hint.bind(lessons));
onWork('explain', lessons.explain.bind(lessons));
onWork('trace', lessons.trace.bind(lessons));
onWork('solve', solve);
onClick('take', () => {
  leaveLesson(lessons.offered ?? history.grid);
});
onClick('leave', () => {
  leaveLesson(history.grid);
});
onClick('marks', () => {
  play(history.grid.withCandidates(), 'Each empty cell shows its candidates.');
});
onClick('restart', () => {
  play(history.grid.restart());
});
onClick('undo', () => {
  history.undo();
  play(history.grid);
});

show();
options.startFromLink('puzzle', new PasteBox({ label: 'Grading', read: parse, use: load }));
