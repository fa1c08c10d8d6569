// A maze being carved and being solved.

import { toSvg, traceGenerate, traceSolve, type Maze } from 'puzzle-engines/maze';
import { Expression, importOf } from '../shared/code.js';
import { counted } from '../shared/dom.js';
import type { MazeCanvas } from './canvas.js';
import type { SquareMaze, SquareView } from './squares.js';
import { svgLineOf } from './view.js';

/** Frame 0 has `start`, and each later frame one more step. */
export interface MazeAnimation {
  readonly start: Maze;
  readonly stepCount: number;
  readonly paintStep: (canvas: MazeCanvas, index: number) => void;
  readonly captionAt: (frame: number) => string;
  readonly viewAt: (frame: number) => SquareView;
}

export function carving({ view, options, optionsCode, drawOptions }: SquareMaze): MazeAnimation {
  const trace = traceGenerate(options);
  const steps = [...trace.steps];
  const captionAt = (frame: number): string => `${counted(frame, 'wall')} changed.`;
  const viewAt = (frame: number): SquareView => {
    if (frame === steps.length) return { ...view, caption: captionAt(frame) };
    const maze = trace.start.withWalls(steps.slice(0, frame));
    const code = [
      importOf('maze', 'traceGenerate', ...optionsCode.imports, 'toSvg'),
      `const { start, steps } = traceGenerate(${optionsCode.source});`,
      `const edits = [...steps].slice(0, ${frame});`,
      'const puzzle = start.withWalls(edits);',
      svgLineOf(drawOptions),
    ];
    return { maze, svg: toSvg(maze, drawOptions), caption: captionAt(frame), code };
  };
  const paintStep = (canvas: MazeCanvas, index: number): void => {
    canvas.edit(steps[index]!);
  };
  return { start: trace.start, stepCount: steps.length, paintStep, captionAt, viewAt };
}

export function solving({ view: { maze }, optionsCode, drawOptions }: SquareMaze): MazeAnimation {
  const trace = traceSolve(maze);
  const steps = [...trace.steps];
  const { distance: max, cell: farthest } = steps.at(-1)!;
  const pathAt = (frame: number): string | undefined =>
    frame === steps.length && trace.status === 'solved' ? trace.path : undefined;
  const captionAt = (frame: number): string => {
    const path = pathAt(frame);
    const found =
      path === undefined ? '' : ` The shortest path has ${counted(path.length, 'move')}.`;
    return `${counted(frame, 'cell')} searched.${found}`;
  };
  const viewAt = (frame: number): SquareView => {
    const rows = Array.from({ length: maze.height }, () =>
      new Array<number | null>(maze.width).fill(null),
    );
    for (const { cell, distance } of steps.slice(0, frame)) rows[cell.y]![cell.x] = distance;
    const path = pathAt(frame);
    const sources = {
      distances: { rows: new Expression('rows'), max },
      path: path === undefined ? undefined : new Expression('path'),
    };
    const code = [
      importOf('maze', 'generate', ...optionsCode.imports, 'traceSolve', 'toSvg'),
      `const { puzzle } = generate(${optionsCode.source});`,
      `const { ${sources.path ? 'steps, path' : 'steps'} } = traceSolve(puzzle);`,
      `const visits = [...steps].slice(0, ${frame});`,
      `const rows = Array.from({ length: ${maze.height} }, () =>\n  Array(${maze.width}).fill(null));`,
      'for (const { cell, distance } of visits)\n  rows[cell.y][cell.x] = distance;',
      svgLineOf({ ...drawOptions, ...sources }),
    ];
    const svg = toSvg(maze, { ...drawOptions, distances: { rows, max, farthest }, path });
    return { maze, svg, caption: captionAt(frame), code };
  };
  const paintStep = (canvas: MazeCanvas, index: number): void => {
    const { cell, distance } = steps[index]!;
    canvas.fill(cell, `hsl(212 85% ${92 - (32 * distance) / (max || 1)}%)`);
  };
  return { start: maze, stepCount: steps.length, paintStep, captionAt, viewAt };
}
