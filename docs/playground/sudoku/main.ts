// The Sudoku page: generate or paste a puzzle, play it, and follow the reasoning.

import {
  apply,
  describe,
  explainAsync,
  format,
  generateAsync,
  gradeAsync,
  newGame,
  parse,
  play,
  solveAsync,
  toSvg,
  type Difficulty,
  type GenerateOptions,
  type Sudoku,
  type Symmetry,
} from 'puzzle-engines/sudoku';
import { defineSudoku } from 'puzzle-engines/sudoku/element';
import { importOf, literal, objectOf, showCode, tagSamples } from '../shared/code.js';
import { create, find } from '../shared/dom.js';
import { ElementGame } from '../shared/element-game.js';
import { OUTCOMES, tellGrade } from '../shared/outcomes.js';
import { PageState, type Prepared, type Proposal } from '../shared/state.js';
import { StepViewer, viewsOfExplanation, type StepViews } from '../shared/step-viewer.js';
import type { Values } from '../shared/values.js';
import type { Job } from '../shared/work.js';
import { viewsOfHypotheses } from './trace.js';

defineSudoku();
const element = create('sudoku-grid');
const game = new ElementGame(element);
const state: PageState = new PageState({
  label: 'Generating',
  prepare,
  game,
  useText: (text) => state.go({ puzzle: format(parse(text), { style: 'code' }) }),
  extras: ['puzzle'],
  blame: (message) => (message.includes(' clue') ? 'clues' : 'difficulty'),
});
const viewer = new StepViewer(state, element);

function optionsOf(values: Values): GenerateOptions {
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

async function prepare({ values }: Proposal, job: Job): Promise<Prepared> {
  const options = optionsOf(values);
  const isPasted = values.has('puzzle');
  const puzzle = isPasted
    ? values.read('puzzle', parse)
    : (await generateAsync({ ...options, ...job })).puzzle;
  const grade = await gradeAsync(puzzle, job);
  const code = format(puzzle, { style: 'code' });

  const show = (): void => {
    if (isPasted) state.amend({ puzzle: code });
    game.show({ puzzle: code });
    find('status').textContent = tellGrade(puzzle.clues, grade, describe);
    showCode({
      ...tagSamples('sudoku-grid', { puzzle: code }),
      'The code': [
        importOf('sudoku', 'explain', isPasted ? 'parse' : 'generate'),
        isPasted
          ? `const puzzle = parse(${literal(code)});`
          : `const { puzzle } = generate(${objectOf(options)});`,
        'const { steps } = explain(puzzle);',
      ],
    });
  };
  return { puzzleId: code, show };
}

async function explain(played: Sudoku, job: Job): Promise<StepViews> {
  // An explanation takes pencil marks to be complete, which a player's seldom are.
  const start = played.withoutMarks();
  const engine = { apply, describe, toSvg, gridOf: (grid: Sudoku) => grid };
  return viewsOfExplanation(engine, start, await explainAsync(start, job));
}

async function solve(played: Sudoku, job: Job): Promise<StepViews> {
  const puzzle = played.restart();
  const result = await solveAsync(puzzle, job);
  if (result.status !== 'solved') throw new Error(OUTCOMES[result.status]);
  // As a move, so that the picture tells the clues from the rest.
  const { grid } = play(newGame(puzzle), { kind: 'replace', grid: result.solution });
  const caption = 'This is the solution. Your own grid is as you left it.';
  return { last: 0, framesPerSecond: 1, viewAt: () => ({ svg: toSvg(grid), caption, grid }) };
}

for (const [id, viewsOf] of Object.entries({ explain, trace: viewsOfHypotheses, solve })) {
  state.onAction(id, 'Solving', async (job) => {
    viewer.open(await viewsOf(element.game!.grid, job));
  });
}
game.reportTo(state, 'sudoku-move', 'sudoku-ready');
state.start();
