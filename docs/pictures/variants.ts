// The pictures in docs/sudoku-variants.md. To draw them again: npx tsx docs/pictures/variants.ts

import { writeFileSync } from 'node:fs';
import { Sudoku } from '../../src/sudoku/index.js';
import {
  apply,
  customConstraint,
  explain,
  generate,
  solve,
  toSvg,
  Variant,
  type Constraint,
  type Kind,
} from '../../src/sudoku/variants/index.js';

/** Cells such as `'00 12'`, each a column and a row. */
function at(cells: string): { x: number; y: number }[] {
  return cells.split(' ').map(([x, y]) => ({ x: Number(x), y: Number(y) }));
}

const EXAMPLES: Record<Kind, object> = {
  cage: { cells: at('11 21 22'), sum: 9 },
  house: { cells: at('11 21 31 12 22 32') },
  'little-killer': { cells: at('02 11 20'), sum: 8 },
  arrow: { circle: at('11'), cells: at('22 32 43') },
  'region-sum': { cells: at('11 21 31 32 43') },
  sandwich: { cells: at('01 11 21 31 41 51'), sum: 7 },
  thermometer: { cells: at('11 21 32 33') },
  whisper: { cells: at('11 21 32 33'), difference: 3 },
  renban: { cells: at('11 21 32 33') },
  palindrome: { cells: at('11 21 32 43 44') },
  between: { cells: at('11 21 32 33') },
  'white-dot': { cells: at('22 32') },
  'black-dot': { cells: at('22 32') },
  x: { cells: at('22 32') },
  v: { cells: at('22 32') },
  greater: { cells: at('22 32') },
  odd: { cells: at('11 32') },
  even: { cells: at('11 32') },
  quadruple: { cells: at('11 21 12 22'), digits: [1, 1, 6] },
  'one-of': { cells: at('11 32'), digits: [2, 3, 5] },
  clone: { cells: at('00 10 11'), copies: at('33 43 44') },
  'slow-thermometer': { cells: at('11 21 32 33') },
  entropic: { cells: at('11 21 32 43 44') },
  zipper: { cells: at('11 21 32 43 44') },
  'x-sum': { cells: at('01 11 21 31 41 51'), sum: 11 },
  skyscraper: { cells: at('01 11 21 31 41 51'), count: 3 },
  'column-index': { cells: at('00 01 02 03 04 05') },
  custom: customConstraint({
    name: 'Odd and even digits take turns',
    size: 6,
    cells: at('11 21 32 43 44'),
    start: -1,
    next: (parity, digit) => (digit % 2 === parity ? undefined : digit % 2),
    accepts: () => true,
  }),
  'anti-knight': {},
  'anti-king': {},
  'disjoint-groups': {},
  'non-consecutive': {},
  'all-white-dots': {},
  'all-black-dots': {},
  'all-xv': {},
};

/** One constraint on a small grid, with digits that meet it. */
function exampleOf(kind: string, fields: object): string {
  const variant = new Variant(Sudoku.empty(6), [{ kind, ...fields } as Constraint]);
  const result = solve(variant, { checkUnique: false });
  if (result.status !== 'solved') throw new Error(`the example of ${kind} is ${result.status}`);
  return toSvg(variant, { solution: result.solution, cellSize: 26, legend: false });
}

/** By file name, in docs/pictures/variants. */
export function pictures(): Record<string, string> {
  const { puzzle } = generate({ difficulty: 'medium', seed: 'manual' });
  const { steps } = explain(puzzle);
  const shown = steps.findIndex(({ rule }) => rule === 'rule-of-45');
  return {
    killer: toSvg(puzzle),
    step: toSvg(steps.slice(0, shown).reduce(apply, puzzle), { step: steps[shown] }),
    ...Object.fromEntries(
      Object.entries(EXAMPLES).map(([kind, fields]) => [kind, exampleOf(kind, fields)]),
    ),
  };
}

if (process.argv[1] === import.meta.filename) {
  for (const [name, svg] of Object.entries(pictures())) {
    writeFileSync(`docs/pictures/variants/${name}.svg`, svg);
  }
}
