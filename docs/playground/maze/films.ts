// A maze being carved and being solved, as the picture of each frame.

import {
  toSvg,
  traceGenerate,
  traceSolve,
  type GenerateOptions,
  type Maze,
} from 'puzzle-engines/maze';
import { counted } from '../shared/dom.js';
import type { Film } from '../shared/player.js';

/** Shows a picture with its caption. */
export type Screen = (svg: string, caption: string) => void;

const SECONDS = 8;
const SLOWEST_FRAMES_PER_SECOND = 10;

export function carving(recipe: GenerateOptions, screen: Screen): Film {
  const { start, steps } = traceGenerate(recipe);
  const edits = [...steps];
  return filmOf(edits.length, (frame) => {
    screen(toSvg(start.withWalls(edits.slice(0, frame))), `${counted(frame, 'wall')} changed.`);
  });
}

export function solving(maze: Maze, screen: Screen): Film {
  const trace = traceSolve(maze);
  const visits = [...trace.steps];
  const { distance: max, cell: farthest } = visits.at(-1)!;
  return filmOf(visits.length, (frame) => {
    const rows = Array.from({ length: maze.height }, () =>
      new Array<number | null>(maze.width).fill(null),
    );
    for (const { cell, distance } of visits.slice(0, frame)) rows[cell.y]![cell.x] = distance;
    const path = frame === visits.length && trace.status === 'solved' ? trace.path : undefined;
    const ending =
      path === undefined ? '' : ` The shortest path has ${counted(path.length, 'move')}.`;
    screen(
      toSvg(maze, { distances: { rows, max, farthest }, path }),
      `${counted(frame, 'cell')} searched.${ending}`,
    );
  });
}

function filmOf(last: number, show: Film['show']): Film {
  return { last, framesPerSecond: Math.max(SLOWEST_FRAMES_PER_SECOND, last / SECONDS), show };
}
