// A maze on the square grid, from the page's options.

import {
  generateAsync,
  Mask,
  metrics,
  Pattern42,
  solve,
  toSvg,
  type Algorithm,
  type DrawOptions,
  type GenerateOptions,
  type Maze,
  type TiledOptions,
} from 'puzzle-engines/maze';
import { Expression, importOf, objectOf } from '../shared/code.js';
import type { Values } from '../shared/values.js';
import type { Job } from '../shared/work.js';
import {
  describeMetrics,
  drawingCodeOf,
  sharedOptionsOf,
  svgOptionsOf,
  type MazeView,
} from './view.js';

export interface SquareView extends MazeView {
  /** The walls that the picture has. */
  readonly maze: Maze;
}

export interface SquareMaze {
  readonly view: SquareView;
  readonly options: GenerateOptions;
  /** `options` as source code, and what that code must import. */
  readonly optionsCode: { readonly imports: readonly string[]; readonly source: string };
  readonly drawOptions: DrawOptions;
  readonly tiledOptions: TiledOptions;
}

interface Pattern {
  readonly mask: Mask;
  readonly maker: string;
  readonly source: Expression;
}

export async function makeOnSquares(values: Values, job: Job): Promise<SquareMaze> {
  const pattern = patternOf(values);
  const options = optionsOf(values, pattern?.mask);
  const { puzzle: maze, rooms } = await generateAsync({ ...options, ...job });
  const solved = values.isOn('path') ? solve(maze) : undefined;
  const path = solved?.status === 'solved' ? solved.path : undefined;
  const drawOptions = {
    ...svgOptionsOf(values),
    outline: values.isOn('outline') || undefined,
    doors: values.isOn('doors') || undefined,
  };
  const tileOptions = tileOptionsOf(values);

  const optionsCode = {
    imports: pattern ? [pattern.maker] : [],
    source: objectOf({ ...options, pattern: pattern?.source }),
  };
  const drawing = drawingCodeOf(drawOptions, path !== undefined);
  const tiled = objectOf({ ...tileOptions, rooms: options.rooms && new Expression('rooms') });
  const isForGame = tiled !== '{}';
  const imports = ['generate', ...optionsCode.imports, ...drawing.imports];
  const code = [
    importOf('maze', ...imports, ...(isForGame ? ['toTiled'] : [])),
    `const { ${options.rooms ? 'puzzle, rooms' : 'puzzle'} } = generate(${optionsCode.source});`,
    ...drawing.lines,
    ...(isForGame ? [`const map = toTiled(puzzle, ${tiled});`] : []),
  ];

  const isTooSmall = pattern?.maker === 'Pattern42' && pattern.mask.count === 0;
  const remark = isTooSmall ? ' The 42 needs a grid of 9×7 or more.' : '';
  const caption = describeMetrics(metrics(maze)) + remark;
  return {
    view: { maze, svg: toSvg(maze, { ...drawOptions, path }), caption, code },
    options,
    optionsCode,
    drawOptions,
    tiledOptions: { ...tileOptions, rooms: options.rooms && rooms },
  };
}

function optionsOf(values: Values, pattern: Mask | undefined): GenerateOptions {
  const pathLength = values.range('least', 'most');
  const count = values.optionalNumber('rooms');
  return {
    width: values.number('width'),
    height: values.number('height'),
    algorithm: values.text('algorithm') as Algorithm,
    pattern,
    pathLength: (pathLength.min ?? pathLength.max) === undefined ? undefined : pathLength,
    rooms: count ? { count, ...values.range('smallest', 'largest') } : undefined,
    ...sharedOptionsOf(values),
  };
}

/** Without those that have their default. */
function tileOptionsOf(values: Values): TiledOptions {
  const widthOf = (name: string): number | undefined =>
    values.number(name) > 1 ? values.number(name) : undefined;
  return {
    corridor: widthOf('corridor'),
    wall: widthOf('wall'),
    pillars: values.isOn('pillars') ? undefined : false,
  };
}

function patternOf(values: Values): Pattern | undefined {
  const [width, height] = [values.number('width'), values.number('height')];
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
