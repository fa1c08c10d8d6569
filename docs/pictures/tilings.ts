// The pictures of the page on tilings. `npm test -- --project unit tilings/pictures --update` writes
// them, and without `--update` checks that they are current.

import * as maze from '../../src/maze/tilings/index.js';
import * as minesweeper from '../../src/minesweeper/tilings/index.js';
import {
  graphTiling,
  hexTiling,
  polarTiling,
  squareTiling,
  triangleTiling,
  type Tiling,
} from '../../src/tilings/index.js';

const seed = 'manual';
const width = 260;

function drawMaze(options: maze.GenerateOptions, shown?: 'path' | 'distances'): string {
  const { puzzle } = maze.generate({ seed, ...options });
  const result = maze.solve(puzzle);
  const path = shown === 'path' && result.status === 'solved' ? result.path : undefined;
  const distances = shown === 'distances' ? maze.distances(puzzle) : undefined;
  return maze.toSvg(puzzle, { path, distances, width });
}

function drawOpening(tiling: Tiling, mines: number): string {
  const { puzzle, start } = minesweeper.generate({ tiling, mines, seed });
  const { position } = minesweeper.reveal(minesweeper.newGame({ board: puzzle }), start);
  const result = minesweeper.hint(position);
  return minesweeper.toSvg(position, { step: 'step' in result ? result.step : undefined, width });
}

const hexagons = hexTiling({ width: 11, height: 12 });
const rings = polarTiling({ rings: 9 });
const cube = graphTiling([0, 1, 2, 3, 4, 5, 6, 7].map((cell) => [cell ^ 1, cell ^ 2, cell ^ 4]));

export const pictures: Record<string, string> = {
  hex: drawMaze({ tiling: hexagons }, 'distances'),
  triangle: drawMaze({ tiling: triangleTiling({ width: 15, height: 9 }) }),
  polar: drawMaze({ tiling: rings }, 'path'),
  weave: drawMaze({ tiling: squareTiling({ width: 11, height: 11 }), weave: 1 }, 'path'),
  cut: drawMaze({ tiling: rings.keep((cell) => cell > 42), ends: 'border', algorithm: 'wilson' }),
  graph: drawMaze({ tiling: cube }),
  'mines-hex': drawOpening(hexTiling({ width: 9, height: 9 }), 14),
  'mines-triangle': drawOpening(triangleTiling({ width: 13, height: 7 }), 14),
  'mines-polar': drawOpening(polarTiling({ rings: 5 }), 10),
};
