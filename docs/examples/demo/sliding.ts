import { describe, format, generate, hint, solve } from 'puzzle-engines/sliding';

const { puzzle, seed } = generate({ width: 4, height: 4, distance: 45 });
const result = solve(puzzle);
const next = hint(puzzle);

console.log(`\nSliding puzzle, seed ${seed}\n`);
console.log(format(puzzle, { style: 'aligned' }));
if (result.status === 'solved' && next.status === 'solved') {
  console.log(`\nThe blank goes ${result.moves}, found among ${result.visited} states.`);
  console.log(describe(next.step));
}
