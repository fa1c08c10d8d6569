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
import { create, find, onClick } from '../shared/dom.js';
import { begin, rememberOn } from '../shared/game.js';
import { Lesson, reelOfSteps } from '../shared/lesson.js';
import { tellGrade } from '../shared/outcomes.js';
import { PasteBox } from '../shared/paste.js';
import { PageState, type Proposal } from '../shared/state.js';
import { FieldError } from '../shared/values.js';
import { runWork, type Job } from '../shared/work.js';
import { flawOf } from './flaw.js';
import { KINDS } from './kinds.js';

defineVariant();
const element = create('variant-grid');
const lesson = new Lesson<Variant>((variant) => {
  if (variant) element.play({ kind: 'replace', grid: variant.grid });
  find('explain').focus({ preventScroll: true });
});
const state = new PageState({ label: 'Generating', prepare, extras: ['puzzle'] });

async function prepare({ values, remembered }: Proposal, job: Job): Promise<() => void> {
  const recipe = {
    kinds: Object.keys(KINDS).filter((kind) => values.isOn(kind)) as GeneratedKind[],
    size: values.number('size'),
    difficulty: values.text('difficulty') as Difficulty,
    symmetry: values.text('symmetry') as Symmetry,
    seed: values.text('seed'),
  };
  const isPasted = values.has('puzzle');
  if (!isPasted && recipe.kinds.length === 0) {
    throw new FieldError('cage', 'choose these, or at least one other rule');
  }
  const puzzle = isPasted
    ? values.read('puzzle', parse)
    : (await generateAsync({ ...recipe, ...job })).puzzle;
  const grade = await gradeAsync(puzzle, job);
  const flaw = await flawOf(puzzle, grade.status, job);
  const code = format(puzzle, { style: 'code' });

  return () => {
    lesson.close();
    begin(element, { puzzle: code }, remembered);
    find('game').replaceChildren(element);
    find('status').textContent = tellGrade(puzzle.grid.clues, grade, describe);
    find('flaw').replaceChildren(...flaw);
    showCode({
      ...tagSamples('variant-grid', { puzzle: code }),
      'The code': [
        importOf('sudoku/variants', isPasted ? 'parse' : 'generate', 'toSvg'),
        isPasted
          ? `const puzzle = parse(${literal(values.text('puzzle'))});`
          : `const { puzzle } = generate(${objectOf(recipe)});`,
        'const svg = toSvg(puzzle);',
      ],
    });
  };
}

onClick('explain', () =>
  runWork('Solving', find('game-error'), async (job) => {
    const played = element.game?.variant;
    if (!played) return;
    // An explanation takes pencil marks to be complete, which a player's seldom are.
    const start = played.withGrid(played.grid.withoutMarks());
    lesson.open(reelOfSteps({ apply, describe, toSvg }, start, await explainAsync(start, job)));
  }),
);
rememberOn(element, 'variant-move');
new PasteBox((text) => {
  parse(text);
  return state.go({ puzzle: text.trim() });
});
state.start();
