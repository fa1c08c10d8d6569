// A maze on hexagons, triangles or rings, or one that weaves, from the page's options.

import { algorithms, generateAsync, metrics, solve, toSvg } from 'puzzle-engines/maze/tilings';
import { hexTiling, polarTiling, squareTiling, triangleTiling } from 'puzzle-engines/tilings';
import { Expression, importOf, literal, objectOf } from '../shared/code.js';
import { FieldError, type Values } from '../shared/values.js';
import type { Job } from '../shared/work.js';
import {
  describeMetrics,
  drawingCodeOf,
  sharedOptionsOf,
  svgOptionsOf,
  type MazeView,
} from './view.js';

const TILINGS = { squareTiling, hexTiling, triangleTiling, polarTiling };
const MAKERS: Readonly<Record<string, keyof typeof TILINGS>> = {
  bridges: 'squareTiling',
  hexagons: 'hexTiling',
  triangles: 'triangleTiling',
  rings: 'polarTiling',
};

export async function makeOnTiling(values: Values, job: Job): Promise<MazeView> {
  const algorithm = algorithms.find((name) => name === values.text('algorithm'));
  if (!algorithm) throw new FieldError('algorithm', 'this one works on plain squares alone');
  const maker = MAKERS[values.text('cells')]!;
  const sides = { width: values.number('width'), height: values.number('height') };
  const rings = { rings: values.number('rings') };
  const tiling = maker === 'polarTiling' ? polarTiling(rings) : TILINGS[maker](sides);
  const source = new Expression(`${maker}(${literal(maker === 'polarTiling' ? rings : sides)})`);
  const weave = maker === 'squareTiling' || values.number('weave') || undefined;
  const options = { algorithm, weave, ...sharedOptionsOf(values) };

  const { puzzle } = await generateAsync({ tiling, ...options, ...job });
  const solved = values.isOn('path') ? solve(puzzle) : undefined;
  const path = solved?.status === 'solved' ? solved.path : undefined;
  const svgOptions = svgOptionsOf(values);
  const drawing = drawingCodeOf(svgOptions, path !== undefined);
  return {
    svg: toSvg(puzzle, { ...svgOptions, path }),
    caption: describeMetrics(metrics(puzzle)),
    code: [
      importOf('maze/tilings', 'generate', ...drawing.imports) + importOf('tilings', maker),
      `const { puzzle } = generate(${objectOf({ tiling: source, ...options })});`,
      ...drawing.lines,
    ],
  };
}
