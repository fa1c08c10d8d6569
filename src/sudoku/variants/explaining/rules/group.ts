// A group is some cells whose digits must fit together: those of a sum, or of a renban line. The rules
// read what is still open of it, once its placed digits are taken out.

import type { Budget } from '../../../../core/budget.js';
import { lowestDigit, maskOf } from '../../../../digits/bits.js';
import type { Candidates } from '../../../../digits/explaining/candidates.js';
import { combinationsOf } from '../../solving/combinations.js';
import type { Cells } from '../../../../digits/cells.js';
import { partsOfType } from '../../solving/model.js';
import type { CompiledVariant } from '../compiled.js';
import { CellCache, type VariantFinding } from './finder.js';

/** What a group comes from, as each of its findings reports it. */
export type GroupSource = Pick<
  VariantFinding,
  'constraints' | 'houses' | 'groups' | 'sum' | 'housesTotal'
>;

/** The ways to give a digit to each open cell of a sum. */
export interface Fillings {
  readonly count: number;
  /** The first few, each with a digit for each open cell. */
  readonly samples: readonly (readonly number[])[];
  /** For each open cell, the digits that it has in some filling. */
  readonly used: readonly number[];
  /** The digits that every filling has somewhere. */
  readonly required: number;
}

/** A sentence lists no more fillings than this. */
export const MOST_SAMPLES = 6;

export class CellGroup {
  readonly cells: Cells;
  readonly source: GroupSource;
  readonly compiled: CompiledVariant;
  /** The digit sets of a group that is no sum. */
  readonly options: readonly number[] | undefined;
  private cache: CellCache<OpenGroup> | undefined = undefined;

  constructor(
    compiled: CompiledVariant,
    cells: Cells,
    source: GroupSource,
    options?: readonly number[],
  ) {
    this.compiled = compiled;
    this.cells = cells;
    this.source = source;
    this.options = options;
  }

  /** Undefined unless from 1 to `mostOpen` cells are open. */
  open(state: Candidates, mostOpen = Infinity): OpenGroup | undefined {
    const { cells } = this;
    let count = 0;
    for (let i = 0; i < cells.length; i++) if (state.masks[cells[i]!] !== 0) count++;
    if (count === 0 || count > mostOpen) return undefined;
    return (this.cache ??= new CellCache(cells)).at(state, () => new OpenGroup(this, state));
  }
}

/** The groups that the constraints themselves state. */
export function statedGroups(compiled: CompiledVariant): CellGroup[] {
  return partsOfType(compiled, 'sum', 'combination').map((part) => {
    const constraints = [part.owner];
    return part.type === 'sum'
      ? new CellGroup(compiled, part.cells, { constraints, sum: part })
      : new CellGroup(compiled, part.cells, { constraints }, part.options);
  });
}

export class OpenGroup {
  readonly cells: number[] = [];
  readonly masks: number[] = [];
  readonly weights: number[] = [];
  /** What the open cells of a sum must make. */
  readonly total: number;
  readonly compiled: CompiledVariant;
  private readonly options: readonly number[] | undefined;
  private knownSets: readonly number[] | null | undefined = undefined;
  private knownFillings: Fillings | undefined = undefined;

  constructor({ compiled, cells, source: { sum }, options }: CellGroup, state: Candidates) {
    let total = sum?.total ?? 0;
    let placed = 0;
    cells.forEach((cell, i) => {
      const weight = sum?.weights[i] ?? 1;
      const digit = state.digits[cell]!;
      if (digit === 0) {
        this.cells.push(cell);
        this.masks.push(state.masks[cell]!);
        this.weights.push(weight);
      } else {
        total -= weight * digit;
        placed |= maskOf(digit);
      }
    });
    this.compiled = compiled;
    this.total = total;
    this.options = options?.filter((set) => (placed & ~set) === 0).map((set) => set ^ placed);
  }

  /**
   * The sets of digits that the open cells may hold between them: those in which each digit has a
   * place, and each cell a digit. Null unless the cells see one another and are simply added.
   */
  get sets(): readonly number[] | null {
    if (this.knownSets !== undefined) return this.knownSets;
    const { masks } = this;
    const available = masks.reduce((union, mask) => union | mask);
    this.knownSets =
      (this.options ?? this.combinations())?.filter(
        (set) => (set & ~available) === 0 && masks.every((mask) => (mask & set) !== 0),
      ) ?? null;
    return this.knownSets;
  }

  /** Of a sum. The work grows as a power of the open cells, so the caller must limit them. */
  fillings(budget: Budget): Fillings {
    return (this.knownFillings ??= this.fill(budget));
  }

  private combinations(): readonly number[] | undefined {
    const { peers, shape } = this.compiled;
    const sign = Math.sign(this.weights[0]!);
    if (this.weights.some((weight) => weight !== sign) || !peers.areDistinct(this.cells)) {
      return undefined;
    }
    return combinationsOf(shape.size, this.cells.length, sign * this.total);
  }

  private fill(budget: Budget): Fillings {
    const { cells, masks, weights, compiled } = this;
    const last = cells.length - 1;
    const chosen = cells.map(() => 0);
    const found = { count: 0, samples: [] as number[][], used: [...chosen], required: -1 };
    const note = (): void => {
      let all = 0;
      for (let i = 0; i <= last; i++) {
        all |= chosen[i]!;
        found.used[i]! |= chosen[i]!;
      }
      found.required &= all;
      if (found.count++ < MOST_SAMPLES) found.samples.push(chosen.map(lowestDigit));
    };
    let work = 0;
    const fillFrom = (i: number, total: number): void => {
      let free = masks[i]!;
      if (i === last) {
        const digit = total / weights[i]!;
        free &=
          Number.isInteger(digit) && digit >= 1 && digit <= compiled.shape.size ? maskOf(digit) : 0;
      }
      for (let j = 0; j < i; j++) {
        if ((free & chosen[j]!) !== 0 && compiled.peers.sees(cells[i]!, cells[j]!))
          free ^= chosen[j]!;
      }
      for (; free !== 0; free &= free - 1) {
        work++;
        chosen[i] = free & -free;
        if (i === last) note();
        else fillFrom(i + 1, total - weights[i]! * lowestDigit(free));
      }
    };
    fillFrom(0, this.total);
    budget.spend(work);
    return found;
  }
}
