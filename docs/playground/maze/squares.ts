// A maze on the square grid, from the page's options.

import {
  generateAsync,
  Mask,
  metrics,
  Pattern42,
  solve,
  toSvg,
  toTiled,
  type Algorithm,
  type GenerateOptions,
  type Maze,
} from 'puzzle-engines/maze';
import { Expression, importOf, objectOf } from '../shared/code.js';
import type { Values } from '../shared/values.js';
import type { Job } from '../shared/work.js';
import { lookOf, sharedRecipeOf, type Made } from './made.js';

export interface MadeOnSquares extends Made {
  readonly maze: Maze;
  readonly recipe: GenerateOptions;
  readonly toTiled: () => string;
}

interface Pattern {
  readonly mask: Mask;
  readonly maker: string;
  readonly source: Expression;
}

export async function makeOnSquares(values: Values, job: Job): Promise<MadeOnSquares> {
  const [width, height] = [values.number('width'), values.number('height')];
  const [min, max] = [values.optionalNumber('least'), values.optionalNumber('most')];
  const count = values.optionalNumber('rooms');
  const pattern = patternOf(values, width, height);
  const recipe = {
    width,
    height,
    algorithm: values.text('algorithm') as Algorithm,
    pattern: pattern?.mask,
    pathLength: (min ?? max) === undefined ? undefined : { min, max },
    rooms: count
      ? { count, min: values.number('smallest'), max: values.number('largest') }
      : undefined,
    ...sharedRecipeOf(values),
  };
  const { puzzle: maze, rooms } = await generateAsync({ ...recipe, ...job });
  const solved = values.isOn('path') ? solve(maze) : undefined;
  const path = solved?.status === 'solved' ? solved.path : undefined;
  const look = {
    ...lookOf(values),
    outline: values.isOn('outline') || undefined,
    doors: values.isOn('doors') || undefined,
  };
  const tiles = {
    corridor: values.optionalNumber('corridor'),
    wall: values.optionalNumber('wall'),
    pillars: values.isOn('pillars'),
  };
  return {
    maze,
    recipe,
    svg: toSvg(maze, { ...look, path }),
    metrics: metrics(maze),
    remark:
      pattern?.maker === 'Pattern42' && pattern.mask.count === 0
        ? ' The 42 needs a grid of 9×7 or more.'
        : '',
    toTiled: () => toTiled(maze, { ...tiles, rooms }),
    code: [
      importOf('maze', 'generate', ...(pattern ? [pattern.maker] : []), 'toSvg'),
      `const { puzzle } = generate(${objectOf({ ...recipe, pattern: pattern?.source })});`,
      `const svg = toSvg(puzzle, ${objectOf(look)});`,
    ],
  };
}

function patternOf(values: Values, width: number, height: number): Pattern | undefined {
  if (values.isOn('pattern')) {
    const source = new Expression(`Pattern42.forSize(${width}, ${height})`);
    return { mask: Pattern42.forSize(width, height), maker: 'Pattern42', source };
  }
  if (values.text('shape') !== 'oval') return undefined;
  const mask = new Mask(
    width,
    height,
    ({ x, y }) => Math.hypot((x + 0.5) / width - 0.5, (y + 0.5) / height - 0.5) > 0.5,
  );
  const distance = `Math.hypot(\n      (x + 0.5) / ${width} - 0.5,\n      (y + 0.5) / ${height} - 0.5,\n    )`;
  const source = new Expression(
    `new Mask(${width}, ${height}, ({ x, y }) =>\n    ${distance} > 0.5)`,
  );
  return { mask, maker: 'Mask', source };
}
