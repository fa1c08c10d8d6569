import { describe, explain, format, generate } from 'puzzle-engines/minesweeper';

const { puzzle, start, seed } = generate({ preset: 'intermediate', minRule: 'pair' });
const { status, steps, hardestRule } = explain(puzzle, start);

console.log(`\nMinesweeper, seed ${seed}\n`);
console.log(format(puzzle, { style: 'numbers' }).replaceAll('0', '.').replace(/./g, ' $&'));
console.log(
  `\nFrom ${start} it is ${status} in ${steps.length} steps, with no guess. The hardest:`,
);
console.log(describe(steps.find((step) => step.rule === hardestRule)!));
