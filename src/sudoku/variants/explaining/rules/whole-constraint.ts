// One constraint, run through the solver's handlers on its own cells alone.

import type { Candidates } from '../../../../digits/explaining/candidates.js';
import type { Cells } from '../../../../digits/cells.js';
import { totalOf } from '../../cells.js';
import type { Constraint } from '../../constraint.js';
import type { Handler, TrialMarks } from '../../solving/handlers/handler.js';
import { handlerOf } from '../../solving/model.js';
import type { Part } from '../../solving/parts.js';
import { PIECE } from '../../solving/work.js';
import type { CompiledVariant } from '../compiled.js';
import { CellCache, optionsIn } from './finder.js';

export class WholeConstraint {
  /** Its place in the variant's list. */
  readonly owner: number;
  readonly constraint: Constraint;
  /** Of the grid. */
  readonly size: number;
  readonly cells: Cells;
  /** The steps that `narrow` takes. It is known after the first call. */
  cost = 0;
  private readonly compiled: CompiledVariant;
  private readonly parts: readonly Part[];
  private readonly marks: TrialMarks;
  private readonly cache: CellCache<number[]>;
  private handlers: Handler[] | undefined = undefined;

  /** The constraints of one puzzle may share `marks`. */
  constructor(compiled: CompiledVariant, owner: number, marks: TrialMarks) {
    this.owner = owner;
    this.constraint = compiled.constraints[owner]!;
    this.compiled = compiled;
    this.size = compiled.shape.size;
    this.parts = compiled.parts[owner]!.filter(({ type }) => type !== 'distinct');
    this.cells = [...new Set(this.parts.flatMap(({ cells }) => cells))];
    this.marks = marks;
    this.cache = new CellCache(this.cells);
  }

  /** What each of the cells may still hold. */
  keptIn(state: Candidates): number[] {
    return this.cache.at(state, () =>
      this.narrow(this.cells.map((cell) => optionsIn(state, cell))),
    );
  }

  /** From a mask for each cell, what the constraint leaves of them. All are 0 if it can't hold. */
  narrow(masks: readonly number[]): number[] {
    const { cells, marks } = this;
    this.handlers ??= this.makeHandlers();
    cells.forEach((cell, i) => (marks.masks[cell] = masks[i]!));
    const canHold = this.handlers.every((handler) => handler.narrow(marks));
    return cells.map((cell) => (canHold ? marks.masks[cell]! : 0));
  }

  private makeHandlers(): Handler[] {
    const handlers = this.parts.map((part) => handlerOf(part, this.size, this.compiled.peers)!);
    // A long sandwich states the cost of its worst case, which is far above the usual one.
    this.cost = Math.min(PIECE, totalOf(handlers.map(({ cost }) => cost)));
    // Along the line and back, so that each end's bound reaches the other.
    return [...handlers, ...handlers.slice(0, -1).reverse()];
  }
}
