import { describe, explain, format, generate, grade } from 'puzzle-engines/tectonic';

const { puzzle, seed } = generate({ width: 9, height: 6, difficulty: 'hard' });
const { steps } = explain(puzzle);
const result = grade(puzzle);

console.log(`\nTectonic, seed ${seed}\n\n${format(puzzle)}`);
console.log(`\nPlay it at ${format(puzzle, { style: 'puzzlink' })}`);
if (result.status === 'solved') {
  console.log(`It is ${result.difficulty}, and takes ${steps.length} steps. The hardest:`);
  const hardest = steps.find(({ rule }) => rule === result.hardestRule);
  console.log(describe(hardest ?? steps[0]!));
}
