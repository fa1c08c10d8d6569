// A variant as the rules of Sudoku see it: more houses, and more cells that see one another.

import { pointAt, type Point } from '../../../core/cell.js';
import type { Cells } from '../../../digits/cells.js';
import { Layout } from '../../../digits/layout.js';
import { houseAt, layoutOf, type House as SudokuHouse } from '../../houses.js';
import { sorted } from '../cells.js';
import type { Constraint } from '../constraint.js';
import { modelOf, partsOfType, type Model, type Owned } from '../solving/model.js';
import type { Variant } from '../variant.js';

/**
 * A set of cells that holds each digit once: a house of the grid, or one that a constraint adds.
 *
 * @group Explaining
 */
export type House =
  | SudokuHouse
  | {
      /** A `'house'` constraint, or one of the `'disjoint-groups'`. */
      readonly kind: 'extra';
      /** The place of that constraint in the list. */
      readonly index: number;
      /** The cells, in reading order. */
      readonly cells: readonly Point[];
    };

/** Shared between calls, so never changed once built. */
export interface CompiledVariant extends Model {
  readonly constraints: readonly Constraint[];
  /** The grid's houses come first, with their usual numbers. */
  readonly layout: Layout;
  readonly extraHouses: readonly Owned<'distinct'>[];
}

/**
 * A game keeps one list of constraints through all its moves. A `WeakMap` of all results made the
 * generator, which drops most of them, spend a sixth of its time collecting garbage.
 */
let lastCompiled: CompiledVariant | undefined;

export function compile({ grid: { shape }, constraints }: Variant): CompiledVariant {
  if (lastCompiled?.constraints === constraints && lastCompiled.shape === shape)
    return lastCompiled;

  const model = modelOf(shape, constraints);
  const groups = partsOfType(model, 'distinct');
  // The cells of a full cage or a long line are better explained by that constraint's own rules.
  const extraHouses = groups
    .filter(({ cells }) => cells.length === shape.size)
    .filter(({ owner }) => model.parts[owner]!.every(({ type }) => type === 'distinct'))
    .map((house) => ({ ...house, cells: sorted(house.cells) }));
  const layout = widen(layoutOf(shape), extraHouses, groups);
  lastCompiled = { ...model, constraints, layout, extraHouses };
  return lastCompiled;
}

/** The house that has this number in the layout. */
export function houseOf({ shape, extraHouses }: CompiledVariant, house: number): House {
  const extra = extraHouses[house - layoutOf(shape).houses.length];
  if (!extra) return houseAt(shape.size, house);
  const cells = extra.cells.map((cell) => pointAt(cell, shape.size));
  return { kind: 'extra', index: extra.owner, cells };
}

function widen(
  plain: Layout,
  houses: readonly { cells: Cells }[],
  groups: readonly { cells: Cells }[],
): Layout {
  if (groups.length === 0) return plain;
  const groupsOf = Array.from({ length: plain.cellCount }, (): Cells[] => []);
  for (const { cells } of groups) for (const cell of cells) groupsOf[cell]!.push(cells);
  const allHouses = [...plain.houses, ...houses.map(({ cells }) => cells)];
  return new Layout(plain.cellCount, allHouses, (cell) =>
    ([] as number[]).concat(...groupsOf[cell]!),
  );
}
