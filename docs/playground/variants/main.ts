// The variants page: generate or paste a killer or another variant, play it, and have it explained.

import type { Difficulty, Symmetry } from 'puzzle-engines/sudoku';
import {
  apply,
  describe,
  explainAsync,
  format,
  generateAsync,
  gradeAsync,
  parse,
  toSvg,
  type GeneratedKind,
  type Variant,
} from 'puzzle-engines/sudoku/variants';
import { defineVariant } from 'puzzle-engines/sudoku/variants/element';
import { importOf, literal, objectOf, showCode, tagSamples } from '../shared/code.js';
import { create, find } from '../shared/dom.js';
import { ElementGame } from '../shared/element-game.js';
import { tellGrade } from '../shared/outcomes.js';
import { PageState, type Prepared, type Proposal } from '../shared/state.js';
import { StepViewer, viewsOfExplanation } from '../shared/step-viewer.js';
import { FieldError } from '../shared/values.js';
import type { Job } from '../shared/work.js';
import { flawOf } from './flaw.js';
import { KINDS } from './kinds.js';

defineVariant();
const element = create('variant-grid');
const game = new ElementGame(element);
const state = new PageState({
  label: 'Generating',
  prepare,
  game,
  useText,
  extras: ['puzzle'],
  // A small grid with few rules often has only easy puzzles.
  blame: (message) => (message.includes(' attempts') ? 'difficulty' : undefined),
});
const viewer = new StepViewer(state, element);

async function prepare({ values }: Proposal, job: Job): Promise<Prepared> {
  const options = {
    kinds: Object.keys(KINDS).filter((kind) => values.isOn(kind)) as GeneratedKind[],
    size: values.number('size'),
    difficulty: values.text('difficulty') as Difficulty,
    symmetry: values.text('symmetry') as Symmetry,
    seed: values.text('seed'),
  };
  const isPasted = values.has('puzzle');
  if (!isPasted && options.kinds.length === 0) {
    throw new FieldError('cage', 'choose these, or at least one other rule');
  }
  const puzzle = isPasted
    ? values.read('puzzle', parse)
    : (await generateAsync({ ...options, ...job })).puzzle;
  const grade = await gradeAsync(puzzle, job);
  const flaw = await flawOf(puzzle, grade.status, job);
  const code = format(puzzle, { style: 'code' });

  const show = (): void => {
    game.show({ puzzle: code });
    find('status').textContent = tellGrade(puzzle.grid.clues, grade, describe);
    find('flaw').replaceChildren(...flaw);
    showCode({
      ...tagSamples('variant-grid', { puzzle: code }),
      'The code': [
        importOf('sudoku/variants', isPasted ? 'parse' : 'generate', 'toSvg'),
        isPasted
          ? `const puzzle = parse(${literal(values.text('puzzle'))});`
          : `const { puzzle } = generate(${objectOf(options)});`,
        'const svg = toSvg(puzzle);',
      ],
    });
  };
  return { puzzleId: code, show };
}

function useText(text: string): void {
  parse(text);
  void state.go({ puzzle: text.trim() });
}

state.onAction('explain', 'Solving', async (job) => {
  const played = element.game!.variant;
  // An explanation takes pencil marks to be complete, which a player's seldom are.
  const start = played.withGrid(played.grid.withoutMarks());
  const engine = { apply, describe, toSvg, gridOf: ({ grid }: Variant) => grid };
  viewer.open(viewsOfExplanation(engine, start, await explainAsync(start, job)));
});
game.reportTo(state, 'variant-move', 'variant-ready');
state.start();
