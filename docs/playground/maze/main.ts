// The maze page: generate, watch, download and audit.

import {
  audit,
  format,
  generateAsync,
  Maze,
  metrics,
  Pattern42,
  toSvg,
  type Algorithm,
  type Audit,
  type GenerateOptions,
} from 'puzzle-engines/maze';
import { codeCard, importOf, objectOf } from '../shared/code.js';
import { counted, find, onClick, showSvg } from '../shared/dom.js';
import { download } from '../shared/files.js';
import { Options } from '../shared/options.js';
import { PasteBox } from '../shared/paste.js';
import { Player, type Film } from '../shared/player.js';
import { runWork, type Job } from '../shared/work.js';
import { carving, solving } from './films.js';
import { reportOf } from './report.js';

const status = find('status');
const pasted = new PasteBox({ label: 'Auditing', read: audit, use: showReport });
const player = new Player(find('player'), status);
const showCode = codeCard();
const options: Options = new Options(() => runWork('Carving', options.alert, generate));

let maze = new Maze(1, 1);
let recipe: GenerateOptions = { width: 1, height: 1 };

async function generate(job: Job): Promise<void> {
  const plain = {
    width: options.number('width'),
    height: options.number('height'),
    algorithm: options.text('algorithm') as Algorithm,
    braid: options.number('braid') || undefined,
    seed: options.text('seed'),
  };
  const { width, height } = plain;
  const pattern = options.isOn('pattern') ? Pattern42.forSize(width, height) : undefined;
  const { puzzle } = await generateAsync({ ...plain, pattern, ...job });
  begin(puzzle, { ...plain, pattern });

  const patternCode = `  pattern: Pattern42.forSize(${width}, ${height}),\n}`;
  showCode(
    importOf('maze', 'generate', ...(pattern ? ['Pattern42'] : []), 'toSvg'),
    `const { puzzle } = generate(${objectOf(plain).replace(/\}$/, pattern ? patternCode : '}')});`,
    'const svg = toSvg(puzzle);',
  );
}

function screen(svg: string, caption: string): void {
  showSvg(find('maze'), svg);
  status.textContent = caption;
}

function begin(puzzle: Maze, itsRecipe: GenerateOptions): void {
  maze = puzzle;
  recipe = itsRecipe;
  const { deadEnds, junctions, loops } = metrics(maze);
  const apology = recipe.pattern?.count === 0 ? ' The 42 needs a grid of 9×7 or more.' : '';
  player.close();
  screen(
    toSvg(maze),
    `${counted(deadEnds, 'dead end')}, ${counted(junctions, 'junction')} and ${counted(loops, 'loop')}.${apology}`,
  );
}

function watch(film: Film): void {
  player.open(film);
  player.play();
}

function showReport(result: Audit): void {
  find('report').replaceChildren(...reportOf(result));
}

onClick('carve', () => {
  watch(carving(recipe, screen));
});
onClick('solve', () => {
  watch(solving(maze, screen));
});
onClick('save-svg', () => {
  download('maze.svg', 'image/svg+xml', toSvg(maze));
});
onClick('save-hex', () => {
  download('maze.txt', 'text/plain', format(maze));
});
onClick('sample', () => {
  pasted.load(format(maze));
});
pasted.offerFiles();

options.start();
