// The Tectonic page: where a puzzle comes from and goes to, and the three modes of its board.

import {
  describe,
  format,
  formatGame,
  generateAsync,
  gradeAsync,
  parseGame,
  type Difficulty,
  type GenerateOptions,
  type Tectonic,
} from 'puzzle-engines/tectonic';
import { defineTectonic } from 'puzzle-engines/tectonic/element';
import { showCode } from '../shared/code.js';
import { counted, create, find, scrollToPuzzle } from '../shared/dom.js';
import { ElementGame } from '../shared/element-game.js';
import { downloadText } from '../shared/files.js';
import { tellGrade } from '../shared/outcomes.js';
import { PageState, type Prepared, type Proposal } from '../shared/state.js';
import { FieldError, type Changes, type Values } from '../shared/values.js';
import type { Job } from '../shared/work.js';
import { Editor } from './editor.js';
import { isFinished, labelsOf, readLabels, resized } from './labels.js';
import { samplesOfPuzzle, samplesOfZones } from './samples.js';

const MODES = ['zones', 'clues', 'play'] as const;
type Mode = (typeof MODES)[number];
const MAX_SIDE = 100;
const NO_DRAWING = { mode: undefined, draft: undefined, zones: undefined };

/** The puzzle of the game, which stays while the visitor draws another. */
interface InPlay {
  readonly puzzle: Tectonic;
  readonly grade: string;
  /** Those that generated it, if it was generated. */
  readonly options: GenerateOptions | undefined;
}

defineTectonic();
const verdict = find('verdict');
const element = create('tectonic-grid');
const game = new ElementGame(element);
const editor = new Editor({ onChange: recordChange, onNewClues: recordReplacement });
const state = new PageState({
  label: 'Generating',
  prepare,
  game,
  useText,
  extras: ['puzzle', 'mode', 'draft', 'zones'],
  carry,
  blame: () => 'difficulty',
});
let mode: Mode = 'play';
let inPlay: InPlay;

const codeOf = (grid: Tectonic): string => format(grid, { style: 'code' });

async function prepare({ values }: Proposal, job: Job): Promise<Prepared> {
  const options = values.has('puzzle') ? undefined : optionsOf(values);
  const puzzle = options
    ? (await generateAsync({ ...options, ...job })).puzzle
    : values.read('puzzle', parseGame);
  const grade = tellGrade(puzzle.clues, await gradeAsync(puzzle, job), describe);
  const nextMode = modeOf(values);
  const drawn = values.has('draft') ? values.read('draft', parseGame) : puzzle;
  const labels = values.has('zones')
    ? values.read('zones', (text) => readLabels(text, MAX_SIDE))
    : undefined;

  const show = (): void => {
    inPlay = { puzzle, grade, options };
    mode = nextMode;
    game.show({ puzzle: codeOf(puzzle) });
    editor.load(drawn.restart(), labels);
    recordChange();
  };
  return { puzzleId: codeOf(puzzle), show };
}

function optionsOf(values: Values): GenerateOptions {
  return {
    width: values.number('width'),
    height: values.number('height'),
    difficulty: values.text('difficulty') as Difficulty,
    seed: values.text('seed'),
  };
}

function modeOf(values: Values): Mode {
  const text = values.optionalText('mode')?.toLowerCase() ?? 'play';
  const found = MODES.find((name) => name === text);
  if (found) return found;
  throw new FieldError('mode', 'the mode in the address must be zones, clues or play.');
}

/** In the editor, the fields are for the drawing, and the game stays. */
function carry({ values, cause, changed }: Proposal): Changes {
  if (cause !== 'field' || mode === 'play') return {};
  const kept = { puzzle: codeOf(inPlay.puzzle), ...drawing() };
  if (!changed.includes('width') && !changed.includes('height')) return kept;
  const labels = resized(editor.zones.labels, values.number('width'), values.number('height'));
  return { ...kept, mode: 'zones', zones: labels.join('-') };
}

/** The editor's part of the address. A drawing stays there while the game is played. */
function drawing(): Changes {
  const { puzzle, zones } = editor;
  const hasOwnLabels = String(zones.labels) !== String(labelsOf(puzzle));
  return {
    mode: mode === 'play' ? undefined : mode,
    draft: hasOwnPuzzle() ? codeOf(puzzle) : undefined,
    zones: hasOwnLabels ? zones.labels.join('-') : undefined,
  };
}

