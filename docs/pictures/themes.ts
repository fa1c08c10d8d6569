// The pictures of the page on themes. `npm test -- --project unit laws/pictures --update` writes them,
// and without `--update` checks that they are current.

import { apply, explain, generate, toSvg } from '../../src/sudoku/index.js';

const { puzzle } = generate({ difficulty: 'hard', seed: 1 });
const { steps } = explain(puzzle);
const index = steps.findIndex(({ eliminations }) => eliminations.length > 0);
const grid = steps.slice(0, index).reduce((before, step) => apply(before, step), puzzle);
const draw = (theme) => toSvg(grid, { step: steps[index], theme, width: 300 });

export const pictures = {
  usual: draw({}),
  print: draw('print'),
  dark: draw({ ink: '#ffe9b8', paper: '#1b2433', font: 'Georgia, serif' }),
};
