// What a step on a whole constraint rests on. Its cells get their lost candidates back, one after the
// other, for as long as the constraint still strikes the same marks. What can't be given back is a premise.

import { digitsOf, fullMask, hasAtMostOne, maskOf } from '../../../../digits/bits.js';
import { cellOf, digitOf, type Mark } from '../../../../digits/explaining/candidates.js';
import { pointAt } from '../../../shape.js';
import type { Constraint, Kind } from '../../constraint.js';
import { combinationsOf } from '../../solving/combinations.js';
import type { Cells } from '../../cells.js';
import type { Evidence, Premise } from '../evidence.js';

/** From a mask for each cell of a constraint, what it leaves of them. All are 0 if it can't hold. */
export type Narrow = (options: readonly number[]) => number[];

/** The kinds that compare digits, whose premises read best as bounds. */
const COMPARING: readonly Kind[] = ['thermometer', 'slow-thermometer', 'between'];

interface WholeConstraint {
  readonly constraint: Constraint;
  readonly size: number;
  readonly cells: Cells;
  readonly narrow: Narrow;
}

export function reasonsFor(
  eliminations: readonly Mark[],
  options: readonly number[],
  whole: WholeConstraint,
): Pick<Evidence, 'premises' | 'combinations'> {
  const everyDigit = fullMask(whole.size);
  // A cell that has its digit is simply said to hold it.
  const stated = loosened(eliminations, options, whole).map((mask, i) =>
    mask !== everyDigit && hasAtMostOne(options[i]!) ? options[i]! : mask,
  );
  const premises = new Map<number, Premise>();
  stated.forEach((mask, i) => {
    if (mask === everyDigit) return;
    const cells = [...(premises.get(mask)?.cells ?? []), pointAt(whole.cells[i]!, whole.size)];
    premises.set(mask, { cells, ...claimOf(mask, whole) });
  });
  return { premises: [...premises.values()], combinations: setsLeft(stated, whole).map(digitsOf) };
}

/** Masks with as many digits as they can have, and still lead to the eliminations. */
function loosened(
  eliminations: readonly Mark[],
  options: readonly number[],
  { constraint, size, cells, narrow }: WholeConstraint,
): readonly number[] {
  let masks = options;
  const tryAdding = (position: number, digits: number): void => {
    if ((digits & ~masks[position]!) === 0) return;
    const wider = masks.map((mask, i) => (i === position ? mask | digits : mask));
    const kept = narrow(wider);
    const isKept = (mark: Mark): boolean =>
      (kept[cells.indexOf(cellOf(mark))]! & maskOf(digitOf(mark))) !== 0;
    if (!eliminations.some(isKept)) masks = wider;
  };
  // Whole cells go first, so that few are named, and of those the ones with the most candidates.
  const order = [...cells.keys()].sort(
    (a, b) => digitsOf(options[b]!).length - digitsOf(options[a]!).length,
  );
  for (const i of order) tryAdding(i, fullMask(size));
  for (const i of order) {
    const digits = digitsOf(options[i]!);
    const widenings = COMPARING.includes(constraint.kind)
      ? [fullMask(size) & ~fullMask(digits[0]!), fullMask(digits.at(-1)!)]
      : digitsOf(fullMask(size)).map(maskOf);
    for (const added of widenings) tryAdding(i, added);
  }
  return masks;
}

/** The shortest way to say that a cell holds a digit of the mask. */
function claimOf(mask: number, { constraint, size }: WholeConstraint): Omit<Premise, 'cells'> {
  const [held, lost] = [digitsOf(mask), digitsOf(fullMask(size) & ~mask)];
  if (held.length > 2 && (lost.length > 1 || COMPARING.includes(constraint.kind))) {
    if (held[0]! > lost.at(-1)!) return { relation: 'at-least', digits: held.slice(0, 1) };
    if (held.at(-1)! < lost[0]!) return { relation: 'at-most', digits: held.slice(-1) };
  }
  return held.length <= lost.length
    ? { relation: 'among', digits: held }
    : { relation: 'not-among', digits: lost };
}

/** The sets of digits that can still make the sum of a sandwich or an X-sum. None if too many to try. */
function setsLeft(
  masks: readonly number[],
  { constraint, size, narrow }: WholeConstraint,
): number[] {
  if (constraint.kind !== 'sandwich' && constraint.kind !== 'x-sum') return [];
  const crusts = maskOf(1) | maskOf(size);
  const fits = (allowedAt: (position: number) => number): boolean => {
    const tried = masks.map((mask, i) => mask & allowedAt(i));
    return !tried.includes(0) && !narrow(tried).includes(0);
  };
  const startsRow = (set: number, length: number): boolean =>
    fits((i) => (i === 0 ? set & maskOf(length) : i < length ? set : ~set));
  const isFilling = (set: number, length: number): boolean =>
    (set & crusts) === 0 &&
    masks.slice(length + 1).some((_, left) =>
      fits((i) => {
        if (i === left || i === left + length + 1) return crusts;
        return i > left && i <= left + length ? set : ~(set | crusts);
      }),
    );
  const byLength = masks.map((_, i) => combinationsOf(size, i + 1, constraint.sum));
  if (byLength.includes(undefined)) return [];
  const isLeft = constraint.kind === 'sandwich' ? isFilling : startsRow;
  return byLength.flatMap((sets, i) => sets!.filter((set) => isLeft(set, i + 1)));
}