/** What the address must say for the screen as it now is. */
function addressChanges(): Changes {
  const { width, height } = mode === 'play' ? inPlay.puzzle : editor.zones.size;
  // The size fields tell of the editor, so a game that they made must now be spelled out.
  const puzzle = mode === 'play' ? {} : { puzzle: codeOf(inPlay.puzzle) };
  return { width, height, ...puzzle, ...drawing() };
}

function recordChange(): void {
  if (!state.hasBoard) return;
  showMode();
  state.amend(addressChanges());
  state.noteChange();
}

function recordReplacement(): void {
  showMode();
  state.noteReplacement(addressChanges());
}

function showMode(): void {
  for (const name of MODES) find(`mode-${name}`).ariaPressed = String(name === mode);
  for (const part of document.querySelectorAll<HTMLElement>('[data-mode]')) {
    part.hidden = part.dataset.mode !== mode;
  }
  find('grade').textContent = mode === 'play' ? inPlay.grade + whereIsDrawing() : '';
  if (mode === 'zones') showCode(samplesOfZones(editor.zones.labels));
  else if (mode === 'clues') showCode(samplesOfPuzzle(editor.puzzle));
  else showCode(samplesOfPuzzle(inPlay.puzzle, inPlay.options));
}

function whereIsDrawing(): string {
  if (!isFinished(editor.zones.labels)) return ' Your unfinished drawing is still under Zones.';
  return hasOwnPuzzle() ? ' The puzzle that you made is still under Clues.' : '';
}

function hasOwnPuzzle(): boolean {
  return !editor.puzzle.equals(inPlay.puzzle.restart());
}

async function switchTo(next: Mode): Promise<void> {
  if (next === mode) return;
  const isUnfinished = next === 'play' && !isFinished(editor.zones.labels);
  const lost = next === 'zones' || isUnfinished ? 0 : editor.finishZones();
  mode = next;
  recordReplacement();
  if (next === 'play' && !isUnfinished && hasOwnPuzzle()) {
    // The address now names the old game, so that is what Back will give.
    await state.go({ puzzle: codeOf(editor.puzzle), ...NO_DRAWING });
  }
  if (lost > 0) verdict.textContent = `The new zones had no room for ${counted(lost, 'clue')}.`;
}

function startDrawing(): void {
  mode = 'zones';
  editor.clear();
  recordReplacement();
  editor.zones.focus();
  scrollToPuzzle();
}

async function generateClues(job: Job): Promise<void> {
  const before = editor.puzzle;
  const difficulty = state.shown.text('difficulty') as Difficulty;
  // With no seed, each press gives other clues. The address holds them.
  const { puzzle } = await generateAsync({ layout: before.blank(), difficulty, ...job });
  editor.setClues(puzzle);
  const undoing = before.equals(before.blank()) ? '' : ' Undo brings back the clues that you had.';
  verdict.textContent = `These new clues make the puzzle ${difficulty}.${undoing}`;
}

/** The address gets the puzzle alone, and the player's entries go to its game. */
function useText(text: string, source: 'box' | 'file'): void {
  const grid = parseGame(text);
  const puzzle = grid.restart();
  const isLoaded = source === 'box' && state.hasBoard && element.game!.start.equals(grid);
  const saved =
    grid.equals(puzzle) || isLoaded
      ? undefined
      : create('tectonic-grid', { puzzle: codeOf(grid) }).save()!;
  void state.go({ puzzle: codeOf(puzzle), ...NO_DRAWING }, saved);
}

for (const name of MODES) state.onAction(`mode-${name}`, 'Grading', () => switchTo(name));
state.onAction('finish', 'Grading', () => switchTo('clues'));
state.onAction('draw', 'Drawing', startDrawing);
state.onAction('clear', 'Drawing', startDrawing);
state.onAction('fill', 'Generating', generateClues);
state.onAction('check', 'Grading', async (job) => {
  const { puzzle } = editor;
  verdict.textContent = tellGrade(puzzle.clues, await gradeAsync(puzzle, job), describe);
});
state.onAction('save', 'Saving', async () => {
  if (mode === 'zones') await switchTo('clues');
  const grid = mode === 'play' ? element.game!.grid : editor.puzzle;
  const title = `tectonic ${grid.width}x${grid.height}`;
  downloadText(title, 'txt', 'text/plain', `${formatGame(grid)}\n`);
});
game.reportTo(state, 'tectonic-move', 'tectonic-ready');
state.start();
