// The Tectonic page: where a grid comes from and goes to.

import {
  formatGame,
  fromLabels,
  generateAsync,
  parseGame,
  type Difficulty,
  type Tectonic,
} from 'puzzle-engines/tectonic';
import { importOf, objectOf } from '../shared/code.js';
import { counted, find, onClick, scrollToPuzzle } from '../shared/dom.js';
import { download } from '../shared/files.js';
import { History } from '../shared/history.js';
import { Options } from '../shared/options.js';
import { PasteBox } from '../shared/paste.js';
import { cancelWork, messageOf, runWork, type Job } from '../shared/work.js';
import { checkClues, checkGame, hint, type Advice } from './advice.js';
import { Editor, MODES, rowsCode, type Mode } from './editor.js';
import { labelsOf } from './sketch.js';

const gameError = find('game-error');
const pasted = new PasteBox({ label: 'Reading', read: parseGame, use: load });
const options: Options = new Options(applyOptions);
const history = new History(fromLabels(['A']), options);
const editor = new Editor(history);

const sizeOptions = (): { width: number; height: number } => ({
  width: options.number('width'),
  height: options.number('height'),
});
const clueOptions = (): { difficulty: Difficulty; seed: string } => ({
  difficulty: options.text('difficulty') as Difficulty,
  seed: options.text('seed'),
});

async function applyOptions(isNew: boolean): Promise<void> {
  const { width, height } = sizeOptions();
  const { grid } = history;
  if (editor.mode === 'zones' && !isNew) {
    editor.sketch.resize(width, height);
    editor.show();
  } else if (isNew || editor.mode === 'play' || width !== grid.width || height !== grid.height) {
    // While clues are being set, a difficulty or a seed is for Generate clues, and keeps the zones.
    await runWork('Generating', options.alert, generate);
  }
}

function startPlaying(): void {
  const { clues, zones } = history.grid;
  editor.mode = 'play';
  editor.show(
    `${counted(new Set(zones).size, 'zone')} and ${counted(clues.replaceAll('.', '').length, 'clue')}.`,
  );
}

async function generate(job: Job): Promise<void> {
  const recipe = { ...sizeOptions(), ...clueOptions() };
  const { puzzle } = await generateAsync({ ...recipe, ...job });
  job.signal.throwIfAborted();
  history.begin(
    puzzle,
    importOf('tectonic', 'generate', 'hint'),
    `const { puzzle } = generate(${objectOf(recipe)});`,
    'const next = hint(puzzle);',
  );
  startPlaying();
}

async function generateClues(job: Job): Promise<void> {
  const layout = history.grid.blank();
  const recipe = clueOptions();
  const { puzzle } = await generateAsync({ ...recipe, layout, ...job });
  editor.adopt(
    puzzle,
    importOf('tectonic', 'fromLabels', 'generate'),
    `const layout = fromLabels(${rowsCode(labelsOf(layout))});`,
    `const { puzzle } = generate(${objectOf(recipe).replace('{', '{\n  layout,')});`,
  );
  startPlaying();
  editor.board.focus(editor.board.selected);
}

/** Makes the sketch the grid, and says whether it could. Unchanged zones keep their game. */
function finishSketch(): boolean {
  if (editor.mode !== 'zones') return true;
  try {
    const drawn = editor.sketch.toGrid();
    if (!drawn.equals(history.grid.blank())) editor.adopt(drawn);
    return true;
  } catch (error) {
    gameError.textContent = messageOf(error);
    return false;
  }
}

function switchTo(mode: Mode): void {
  if (mode === editor.mode || !finishSketch()) return;
  cancelWork();
  if (mode === 'zones') editor.sketch.copy(history.grid);
  editor.mode = mode;
  editor.show();
}

function load(game: Tectonic): void {
  options.suggest('width', game.width);
  options.suggest('height', game.height);
  editor.adopt(game);
  startPlaying();
  scrollToPuzzle();
}

function advise(adviser: (grid: Tectonic, job: Job) => Promise<Advice>): void {
  void runWork('Solving', gameError, async (job) => {
    const { message, highlights } = await adviser(history.grid, job);
    editor.show(message, highlights);
  });
}

function onEdit(id: string, edit: () => void): void {
  onClick(id, () => {
    cancelWork();
    edit();
    editor.show();
  });
}

for (const mode of MODES) {
  onClick(`mode-${mode}`, () => {
    switchTo(mode);
  });
}
onClick('draw', () => {
  cancelWork();
  editor.mode = 'zones';
  editor.sketch.copy(history.grid);
  editor.sketch.clear();
  options.start();
  editor.show();
  editor.board.focus({ x: 0, y: 0 });
});
onClick('finish', () => {
  if (!finishSketch()) return;
  if (!history.grid.equals(history.grid.blank())) editor.adopt(history.grid.blank());
  switchTo('clues');
  editor.board.focus({ x: 0, y: 0 });
});
onEdit('wipe', () => {
  editor.sketch.clear();
});
onEdit('blank', () => {
  editor.adopt(history.grid.blank());
});
onEdit('restart', () => {
  history.play(history.grid.restart());
});
onEdit('undo', () => {
  history.undo();
});
onClick('fill', () => runWork('Generating', gameError, generateClues));
onClick('check', () => {
  advise(editor.mode === 'clues' ? checkClues : checkGame);
});
onClick('hint', () => {
  advise(hint);
});
onClick('save', () => {
  if (finishSketch()) download('tectonic.txt', 'text/plain', `${formatGame(history.grid)}\n`);
});
pasted.offerFiles();
find('brushes').addEventListener('change', () => {
  editor.show();
});

editor.show();
options.startFromLink('puzzle', pasted);
