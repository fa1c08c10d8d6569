// Solving as a person does on a hard grid: deduce; when stuck, save the grid and try a candidate; on a
// contradiction, restore the grid and strike that candidate.

import { countBits } from '../../core/bits.js';
import { Budget, type BudgetOptions } from '../../core/budget.js';
import { pointAt, type Point } from '../../core/cell.js';
import { runAsync, runSync, type AsyncOptions, type Job, type Task } from '../../core/driver.js';
import { lowestDigit, maskOf } from '../../digits/bits.js';
import type { Layout } from '../../digits/layout.js';
import { decodeDigits, encodeDigits } from '../../digits/symbols.js';
import { houseAt, layoutOf, type House } from '../houses.js';
import { candidatesOf, checkSudoku, gridOf, type Sudoku } from '../sudoku.js';

/**
 * One event of {@link solveByHypothesis}, as plain JSON. `depth` is the number of hypotheses that are
 * open once it has happened.
 *
 * | `kind`            | what happened                                                                          |
 * | ----------------- | -------------------------------------------------------------------------------------- |
 * | `'deduce'`        | `digit` goes in `cell`: its last place in `house`, or with no house, the cell's last candidate |
 * | `'suppose'`       | The grid is saved, and `digit` is tried in `cell`                                      |
 * | `'contradiction'` | `cell` has no candidate, or `digit` has no place, or two, in `house`                   |
 * | `'restore'`       | The last saved grid is back, and the `digit` that was tried is struck from `cell`      |
 *
 * @group Solving
 */
export interface TraceEvent {
  /** What happened. */
  readonly kind: 'deduce' | 'suppose' | 'contradiction' | 'restore';
  /** How many hypotheses are open. */
  readonly depth: number;
  /** Null only for a contradiction in a house. */
  readonly cell: Point | null;
  /** Null only for a contradiction in a cell. */
  readonly digit: number | null;
  /** The house that a deduction or a contradiction rests on, or null. */
  readonly house: House | null;
}

/**
 * What {@link solveByHypothesis} found, and how.
 *
 * @group Solving
 */
export type HypothesisResult =
  | {
      /** A solution was found. There may be others. */
      readonly status: 'solved';
      /** The full grid. */
      readonly solution: Sudoku;
      /** Every event, in order. */
      readonly trace: readonly TraceEvent[];
    }
  | {
      /** There is no solution, or the budget ran out. */
      readonly status: 'unsolvable' | 'exhausted';
      /** Every event so far, in order. */
      readonly trace: readonly TraceEvent[];
    };

/** The grid at one moment: each cell's digit, or 0, and the candidates of the empty cells. */
interface GridState {
  readonly digits: Uint8Array;
  readonly masks: Int32Array;
}

/** An event without its depth, with cells and houses as numbers. */
interface NumberedEvent {
  readonly kind: TraceEvent['kind'];
  readonly cell?: number;
  readonly digit?: number;
  readonly house?: number;
}

/** An event costs a step for each cell, so this bounds the trace: about 250,000 events at 9×9. */
const DEFAULT_MAX_STEPS = 20_000_000;

/**
 * Solves a grid by backtracking, as a person would, and tells every move, for teaching or animation.
 * It places single candidates and last places. When there are none it tries the lowest candidate of
 * the first cell with the fewest, or else a digit that has still fewer places in a house. Hypotheses
 * nest, and it stops at the first solution.
 *
 * It is far slower than {@link solve}, and on a few grids the trace is enormous. The default budget is
 * 20 million steps, and an event takes a step for each cell.
 *
 * @throws `TypeError` or `RangeError` for a wrong argument.
 * @example
 * ```ts
 * import { parse, solveByHypothesis } from 'puzzle-engines/sudoku';
 *
 * const { status, trace } = solveByHypothesis(parse('..34..1221434321'));
 * status; // → 'solved'
 * trace[0]; // → { kind: 'deduce', depth: 0, cell: { x: 0, y: 0 }, digit: 1, house: null }
 * ```
 * @group Solving
 */
export function solveByHypothesis(grid: Sudoku, options: BudgetOptions = {}): HypothesisResult {
  return runSync(hypothesisJob(grid, options));
}

/**
 * {@link solveByHypothesis} in slices that let the event loop turn. It gives the same result for
 * the same work.
 *
 * @throws As a rejection, what {@link solveByHypothesis} throws, or the reason of an aborted `signal`.
 * @example
 * ```ts
 * import { solveByHypothesisAsync, Sudoku } from 'puzzle-engines/sudoku';
 *
 * const { trace } = await solveByHypothesisAsync(Sudoku.empty(4));
 * trace[0].kind; // → 'suppose'
 * ```
 * @group Solving
 */
