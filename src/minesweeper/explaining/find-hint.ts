// The search behind a hint, on the square grid and on a tiling alike.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { COUNT } from '../rules.js';
import { MINE, UNDECIDED } from '../solving/cell-word.js';
import { deduce } from '../solving/deduce.js';
import type { PositionReader } from '../solving/position-reader.js';
import { Journal } from './journal.js';
import { nextStep, stepOf } from './next-step.js';
import { Prover } from './prover.js';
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
  const frontier = knowledge.frontier();
  const journal = new Journal(knowledge.grid, 1);
  knowledge.witness = journal;
  // Going on past the first safe cell tells right flags from wrong ones, and finds any contradiction.
  const ending = yield* deduce(knowledge, COUNT, budget);
  if (knowledge.isContradictory) return { status: 'unsolvable' };
  const [opening] = journal.openings;
  if (!opening) return { status: ending === 'exhausted' ? ending : 'stuck' };

  const prover = new Prover(yield* reader.knowledge(), budget);
  const wrongFlags: Place[] = [];
  for (const flag of reader.flags()) {
    const word = knowledge.words[flag]!;
    if (word & MINE) prover.knowledge.decide(flag, true);
    else if (!(word & UNDECIDED)) wrongFlags.push(naming.place(flag));
  }
  let step = yield* nextStep(prover, frontier, naming);
  // With no budget left, the solver's own proof will do. It takes no flag as known.
  step ??= yield* stepOf(
    new Prover(yield* reader.knowledge(), budget),
    journal.proofOf(opening),
    naming,
  );
  return { status: 'solved', step, wrongFlags };
}
