// Where a variant breaks its rules.

import { cellAt, type Cell } from '../../core/cell.js';
import { maskOf } from '../../digits/bits.js';
import { ANY_DIGIT, cellsByDigit } from '../../digits/contents.js';
import { BLANK, decodeDigits } from '../../digits/symbols.js';
import { conflicts as repeatsInHouses, type Conflict as Repeat } from '../conflicts.js';
import type { Sudoku } from '../sudoku.js';
import type { Cells } from '../../digits/cells.js';
import { sorted } from './cells.js';
import { handlerOf } from './solving/model.js';
import { partsOf, type Part } from './solving/parts.js';
import { Peers } from './solving/peers.js';
import { VariantPropagator } from './solving/propagator.js';
import { checkVariant, type Variant } from './variant.js';

/**
 * A digit that stands more than once in a house, as in any Sudoku, or a constraint that is broken.
 *
 * @group Playing
 */
export type Conflict =
  | Repeat
  | {
      /** The digits break a constraint, or leave no way to meet it. */
      readonly rule: 'constraint';
      /** Its index in the variant's `constraints`. */
      readonly constraint: number;
      /** The cells whose digits break it, in reading order. An impossible one may have none. */
      readonly cells: readonly Cell[];
    };

/**
 * Lists the broken rules: the digits that repeat in a house, and then each constraint that the clues
 * or a player's digits break. A constraint need not be full to be broken: a 1 breaks a cage of two cells
 * that add up to 17. Each is looked at alone, with no search and with no regard for pencil marks, so a
 * grid without conflicts may still have no solution.
 *
 * @throws `TypeError` unless `variant` is a Variant.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { conflicts, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const cells = [{ x: 0, y: 0 }, { x: 1, y: 0 }];
 * const played = new Variant(Sudoku.empty(9).place(cells[0], 1), [{ kind: 'cage', cells, sum: 17 }]);
 * conflicts(played); // → [{ rule: 'constraint', constraint: 0, cells: [{ x: 0, y: 0 }] }]
 * ```
 * @group Playing
 */
export function conflicts(variant: Variant): Conflict[] {
  const { grid, constraints } = checkVariant(variant);
  const { size, shape } = grid;
  const found: Conflict[] = repeatsInHouses(grid);
  const masks = Int32Array.from(decodeDigits(grid.digits), (digit) =>
    digit === 0 ? ANY_DIGIT : maskOf(digit),
  );
  const known = new Map<string, Cells | undefined>();
  constraints.forEach((constraint, index) => {
    const key = JSON.stringify(constraint);
    if (!known.has(key)) {
      const parts = partsOf(constraint, shape, constraints);
      known.set(key, cellsThatBreak(parts, 'cells' in constraint, grid, masks));
    }
    const broken = known.get(key);
    if (!broken) return;
    const cells = sorted(new Set(broken)).map((cell) => cellAt(cell, size));
    found.push({ rule: 'constraint', constraint: index, cells });
  });
  return found;
}

/**
 * Whether every cell has a digit and no rule is broken. It costs what {@link conflicts} does.
 *
 * @throws `TypeError` unless `variant` is a Variant.
 * @example
 * ```ts
 * import { Sudoku } from 'puzzle-engines/sudoku';
 * import { isSolved, Variant } from 'puzzle-engines/sudoku/variants';
 *
 * const grid = new Sudoku('1234341221434321');
 * const cells = [{ x: 0, y: 0 }, { x: 1, y: 0 }];
 * isSolved(new Variant(grid, [{ kind: 'white-dot', cells }])); // → true
 * isSolved(new Variant(grid, [{ kind: 'v', cells }])); // → false
 * ```
 * @group Playing
 */
export function isSolved(variant: Variant): boolean {
  return !checkVariant(variant).grid.digits.includes(BLANK) && conflicts(variant).length === 0;
}

/**
 * The cells whose digits break the parts of one constraint, as if the grid had no houses. Undefined if
 * the parts can hold. A rule for the whole grid is not local, and is broken only if a single part is.
 */
function cellsThatBreak(
  parts: readonly Part[],
  isLocal: boolean,
  grid: Sudoku,
  masks: Int32Array,
): Cells | undefined {
  const canHold = (some: readonly Part[], peers: Peers): boolean => {
    const handlers = some.flatMap((part) => handlerOf(part, grid.size, peers) ?? []);
    const propagator = new VariantPropagator(grid.size, peers, handlers);
    return propagator.load(masks).settle(Infinity) === 'settled';
  };
  const groups = parts.filter(({ type }) => type === 'distinct').map(({ cells }) => cells);
  if (canHold(parts, new Peers(masks.length, groups))) return undefined;
  const repeats = groups.flatMap((cells) =>
    [...cellsByDigit(grid, cells).values()].filter((holders) => holders.length > 1).flat(),
  );
  if (repeats.length > 0) return repeats;
  const noPeers = new Peers(masks.length, []);
  const broken = parts.filter((part) => !canHold([part], noPeers));
  if (broken.length === 0 && !isLocal) return undefined;
  return (broken.length > 0 ? broken : parts)
    .flatMap(({ cells }) => cells)
    .filter((cell) => grid.digits[cell] !== BLANK);
}
