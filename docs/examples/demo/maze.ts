import { format, generate, metrics, Pattern42, solve } from 'puzzle-engines/maze';

const { puzzle, seed } = generate({ pattern: Pattern42.forSize(17, 9) });
const result = solve(puzzle);

console.log(`\nMaze, seed ${seed}\n`);
if (result.status === 'solved') {
  console.log(format(puzzle, { style: 'box', path: result.path }));
  console.log(
    `\nThe way out takes ${result.path.length} moves, past ${metrics(puzzle).deadEnds} dead ends.`,
  );
}
