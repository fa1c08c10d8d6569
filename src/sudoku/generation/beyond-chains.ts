// A Sudoku that not even forcing chains finish, which hardly any random 9×9 is.
//
// Three digits are given in one region only, so that an assumption about them forces few singles. The
// walk to such a 9×9 then takes a second or two. Without that, it finds none in ten seconds.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { GenerationError } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import type { RuleEntry } from '../../digits/explaining/rule.js';
import type { CluesAndSolution } from '../../digits/generation/clue-removal.js';
import { walkBeyond, type WalkSettings } from '../../digits/generation/harder-puzzles.js';
import { layoutOf } from '../houses.js';
import type { Shape } from '../shape.js';
import { staysUnique } from './clue-tests.js';
import { orbitsOf, type Symmetry } from './symmetry.js';

const SCARCE_DIGITS = 3;
/** In a smaller grid no digit is scarce, since that would rule out the few such puzzles there are. */
const SMALLEST_WITH_SCARCE = 7;

/** A 4×4 has no such puzzle to walk to. From 16×16 on, taking clues from any full grid soon gives one. */
export function isWalkable({ size }: Shape): boolean {
  return size > 4 && size < 16;
}

/**
 * A minimal puzzle that `rules`, whose last is the forcing chain, do not finish. Null if the budget
 * runs out.
 *
 * @throws `GenerationError` if the shape seems to have none.
 */
export function* drawBeyondChains(
  shape: Shape,
  symmetry: Symmetry,
  rules: readonly RuleEntry[],
  random: Random,
  budget: Budget,
): Task<CluesAndSolution | null> {
  const { size } = shape;
  const layout = layoutOf(shape);
  const digits = random.shuffle(Array.from({ length: size }, (_, index) => index + 1));
  const scarce = size < SMALLEST_WITH_SCARCE ? [] : digits.slice(0, SCARCE_DIGITS);
  const region = layout.houses[2 * size + random.below(size)]!;
  const walk: WalkSettings = {
    layout,
    orbits: orbitsOf(size, symmetry),
    start: new Uint8Array(layout.cellCount),
    // A small shape may have no such puzzle, and nothing but trying tells.
    mostChanges: layout.cellCount ** 3,
    staysUnique: staysUnique(shape, budget),
    mayBeClue: (cell, digit) => !scarce.includes(digit) || region.includes(cell),
  };
  const found = yield* walkBeyond(rules, walk, random, budget);
  if (budget.isExhausted) return null;
  if (found) return found;
  throw new GenerationError(
    `no ${size}×${size} puzzle for hypothesis was found in ${walk.mostChanges} attempts: forcing chains finished them all`,
  );
}
