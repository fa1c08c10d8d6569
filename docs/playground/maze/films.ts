// A maze being carved and being solved. A frame paints on a canvas only what is new since the last
// one, since the whole picture of a large maze would take too long.

import type { Point } from 'puzzle-engines';
import {
  toSvg,
  traceGenerate,
  traceSolve,
  type GenerateOptions,
  type Maze,
  type WallEdit,
} from 'puzzle-engines/maze';
import { counted, create, find, showSvg } from '../shared/dom.js';
import type { Film } from '../shared/player.js';

const SECONDS = 8;
const SLOWEST_FRAMES_PER_SECOND = 10;
const [INK, PAPER] = ['#1f2328', '#fff'];

class Canvas {
  readonly element = create('canvas', { role: 'img', ariaLabel: 'The maze so far' });
  private readonly context = this.element.getContext('2d')!;
  private readonly side: number;
  private readonly wall: number;

  constructor(private readonly maze: Maze) {
    this.side = Math.max(8, Math.floor(1200 / Math.max(maze.width, maze.height)));
    this.wall = Math.ceil(this.side / 10);
    this.element.width = maze.width * this.side + this.wall;
    this.element.height = maze.height * this.side + this.wall;
  }

  reset(): void {
    const { maze, context, element } = this;
    context.fillStyle = INK;
    context.fillRect(0, 0, element.width, element.height);
    for (let y = 0; y < maze.height; y++) {
      for (let x = 0; x < maze.width; x++) this.fill({ x, y }, PAPER);
    }
  }

  /** Paints a cell's floor, and the passages that lead east and south from it. */
  fill(cell: Point, color: string): void {
    const { maze, side, wall, context } = this;
    if (maze.pattern.has(cell)) return;
    const [left, top, floor] = [cell.x * side + wall, cell.y * side + wall, side - wall];
    context.fillStyle = color;
    context.fillRect(left, top, maze.isOpen(cell, 'E') ? side : floor, floor);
    context.fillRect(left, top, floor, maze.isOpen(cell, 'S') ? side : floor);
  }

  edit({ cell, direction, open }: WallEdit): void {
    const { side, wall, context } = this;
    const left = (cell.x + Number(direction === 'E')) * side;
    const top = (cell.y + Number(direction === 'S')) * side;
    context.fillStyle = open ? PAPER : INK;
    if (direction === 'N' || direction === 'S')
      context.fillRect(left + wall, top, side - wall, wall);
    else context.fillRect(left, top + wall, wall, side - wall);
  }
}

interface Script<Step> {
  readonly start: Maze;
  readonly steps: readonly Step[];
  readonly paint: (canvas: Canvas, step: Step) => void;
  readonly caption: (frame: number) => string;
  /** The picture of the last frame. */
  readonly ending: () => string;
}

export function carving(recipe: GenerateOptions, finished: string): Film {
  const { start, steps } = traceGenerate(recipe);
  return filmOf({
    start,
    steps: [...steps],
    paint: (canvas, edit) => {
      canvas.edit(edit);
    },
    caption: (frame) => `${counted(frame, 'wall')} changed.`,
    ending: () => finished,
  });
}

export function solving(maze: Maze): Film {
  const trace = traceSolve(maze);
  const steps = [...trace.steps];
  const { distance: max, cell: farthest } = steps.at(-1)!;
  const path = trace.status === 'solved' ? trace.path : undefined;
  const found = path === undefined ? '' : ` The shortest path has ${counted(path.length, 'move')}.`;
  const rows = Array.from({ length: maze.height }, () =>
    new Array<number | null>(maze.width).fill(null),
  );
  for (const { cell, distance } of steps) rows[cell.y]![cell.x] = distance;
  return filmOf({
    start: maze,
    steps,
    paint: (canvas, { cell, distance }) => {
      canvas.fill(cell, `hsl(212 85% ${92 - (32 * distance) / (max || 1)}%)`);
    },
    caption: (frame) => `${counted(frame, 'cell')} searched.${frame === steps.length ? found : ''}`,
    ending: () => toSvg(maze, { distances: { rows, max, farthest }, path }),
  });
}

function filmOf<Step>({ start, steps, paint, caption, ending }: Script<Step>): Film {
  const last = steps.length;
  const canvas = new Canvas(start);
  let painted = Infinity;
  const show = (frame: number): void => {
    if (frame < painted) canvas.reset();
    for (const step of steps.slice(frame < painted ? 0 : painted, frame)) paint(canvas, step);
    painted = frame;
    if (frame === last) showSvg(find('maze'), ending());
    else if (!canvas.element.isConnected) find('maze').replaceChildren(canvas.element);
    find('status').textContent = caption(frame);
  };
  return { last, framesPerSecond: Math.max(SLOWEST_FRAMES_PER_SECOND, last / SECONDS), show };
}
