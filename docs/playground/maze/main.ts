// The maze page: generate, watch, download and audit.

import { audit, format, toTiled } from 'puzzle-engines/maze';
import { showCode } from '../shared/code.js';
import { find, showSvg } from '../shared/dom.js';
import { download, downloadText } from '../shared/files.js';
import { Playback } from '../shared/playback.js';
import { PageState, type Prepared, type Proposal } from '../shared/state.js';
import type { Values } from '../shared/values.js';
import { onChangeOf } from '../shared/verdicts.js';
import type { Job } from '../shared/work.js';
import { carving, solving, type MazeAnimation } from './animations.js';
import { MazeCanvas } from './canvas.js';
import { reportOf } from './report.js';
import { makeOnSquares, type SquareMaze, type SquareView } from './squares.js';
import { tilePicture } from './tile-picture.js';
import { makeOnTiling } from './tilings.js';
import type { MazeView } from './view.js';

const ON_SQUARES = ['shape', 'least', 'most', 'rooms', 'doors', 'corridor', 'wall', 'pillars'];
const ANIMATION_SECONDS = 12;
const SLOWEST_FRAMES_PER_SECOND = 10;

const playback = new Playback(find('playback'), find('status'));
const state = new PageState({ label: 'Carving', prepare, useText, offers, blame });

/** Undefined for a maze on another tiling, which is not animated. */
let squareMaze: SquareMaze | undefined;
/** The maze of the address. */
let finishedView: MazeView;
/** That maze, or the frame at which its animation last stood still. */
let view: MazeView;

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
  if (/at most \d+ moves|moves apart/.test(message)) return 'most';
  return /moves/i.test(message) ? 'least' : undefined;
}

async function prepare({ values }: Proposal, job: Job): Promise<Prepared> {
  const square = values.text('cells') === 'squares' ? await makeOnSquares(values, job) : undefined;
  const finished = square?.view ?? (await makeOnTiling(values, job));
  const show = (): void => {
    squareMaze = square;
    finishedView = finished;
    for (const part of document.querySelectorAll<HTMLElement>('.on-squares')) part.hidden = !square;
  };
  return { puzzleId: finished.code.join(''), show };
}

function showView(next: MazeView): void {
  view = next;
  showSvg(find('maze'), view.svg);
  find('status').textContent = view.caption;
  showCode({ 'The code': view.code });
}

function watch({ start, stepCount, paintStep, captionAt, viewAt }: MazeAnimation): void {
  const canvas = new MazeCanvas(start);
  let painted = Infinity;
  const paintUpTo = (frame: number): void => {
    if (frame < painted) {
      canvas.reset();
      painted = 0;
    }
    while (painted < frame) paintStep(canvas, painted++);
    find('status').textContent = captionAt(frame);
    if (canvas.element.isConnected) return;
    find('maze').replaceChildren(canvas.element);
    // Code that changed with each frame could not be read, so it is that of the last.
    showCode({ 'The code': viewAt(stepCount).code });
  };
  playback.open({
    last: stepCount,
    framesPerSecond: Math.max(SLOWEST_FRAMES_PER_SECOND, stepCount / ANIMATION_SECONDS),
    show: (frame, isPlaying) => {
      if (isPlaying) paintUpTo(frame);
      else showView(viewAt(frame));
    },
  });
  find('watching').hidden = false;
  playback.play();
}

function stopWatching(): void {
  playback.close();
  find('watching').hidden = true;
  showView(finishedView);
}

function useText(text: string): void {
  find('report').replaceChildren(...reportOf(audit(text)));
}

function saveAs(extension: string, type: string, text: string): void {
  const { shown } = state;
  const size = shown.optionalText('rings') ?? `${shown.text('width')}x${shown.text('height')}`;
  const title = `maze ${size} ${shown.text('cells')} ${shown.text('algorithm')} ${shown.text('seed')}`;
  downloadText(title, extension, type, text);
}

/** Makes a button act on a square maze as it is on the screen, where an animation now stands still. */
function onSquares(id: string, action: (shown: SquareView, made: SquareMaze) => unknown): void {
  state.onAction(id, 'Working', async () => {
    playback.pause();
    if (squareMaze) await action(view as SquareView, squareMaze);
  });
}

onSquares('carve', (_, made) => {
  watch(carving(made));
});
onSquares('solve', (_, made) => {
  watch(solving(made));
});
onSquares('save-hex', ({ maze }) => {
  saveAs('txt', 'text/plain', format(maze));
});
onSquares('save-tiled', async ({ maze }, { tiledOptions }) => {
  saveAs('tmj', 'application/json', toTiled(maze, tiledOptions));
  download('tiles.png', await tilePicture());
});
onSquares('sample', ({ maze }) => {
  state.pasteBox.replace(format(maze));
  state.pasteBox.load('box');
});
state.onAction('save-svg', 'Saving', () => {
  playback.pause();
  saveAs('svg', 'image/svg+xml', view.svg);
});
onSquares('stop', () => {
  find('solve').focus();
  stopWatching();
});
onChangeOf('board', stopWatching);
state.start();