export async function solveByHypothesisAsync(
  grid: Sudoku,
  options: BudgetOptions & AsyncOptions = {},
): Promise<HypothesisResult> {
  return runAsync(hypothesisJob(grid, options), options);
}

function hypothesisJob(grid: Sudoku, options: BudgetOptions): Job<HypothesisResult> {
  const budget = new Budget(options, DEFAULT_MAX_STEPS);
  return { task: traceSolving(checkSudoku(grid), budget), budget };
}

function* traceSolving(grid: Sudoku, budget: Budget): Task<HypothesisResult> {
  const { size, shape } = grid;
  const layout = layoutOf(shape);
  yield* layout.prepare();
  const digits = decodeDigits(grid.digits);
  const masks = Int32Array.from(digits, (digit, cell) => (digit ? 0 : candidatesOf(grid, cell)));
  let state: GridState = { digits, masks };
  const saved: { state: GridState; cell: number; digit: number }[] = [];
  const trace: TraceEvent[] = [];
  const record = ({ kind, cell, digit, house }: NumberedEvent): void => {
    trace.push({
      kind,
      depth: saved.length,
      cell: cell === undefined ? null : pointAt(cell, size),
      digit: digit ?? null,
      house: house === undefined ? null : houseAt(size, house),
    });
  };

  for (;;) {
    if (budget.spend(layout.cellCount)) {
      yield;
      if (budget.isExhausted) return { status: 'exhausted', trace };
    }
    const event = examine(state, layout);
    if (!event) {
      return { status: 'solved', solution: gridOf(shape, encodeDigits(state.digits)), trace };
    }
    if (event.kind === 'contradiction') {
      record(event);
      const refuted = saved.pop();
      if (!refuted) return { status: 'unsolvable', trace };
      state = refuted.state;
      state.masks[refuted.cell]! &= ~maskOf(refuted.digit);
      record({ kind: 'restore', cell: refuted.cell, digit: refuted.digit });
      continue;
    }
    const { cell, digit } = event as Required<NumberedEvent>;
    if (event.kind === 'suppose') {
      saved.push({ state, cell, digit });
      state = { digits: state.digits.slice(), masks: state.masks.slice() };
    }
    record(event);
    state.digits[cell] = digit;
    state.masks[cell] = 0;
    for (const peer of layout.peers[cell]!) state.masks[peer]! &= ~maskOf(digit);
  }
}

/** A contradiction first, then a deduction, then a hypothesis. Nothing when the grid is solved. */
function examine(
  { digits, masks }: GridState,
  { houses, ranges }: Layout,
): NumberedEvent | undefined {
  let narrowest = -1;
  let fewest = Infinity;
  for (let cell = 0; cell < digits.length; cell++) {
    const count = digits[cell] === 0 ? countBits(masks[cell]!) : Infinity;
    if (count === 0) return { kind: 'contradiction', cell };
    if (count < fewest) [narrowest, fewest] = [cell, count];
  }

  let lastPlace: NumberedEvent | undefined;
  for (const [house, cells] of houses.entries()) {
    let [placed, once, twice] = [0, 0, 0];
    for (const cell of cells) {
      const digit = digits[cell]!;
      if (digit !== 0 && placed & maskOf(digit)) return { kind: 'contradiction', digit, house };
      if (digit !== 0) placed |= maskOf(digit);
      twice |= once & masks[cell]!;
      once |= masks[cell]!;
    }
    const placeless = ranges[0]! & ~placed & ~once;
    if (placeless !== 0) return { kind: 'contradiction', digit: lowestDigit(placeless), house };
    if (lastPlace || once === twice) continue;
    const digit = lowestDigit(once & ~twice);
    lastPlace = {
      kind: 'deduce',
      cell: cells.find((cell) => masks[cell]! & maskOf(digit)),
      digit,
      house,
    };
  }

  if (narrowest < 0) return undefined;
  const lowest = { cell: narrowest, digit: lowestDigit(masks[narrowest]!) };
  if (fewest === 1) return { kind: 'deduce', ...lowest };
  return lastPlace ?? { kind: 'suppose', ...(scarcestDigit(masks, houses, fewest) ?? lowest) };
}

/** The first place of the digit with the fewest in a house, if those are fewer than `options`. */
function scarcestDigit(
  masks: Int32Array,
  houses: Layout['houses'],
  options: number,
): { cell: number; digit: number } | undefined {
  let scarcest;
  let fewest = options;
  for (const cells of houses) {
    for (let digit = 1; digit <= cells.length && fewest > 2; digit++) {
      const places = cells.filter((cell) => masks[cell]! & maskOf(digit));
      if (places.length === 0 || places.length >= fewest) continue;
      scarcest = { cell: places[0]!, digit };
      fewest = places.length;
    }
  }
  return scarcest;
}
