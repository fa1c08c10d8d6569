// What a step on a whole constraint rests on. Its cells get their lost candidates back, one after the
// other, for as long as the constraint still strikes the same marks. What can't be given back is a premise.

import { pointAt } from '../../../../core/cell.js';
import { countBits } from '../../../../core/bits.js';
import { digitsOf, fullMask, hasAtMostOne, maskOf } from '../../../../digits/bits.js';
import {
  cellOf,
  digitOf,
  type Candidates,
  type Mark,
} from '../../../../digits/explaining/candidates.js';
import type { Kind } from '../../constraint.js';
import { combinationsOf } from '../../solving/combinations.js';
import type { WorkInPieces } from '../../solving/work.js';
import type { Evidence, Premise } from '../evidence.js';
import { optionsIn } from './finder.js';
import type { WholeConstraint } from './whole-constraint.js';

/** The kinds that compare digits, whose premises read best as bounds. */
const COMPARING: readonly Kind[] = ['thermometer', 'slow-thermometer', 'between'];

export function* reasonsFor(
  eliminations: readonly Mark[],
  state: Candidates,
  whole: WholeConstraint,
): WorkInPieces<Pick<Evidence, 'premises' | 'combinations'>> {
  const options = whole.cells.map((cell) => optionsIn(state, cell));
  const everyDigit = fullMask(whole.size);
  // A cell that has its digit is simply said to hold it.
  const stated = (yield* loosened(eliminations, options, whole)).map((mask, i) =>
    mask !== everyDigit && hasAtMostOne(options[i]!) ? options[i]! : mask,
  );
  const premises = new Map<number, Premise>();
  stated.forEach((mask, i) => {
    if (mask === everyDigit) return;
    const cells = [...(premises.get(mask)?.cells ?? []), pointAt(whole.cells[i]!, whole.size)];
    premises.set(mask, { cells, ...claimOf(mask, whole) });
  });
  const combinations = (yield* setsLeft(stated, whole)).map(digitsOf);
  return { premises: [...premises.values()], combinations };
}

/** Masks with as many digits as they can have, and still lead to the eliminations. */
function* loosened(
  eliminations: readonly Mark[],
  options: readonly number[],
  whole: WholeConstraint,
): WorkInPieces<readonly number[]> {
  const { constraint, size, cells } = whole;
  // Whole cells go first, so that few are named, and of those the ones with the most candidates.
  const positions = [...cells.keys()].sort(
    (a, b) => countBits(options[b]!) - countBits(options[a]!),
  );
  const additions = positions.map((position) => ({ position, digits: fullMask(size) }));
  for (const position of positions) {
    const held = digitsOf(options[position]!);
    const widenings = COMPARING.includes(constraint.kind)
      ? [fullMask(size) & ~fullMask(held[0]!), fullMask(held.at(-1)!)]
      : digitsOf(fullMask(size)).map(maskOf);
    additions.push(...widenings.map((digits) => ({ position, digits })));
  }

  let masks = options;
  for (const { position, digits } of additions) {
    if ((digits & ~masks[position]!) === 0) continue;
    const wider = masks.map((mask, i) => (i === position ? mask | digits : mask));
    const kept = whole.narrow(wider);
    const isKept = (mark: Mark): boolean =>
      (kept[cells.indexOf(cellOf(mark))]! & maskOf(digitOf(mark))) !== 0;
    if (!eliminations.some(isKept)) masks = wider;
    yield whole.cost;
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
function* setsLeft(masks: readonly number[], whole: WholeConstraint): WorkInPieces<number[]> {
  const { constraint, size } = whole;
  if (constraint.kind !== 'sandwich' && constraint.kind !== 'x-sum') return [];
  const crusts = maskOf(1) | maskOf(size);
  const fits = (allowedAt: (position: number) => number): boolean => {
    const tried = masks.map((mask, i) => mask & allowedAt(i));
    return !tried.includes(0) && !whole.narrow(tried).includes(0);
  };
  const startsRow = (set: number, length: number): boolean =>
    fits((i) => (i === 0 ? set & maskOf(length) : i < length ? set : ~set));
  const isFilling = (set: number, length: number): boolean =>
    (set & crusts) === 0 &&
    masks.slice(length + 1).some((_, crust) =>
      fits((i) => {
        if (i === crust || i === crust + length + 1) return crusts;
        return i > crust && i <= crust + length ? set : ~(set | crusts);
      }),
    );
  const byLength = masks.map((_, i) => combinationsOf(size, i + 1, constraint.sum));
  if (byLength.includes(undefined)) return [];
  const isLeft = constraint.kind === 'sandwich' ? isFilling : startsRow;
  const left: number[] = [];
  for (const set of byLength.flatMap((sets) => sets!)) {
    if (isLeft(set, countBits(set))) left.push(set);
    yield whole.cost;
  }
  return left;
}
