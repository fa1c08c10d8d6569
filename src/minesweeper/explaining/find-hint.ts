// The search behind a hint, on the square grid and on a tiling alike.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { COUNT, FRONTIER } from '../rules.js';
import { MINE, UNDECIDED } from '../solving/cell-word.js';
import { deduce } from '../solving/deduce.js';
import type { PositionReader } from '../solving/position-reader.js';
import { Journal } from './journal.js';
import { narrow } from './narrow.js';
import type { Step } from './step.js';

type Hint<Place, Shown> =
  | { readonly status: 'solved'; readonly step: Step<Place, Shown>; readonly wrongFlags: Place[] }
  | { readonly status: 'stuck' | 'unsolvable' | 'exhausted' };

export function* findHint<Place, Shown>(
  reader: PositionReader<Place, Shown>,
  budget: Budget,
): Task<Hint<Place, Shown>> {
  const { naming } = reader;
  const knowledge = yield* reader.knowledge();
  const journal = new Journal(knowledge, naming, 1);
  knowledge.witness = journal;
  // Going on past the first safe cell finds the wrong flags, and any contradiction.
  const ending = yield* deduce(knowledge, COUNT, budget);
  if (knowledge.isContradictory) return { status: 'unsolvable' };

  let [opening] = journal.openings;
  if (!opening) return { status: ending === 'exhausted' ? ending : 'stuck' };
  if (opening.level === FRONTIER) {
    opening = yield* narrow(
      yield* reader.knowledge(),
      opening,
      journal.minesBehind(opening),
      budget,
    );
  }
  const wrongFlags = reader
    .flags()
    .filter((cell) => !(knowledge.words[cell]! & (UNDECIDED | MINE)));
  return {
    status: 'solved',
    step: journal.tell(opening),
    wrongFlags: wrongFlags.map(naming.place),
  };
}
