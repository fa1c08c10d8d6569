import { execFileSync } from 'node:child_process';
import PF from 'pathfinding';
import ROT from 'rot-js';
import { algorithms, generate, solve, toTiles } from '../../dist/maze/index.js';
import { printTable, timeEach } from './measure.js';

const SIDE = 1000;
const ROUNDS = 9;
const RANDOM_WALKS = ['wilson', 'aldous-broder'];

const square = (side, options) => generate({ width: side, height: side, ...options }).puzzle;
// The callback keeps nothing, which favours the peer.
const rotEller = () => new ROT.Map.EllerMaze(2 * SIDE + 1, 2 * SIDE + 1).create(() => {});

/** The milliseconds of each work's best run. A median would flatter us, as the peers vary more. */
function race(works, rounds) {
  const times = works.map(() => []);
  for (let round = 0; round < rounds; round++) {
    works.forEach((work, i) => times[i].push(...timeEach(1, () => work(round))));
  }
  return times.map((runs) => Math.min(...runs));
}

// First of all, since a child's peak starts at the size of its parent.
const code = `const { generate } = await import('${new URL('../../dist/maze/index.js', import.meta.url)}');
  generate({ width: 3000, height: 3000 }); console.log(process.resourceUsage().maxRSS * 1024 / 1e6);`;
const peakMegabytes = Number(execFileSync(process.execPath, ['--input-type=module', '-e', code]));

const [peer, ...ours] = race(
  [rotEller, ...algorithms.map((algorithm) => (seed) => square(SIDE, { algorithm, seed }))],
  ROUNDS,
);
printTable(
  'Mazes: milliseconds to generate 1,000×1,000',
  algorithms.map((algorithm, i) => ({
    algorithm,
    best: ours[i],
    'rot-js EllerMaze': peer,
    'times faster': peer / ours[i],
  })),
);

printTable(
  'Mazes: milliseconds to solve 1,000×1,000, corner to corner',
  [
    { algorithm: 'backtracker' },
    { algorithm: 'kruskal' },
    { algorithm: 'backtracker', braid: 1 },
  ].map((options) => {
    const maze = square(SIDE, { ...options, seed: 1 });
    const tiles = toTiles(maze);
    const far = 2 * SIDE - 1;
    let moves, steps;
    const [time, peerTime] = race(
      [
        () => (moves = solve(maze).path.length),
        () => (steps = new PF.BreadthFirstFinder().findPath(1, 1, far, far, new PF.Grid(tiles))),
      ],
      3,
    );
    if (steps.length !== 2 * moves + 1) throw new Error('the two paths differ in length');
    return {
      maze: options.braid ? 'braided' : options.algorithm,
      best: time,
      pathfinding: peerTime,
      'times faster': peerTime / time,
    };
  }),
);

printTable(
  'Mazes: nanoseconds a cell as the side grows',
  algorithms
    .filter((algorithm) => !RANDOM_WALKS.includes(algorithm))
    .map((algorithm) => {
      const sides = [300, 1000, 3000];
      const times = race(
        sides.map((side) => (seed) => square(side, { algorithm, seed })),
        1,
      );
      return {
        algorithm,
        ...Object.fromEntries(
          sides.map((side, i) => [`side ${side}`, (1e6 * times[i]) / side ** 2]),
        ),
      };
    }),
);

printTable('Mazes: peak memory of a process that generates 3,000×3,000', [{ MB: peakMegabytes }]);
