// The search behind a hint, on the square grid and on a tiling alike.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { COUNT, FRONTIER } from '../rules.js';
import { MINE, UNDECIDED } from '../solving/cell-word.js';
import { deduce } from '../solving/deduce.js';
import type { Knowledge } from '../solving/knowledge.js';
import { Journal } from './journal.js';
import { narrow } from './narrow.js';
import type { Naming, StepOf } from './proof.js';

type Hint<Place, Shown> =
  | { readonly status: 'solved'; readonly step: StepOf<Place, Shown>; readonly wrongFlags: Place[] }
  | { readonly status: 'stuck' | 'unsolvable' | 'exhausted' };

/** `readPosition` gives what the position shows, afresh at each call. */
export function* findHint<Place, Shown>(
  readPosition: () => Task<Knowledge>,
  flags: readonly number[],
  naming: Naming<Place, Shown>,
  budget: Budget,
): Task<Hint<Place, Shown>> {
  const knowledge = yield* readPosition();
  const journal = new Journal(knowledge, naming, 1);
  knowledge.witness = journal;
  // Going on past the first safe cell finds the wrong flags, and any contradiction.
  const ending = yield* deduce(knowledge, COUNT, budget);
  if (knowledge.isContradictory) return { status: 'unsolvable' };

  let [opening] = journal.openings;
  if (!opening) return { status: ending === 'exhausted' ? ending : 'stuck' };
  if (opening.level === FRONTIER) {
    opening = yield* narrow(yield* readPosition(), opening, journal.minesBehind(opening), budget);
  }
  const wrongFlags = flags.filter((cell) => !(knowledge.words[cell]! & (UNDECIDED | MINE)));
  return {
    status: 'solved',
    step: journal.tell(opening),
    wrongFlags: wrongFlags.map(naming.place),
  };
}
