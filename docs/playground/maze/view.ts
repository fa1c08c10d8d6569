// What the page shows of a maze, and the options that mazes on every tiling share.

import type { SvgOptions } from 'puzzle-engines';
import type { GenerateOptions, Metrics } from 'puzzle-engines/maze';
import { Expression, objectOf } from '../shared/code.js';
import { counted } from '../shared/dom.js';
import type { Values } from '../shared/values.js';

/** One picture. It is on the screen, the download holds it, and the code makes it. */
export interface MazeView {
  readonly svg: string;
  readonly caption: string;
  readonly code: readonly string[];
}

export function sharedOptionsOf(values: Values): Pick<GenerateOptions, 'braid' | 'ends' | 'seed'> {
  const ends = values.text('ends') as GenerateOptions['ends'];
  return {
    braid: values.number('braid') || undefined,
    ends: ends === 'corners' ? undefined : ends,
    seed: values.text('seed'),
  };
}

export function svgOptionsOf(values: Values): SvgOptions {
  return {
    theme: values.isOn('print') ? 'print' : undefined,
    width: values.optionalText('mm') && `${values.number('mm')}mm`,
  };
}

export function describeMetrics({ deadEnds, junctions, loops }: Metrics): string {
  return `${counted(deadEnds, 'dead end')}, ${counted(junctions, 'junction')} and ${counted(loops, 'loop')}.`;
}

/** The line of code that draws `puzzle`. */
export function svgLineOf(options: object): string {
  const source = objectOf(options);
  return `const svg = toSvg(puzzle${source === '{}' ? '' : `, ${source}`});`;
}

/** The code that draws `puzzle`, and the functions that it calls. */
export function drawingCodeOf(
  options: object,
  hasPath: boolean,
): { imports: string[]; lines: string[] } {
  const path = hasPath ? new Expression('path') : undefined;
  const drawing = svgLineOf({ ...options, path });
  return hasPath
    ? { imports: ['solve', 'toSvg'], lines: ['const { path } = solve(puzzle);', drawing] }
    : { imports: ['toSvg'], lines: [drawing] };
}
