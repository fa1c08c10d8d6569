// What a screen reader says of the constraints on a cell.

import type { Point } from '../../../index.js';
import type { Constraint, Kind, Variant } from '../../../sudoku/variants/index.js';
import { symbolOf } from '../../digit-grid/engine.js';
import type { VariantWords } from './words.js';

type LocalConstraint = Extract<Constraint, { cells: unknown }>;

/** What stands between the names of the cells, where a sign can tell how they are related. */
const SIGNS: Partial<Record<Kind, string>> = {
  cage: ' + ',
  arrow: ' + ',
  'little-killer': ' + ',
  thermometer: ' < ',
  'slow-thermometer': ' ≤ ',
  greater: ' > ',
};
const OF_ONE_CELL: readonly Kind[] = ['odd', 'even', 'one-of', 'column-index'];
const OF_A_WHOLE_LINE: readonly Kind[] = ['sandwich', 'x-sum', 'skyscraper'];

/** For each cell in reading order, phrases such as "cage of 17 (R1C1 + R1C2)". */
export function mentionsOf({ grid, constraints }: Variant, words: VariantWords): string[][] {
  const mentions = Array.from(grid.digits, (): string[] => []);
  for (const constraint of constraints) {
    if (!('cells' in constraint)) continue;
    const name = constraint.kind === 'custom' ? constraint.name : words.kinds[constraint.kind];
    const mention = words.constraint(name, valueOf(constraint), placesOf(constraint, words));
    const indexes = cellsOf(constraint).map(({ x, y }) => y * grid.size + x);
    for (const index of new Set(indexes)) mentions[index]!.push(mention);
  }
  return mentions;
}

function cellsOf(constraint: LocalConstraint): readonly Point[] {
  if (constraint.kind === 'arrow') return [...constraint.circle, ...constraint.cells];
  if (constraint.kind === 'clone') return [...constraint.cells, ...constraint.copies];
  return constraint.cells;
}

function valueOf(constraint: LocalConstraint): string {
  if ('digits' in constraint) return constraint.digits.map(symbolOf).join(' ');
  if ('difference' in constraint) return String(constraint.difference);
  if ('count' in constraint) return String(constraint.count);
  return 'sum' in constraint ? String(constraint.sum) : '';
}

function placesOf(constraint: LocalConstraint, words: VariantWords): string {
  const { kind, cells } = constraint;
  const list = (some: readonly Point[], sign = ' '): string => some.map(words.cell).join(sign);
  if (OF_ONE_CELL.includes(kind)) return '';
  if (OF_A_WHOLE_LINE.includes(kind)) {
    return words.fromTo(words.cell(cells[0]!), words.cell(cells.at(-1)!));
  }
  const places = list(cells, SIGNS[kind]);
  if (kind === 'arrow') return `${list(constraint.circle)} = ${places}`;
  return kind === 'clone' ? `${places} = ${list(constraint.copies)}` : places;
}
