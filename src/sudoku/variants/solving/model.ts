// A variant's rules, compiled: its parts, who sees whom, and a handler for each part.

import { layoutOf } from '../../houses.js';
import type { Shape } from '../../shape.js';
import type { Constraint } from '../constraint.js';
import { combinationsOf } from './combinations.js';
import { AmongHandler } from './handlers/among.js';
import { AutomatonHandler } from './handlers/automaton.js';
import { BetweenHandler } from './handlers/between.js';
import { CasesHandler } from './handlers/cases.js';
import { CombinationHandler } from './handlers/combination.js';
import type { Handler } from './handlers/handler.js';
import { PairHandler } from './handlers/pair.js';
import { QuadrupleHandler } from './handlers/quadruple.js';
import { SandwichHandler } from './handlers/sandwich.js';
import { SumHandler } from './handlers/sum.js';
import type { Cells } from '../../../digits/cells.js';
import { partsOf, type Equation, type Part } from './parts.js';
import { Peers } from './peers.js';

export interface Model {
  readonly shape: Shape;
  /** The parts of each constraint. One that repeats an earlier one has none. */
  readonly parts: readonly (readonly Part[])[];
  readonly peers: Peers;
}

/** A part, with the place of its constraint in the list. */
export type Owned<Type extends Part['type']> = Extract<Part, { type: Type }> & {
  readonly owner: number;
};

/** A rule for the whole grid finds its exceptions in `all`, which may list more than `constraints`. */
export function modelOf(
  shape: Shape,
  constraints: readonly Constraint[],
  all = constraints,
): Model {
  const seen = new Set<string>();
  const parts = constraints.map((constraint) => {
    const key = JSON.stringify(constraint);
    if (seen.has(key)) return [];
    seen.add(key);
    return partsOf(constraint, shape, all);
  });
  const groups: Cells[] = [...layoutOf(shape).houses];
  for (const part of parts.flat()) if (part.type === 'distinct') groups.push(part.cells);
  return { shape, parts, peers: new Peers(shape.size ** 2, groups) };
}

export function partsOfType<Type extends Part['type']>(
  { parts }: Model,
  ...types: Type[]
): Owned<Type>[] {
  const found: (Part & { owner: number })[] = [];
  parts.forEach((own, owner) => {
    for (const part of own) if (types.includes(part.type as Type)) found.push({ ...part, owner });
  });
  return found as Owned<Type>[];
}

/** Undefined for distinct cells, which the propagator knows as peers and houses. */
export function handlerOf(part: Part, size: number, peers: Peers): Handler | undefined {
  const { cells } = part;
  const combine = (options: readonly number[]): Handler =>
    new CombinationHandler(cells, options, peers.remaindersOf(cells), size);
  switch (part.type) {
    case 'distinct':
      return cells.length > size ? new AmongHandler(cells, 0) : undefined;
    case 'among':
      return new AmongHandler(cells, part.digits);
    case 'pair':
      return new PairHandler(cells, part.relation, size, peers.sees(cells[0]!, cells[1]!));
    case 'sum': {
      const options = optionsOf(part, size, peers);
      return options ? combine(options) : new SumHandler(part, peers);
    }
    case 'combination':
      return combine(part.options);
    case 'sandwich':
      return new SandwichHandler(cells, part.total);
    case 'between':
      return new BetweenHandler(cells);
    case 'quadruple':
      return new QuadrupleHandler(cells, part.digits);
    case 'automaton':
      return new AutomatonHandler(cells, part.tabulate());
    case 'cases': {
      // A case is tried on a copy of these cells alone, so it must not look at the houses around them.
      const cases = part.sums.map((sum) => {
        const options = optionsOf(sum, size, peers);
        return options
          ? new CombinationHandler(sum.cells, options, [], size)
          : new SumHandler(sum, peers);
      });
      return new CasesHandler(cells, cases, size * size);
    }
  }
}

/** The digit sets of a plain sum of distinct cells. Undefined for any other, or if too many. */
export function optionsOf(
  { cells, weights, total }: Equation,
  size: number,
  peers: Peers,
): readonly number[] | undefined {
  if (!weights.every((weight) => weight === 1) || !peers.areDistinct(cells)) return undefined;
  return combinationsOf(size, cells.length, total);
}
