// The Tectonic page: where a puzzle comes from and goes to, and the three modes of its stage.

import {
  describe,
  format,
  formatGame,
  generateAsync,
  gradeAsync,
  parseGame,
  type Difficulty,
  type Tectonic,
} from 'puzzle-engines/tectonic';
import { defineTectonic } from 'puzzle-engines/tectonic/element';
import { importOf, literal, objectOf, showCode, tagSamples } from '../shared/code.js';
import { counted, create, find, onClick, scrollToPuzzle } from '../shared/dom.js';
import { download } from '../shared/files.js';
import { begin, rememberOn } from '../shared/game.js';
import { tellGrade } from '../shared/outcomes.js';
import { PasteBox } from '../shared/paste.js';
import { PageState, type Proposal } from '../shared/state.js';
import { FieldError, type Changes, type Values } from '../shared/values.js';
import { runWork, type Job } from '../shared/work.js';
import { Editor } from './editor.js';
import { isFinished, readSketch, resized } from './sketch.js';

const MODES = ['zones', 'clues', 'play'] as const;
type Mode = (typeof MODES)[number];
const MAX_SIDE = 100;
const NO_DRAFT = { mode: undefined, draft: undefined, zones: undefined };

defineTectonic();
const status = find('status');
const element = create('tectonic-grid');
const editor = new Editor(record);
const state = new PageState({
  label: 'Generating',
  prepare,
  extras: ['puzzle', 'mode', 'draft', 'zones'],
  // In the editor, the fields are for the draft, and the game stays.
  carry: ({ cause }) =>
    cause === 'field' && mode !== 'play' ? { puzzle: element.puzzle!, ...editing() } : {},
  blame: () => 'difficulty',
});
let mode: Mode = 'play';
/** What the status line says of the game. */
let verdict = '';

const codeOf = (grid: Tectonic): string => format(grid, { style: 'code' });

async function prepare(proposal: Proposal, job: Job): Promise<() => void> {
  const { values, cause, remembered } = proposal;
  const recipe = {
    width: values.number('width'),
    height: values.number('height'),
    difficulty: values.text('difficulty') as Difficulty,
    seed: values.text('seed'),
  };
  const isGiven = values.has('puzzle');
  const puzzle = isGiven
    ? values.read('puzzle', parseGame)
    : (await generateAsync({ ...recipe, ...job })).puzzle;
  const grade = await gradeAsync(puzzle, job);
  const showEditor = prepareEditor(proposal, puzzle);
  const code = codeOf(puzzle);

  return () => {
    const isSameGame = cause === 'field' && isGiven;
    begin(element, { puzzle: code }, isSameGame ? element.save() : remembered);
    find('game').replaceChildren(element);
    verdict = tellGrade(puzzle.clues, grade, describe);
    showEditor();
    showCode({
      ...tagSamples('tectonic-grid', { puzzle: code }),
      'The code': [
        importOf('tectonic', 'hint', isGiven ? 'parseGame' : 'generate'),
        isGiven
          ? `const puzzle = parseGame(${literal(code)});`
          : `const { puzzle } = generate(${objectOf(recipe)});`,
        'const next = hint(puzzle);',
      ],
    });
  };
}

function prepareEditor({ values, cause, changed }: Proposal, puzzle: Tectonic): () => void {
  const wanted = modeOf(values);
  if (cause === 'field' && wanted !== 'play') {
    const isResized = changed.includes('width') || changed.includes('height');
    const { painter } = editor;
    return () => {
      if (isResized) {
        painter.load(resized(painter.sketch, values.number('width'), values.number('height')));
      }
      show(isResized ? 'zones' : wanted);
    };
  }
  const draft = values.has('draft') ? values.read('draft', parseGame) : puzzle.restart();
  const sketch = values.has('zones')
    ? values.read('zones', (text) => readSketch(text, MAX_SIDE))
    : undefined;
  return () => {
    editor.load(draft, sketch);
    show(wanted);
  };
}

function modeOf(values: Values): Mode {
  const text = values.optionalText('mode')?.toLowerCase() ?? 'play';
  const found = MODES.find((name) => name === text);
  if (found) return found;
  throw new FieldError('mode', 'the mode in the address must be zones, clues or play.');
}

/** The editor's part of the address. */
function editing(): Changes {
  if (mode === 'play') return NO_DRAFT;
  const zones = mode === 'zones' ? editor.painter.sketch.join('-') : undefined;
  return { mode, draft: codeOf(editor.draft), zones };
}

function record(): void {
  if (!state.hasBoard) return;
  const { width, height } = mode === 'play' ? element.game!.grid : editor.painter.size;
  // The size fields tell of the editor, so a game that they made must now be spelled out.
  const puzzle = mode === 'play' ? {} : { puzzle: element.puzzle! };
  state.amend({ width, height, ...puzzle, ...editing() });
}

function show(next: Mode, message = next === 'play' ? verdict : ''): void {
  mode = next;
  for (const name of MODES) find(`mode-${name}`).ariaPressed = String(name === mode);
  for (const part of document.querySelectorAll<HTMLElement>('[data-mode]')) {
    part.hidden = part.dataset.mode !== mode;
  }
  status.textContent = message;
  record();
}

async function switchTo(next: Mode): Promise<void> {
  if (next === 'play' && !isFinished(editor.painter.sketch)) {
    show('play', 'This is your game. Your unfinished drawing is still under Zones.');
    return;
  }
  const lost = next === 'zones' ? 0 : editor.finishZones();
  const { draft } = editor;
  if (next === 'play' && !draft.equals(element.game!.grid.restart())) {
    await state.go({ puzzle: codeOf(draft), ...NO_DRAFT });
  } else show(next);
  if (lost > 0) status.append(` The new zones had no room for ${counted(lost, 'clue')}.`);
}

async function generateClues(job: Job): Promise<void> {
  const { draft } = editor;
  const difficulty = state.shown.text('difficulty') as Difficulty;
  // With no seed, each press gives other clues. The address holds them.
  const { puzzle } = await generateAsync({ layout: draft.blank(), difficulty, ...job });
  editor.setClues(puzzle);
  const loss = draft.equals(draft.blank()) ? '' : ' Undo brings back the clues that you had.';
  status.textContent = `These are new clues for a ${difficulty} puzzle.${loss}`;
}

/** Nothing happens while there is no board. */
function onAction(id: string, label: string, action: (job: Job) => Promise<void> | void): void {
  onClick(id, () => state.hasBoard && runWork(label, find('game-error'), action));
}

for (const name of MODES) onAction(`mode-${name}`, 'Grading', () => switchTo(name));
onAction('finish', 'Grading', () => switchTo('clues'));
onAction('draw', 'Drawing', () => {
  show('zones');
  editor.painter.clear();
  scrollToPuzzle();
});
onAction('fill', 'Generating', generateClues);
onAction('check', 'Grading', async (job) => {
  const { draft } = editor;
  status.textContent = tellGrade(draft.clues, await gradeAsync(draft, job), describe);
});
onAction('save', 'Saving', async () => {
  if (mode === 'zones') await switchTo('clues');
  const grid = mode === 'play' ? element.game!.grid : editor.draft;
  download('tectonic.txt', 'text/plain', `${formatGame(grid)}\n`);
});
rememberOn(element, 'tectonic-move');
new PasteBox((text) => state.go({ puzzle: codeOf(parseGame(text)), ...NO_DRAFT })).offerFiles();
state.start();
