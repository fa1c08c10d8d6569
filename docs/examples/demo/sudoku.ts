import { format, generate, solve } from 'puzzle-engines/sudoku';

const { puzzle, seed } = generate({ symmetry: 'rotational' });
const result = solve(puzzle);

console.log(`\nSudoku, seed ${seed}\n`);
if (result.status === 'solved') {
  const solved = format(result.solution, { style: 'boxed' }).split('\n');
  const rows = format(puzzle, { style: 'boxed' }).split('\n');
  console.log(rows.map((row, i) => `${row}   ${solved[i]}`).join('\n'));
}
