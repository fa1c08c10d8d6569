// The maze page: generate, watch, download and audit.

import { audit, format } from 'puzzle-engines/maze';
import { showCode } from '../shared/code.js';
import { counted, find, onClick, showSvg } from '../shared/dom.js';
import { download } from '../shared/files.js';
import { PasteBox } from '../shared/paste.js';
import { Player, type Film } from '../shared/player.js';
import { PageState, type Proposal } from '../shared/state.js';
import type { Values } from '../shared/values.js';
import type { Job } from '../shared/work.js';
import { carving, solving } from './films.js';
import type { Made } from './made.js';
import { reportOf } from './report.js';
import { makeOnSquares, type MadeOnSquares } from './squares.js';
import { makeOnTiling } from './tilings.js';

const ON_SQUARES = ['shape', 'least', 'most', 'rooms', 'doors', 'corridor', 'wall', 'pillars'];

const report = find('report');
const player = new Player(find('player'), find('status'));
const pasted = new PasteBox((text) => {
  report.replaceChildren();
  report.append(...reportOf(audit(text)));
});
const state = new PageState({ label: 'Carving', prepare, offers, blame });

let made: Made | undefined;
let onSquares: MadeOnSquares | undefined;

function offers(values: Values): Record<string, boolean> {
  const cells = values.text('cells');
  const isSquare = cells === 'squares';
  const isOval = values.text('shape') === 'oval';
  const hasRooms = isSquare && values.number('rooms') > 0;
  return {
    ...Object.fromEntries(ON_SQUARES.map((name) => [name, isSquare])),
    width: cells !== 'rings',
    height: cells !== 'rings',
    rings: cells === 'rings',
    weave: cells === 'hexagons' || cells === 'rings',
    pattern: isSquare && !isOval,
    outline: isSquare && isOval,
    smallest: hasRooms,
    largest: hasRooms,
  };
}

function blame(message: string): string | undefined {
  if (/\broom/i.test(message)) return 'rooms';
  return /pathLength|moves/i.test(message) ? 'least' : undefined;
}

async function prepare({ values }: Proposal, job: Job): Promise<() => void> {
  const square = values.text('cells') === 'squares' ? await makeOnSquares(values, job) : undefined;
  const next = square ?? (await makeOnTiling(values, job));
  return () => {
    [made, onSquares] = [next, square];
    const { deadEnds, junctions, loops } = next.metrics;
    for (const part of document.querySelectorAll<HTMLElement>('.on-squares')) part.hidden = !square;
    player.close();
    showSvg(find('maze'), next.svg);
    find('status').textContent =
      `${counted(deadEnds, 'dead end')}, ${counted(junctions, 'junction')} and ${counted(loops, 'loop')}.${next.remark}`;
    showCode({ 'The code': next.code });
  };
}

function watch(film: Film): void {
  player.open(film);
  player.play();
}

function withSquares(id: string, action: (made: MadeOnSquares) => void): void {
  onClick(id, () => {
    if (onSquares) action(onSquares);
  });
}

withSquares('carve', ({ recipe, svg }) => {
  watch(carving(recipe, svg));
});
withSquares('solve', ({ maze }) => {
  watch(solving(maze));
});
withSquares('save-hex', ({ maze }) => {
  download('maze.txt', 'text/plain', format(maze));
});
withSquares('save-tiled', ({ toTiled }) => {
  download('maze.tmj', 'application/json', toTiled());
});
withSquares('sample', ({ maze }) => {
  pasted.load(format(maze));
});
onClick('save-svg', () => {
  if (made) download('maze.svg', 'image/svg+xml', made.svg);
});
// A report tells of the text as it was.
pasted.box.addEventListener('input', () => {
  report.replaceChildren();
});
pasted.offerFiles();
state.start();
