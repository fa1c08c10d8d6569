import * as maze from '../../dist/maze/index.js';
import * as tilingMaze from '../../dist/maze/tilings/index.js';
import * as minesweeper from '../../dist/minesweeper/index.js';
import * as tilingMinesweeper from '../../dist/minesweeper/tilings/index.js';
import { hexTiling, squareTiling } from '../../dist/tilings/index.js';
import { median, printTable, timeEach } from './measure.js';

/** The two take turns, and each call on a tiling makes that tiling afresh. */
function compare(work, { rounds, perRound, summarize }, onSquares, onTiling) {
  const [tuned, general] = [[], []];
  for (let round = 0; round < rounds; round++) {
    tuned.push(...timeEach(perRound, (i) => onSquares(round * perRound + i)));
    general.push(...timeEach(perRound, (i) => onTiling(round * perRound + i)));
  }
  const [square, tiling] = [summarize(tuned), summarize(general)];
  return { work, 'square engine': square, 'on a tiling': tiling, 'times as long': tiling / square };
}

const large = { width: 1000, height: 1000 };
const expert = { width: 30, height: 16 };

printTable('Tilings: milliseconds to generate', [
  compare(
    '1,000×1,000 maze on hexagons, best run',
    { rounds: 9, perRound: 1, summarize: (times) => Math.min(...times) },
    (seed) => maze.generate({ ...large, seed }),
    (seed) => tilingMaze.generate({ tiling: hexTiling(large), seed }),
  ),
  compare(
    'expert Minesweeper on squares, median',
    { rounds: 5, perRound: 400, summarize: median },
    (seed) => minesweeper.generate({ ...expert, mines: 99, seed }),
    (seed) => tilingMinesweeper.generate({ tiling: squareTiling(expert), mines: 99, seed }),
  ),
]);
