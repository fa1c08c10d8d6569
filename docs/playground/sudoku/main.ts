// The Sudoku page: generate or paste a puzzle, play it, and follow the reasoning.

import {
  apply,
  describe,
  explainAsync,
  format,
  generateAsync,
  gradeAsync,
  parse,
  solveAsync,
  toSvg,
  type Difficulty,
  type GenerateOptions,
  type Sudoku,
  type Symmetry,
} from 'puzzle-engines/sudoku';
import { defineSudoku } from 'puzzle-engines/sudoku/element';
import { importOf, literal, objectOf, showCode, tagSamples } from '../shared/code.js';
import { create, find, onClick } from '../shared/dom.js';
import { begin, rememberOn } from '../shared/game.js';
import { Lesson, reelOfSteps } from '../shared/lesson.js';
import { OUTCOMES, tellGrade } from '../shared/outcomes.js';
import { PasteBox } from '../shared/paste.js';
import { PageState, type Proposal } from '../shared/state.js';
import type { Values } from '../shared/values.js';
import { runWork, type Job } from '../shared/work.js';
import { reelOfHypotheses } from './trace.js';

defineSudoku();
const element = create('sudoku-grid');
const lesson = new Lesson<Sudoku>((grid) => {
  if (grid) element.play({ kind: 'replace', grid });
  find('explain').focus({ preventScroll: true });
});
const state = new PageState({
  label: 'Generating',
  prepare,
  extras: ['puzzle'],
  blame: (message) => (message.includes(' clue') ? 'clues' : 'difficulty'),
});

function recipeOf(values: Values): GenerateOptions {
  const difficulty = values.text('difficulty') as Difficulty | 'any';
  return {
    size: values.number('size'),
    jigsaw: values.isOn('jigsaw') || undefined,
    difficulty: difficulty === 'any' ? undefined : difficulty,
    clues: values.optionalNumber('clues'),
    symmetry: values.text('symmetry') as Symmetry,
    seed: values.text('seed'),
  };
}

async function prepare({ values, remembered }: Proposal, job: Job): Promise<() => void> {
  const recipe = recipeOf(values);
  const isPasted = values.has('puzzle');
  const puzzle = isPasted
    ? values.read('puzzle', parse)
    : (await generateAsync({ ...recipe, ...job })).puzzle;
  const grade = await gradeAsync(puzzle, job);
  const code = format(puzzle, { style: 'code' });

  return () => {
    if (isPasted) state.amend({ puzzle: code });
    lesson.close();
    begin(element, { puzzle: code }, remembered);
    find('game').replaceChildren(element);
    find('status').textContent = tellGrade(puzzle.clues, grade, describe);
    showCode({
      ...tagSamples('sudoku-grid', { puzzle: code }),
      'The code': [
        importOf('sudoku', 'explain', isPasted ? 'parse' : 'generate'),
        isPasted
          ? `const puzzle = parse(${literal(code)});`
          : `const { puzzle } = generate(${objectOf(recipe)});`,
        'const { steps } = explain(puzzle);',
      ],
    });
  };
}

async function explain(played: Sudoku, job: Job): Promise<void> {
  // An explanation takes pencil marks to be complete, which a player's seldom are.
  const grid = played.withoutMarks();
  lesson.open(reelOfSteps({ apply, describe, toSvg }, grid, await explainAsync(grid, job)));
}

async function solve(played: Sudoku, job: Job): Promise<void> {
  const puzzle = played.restart();
  const result = await solveAsync(puzzle, job);
  if (result.status !== 'solved') throw new Error(OUTCOMES[result.status]);
  lesson.close();
  element.play({ kind: 'replace', grid: result.solution });
}

function onWork(id: string, work: (grid: Sudoku, job: Job) => Promise<void>): void {
  onClick(id, () => {
    const { game } = element;
    return game && runWork('Solving', find('game-error'), (job) => work(game.grid, job));
  });
}

onWork('explain', explain);
onWork('trace', async (grid, job) => {
  lesson.open(await reelOfHypotheses(grid, job));
});
onWork('solve', solve);
rememberOn(element, 'sudoku-move');
new PasteBox((text) => state.go({ puzzle: format(parse(text), { style: 'code' }) }));
state.start();
