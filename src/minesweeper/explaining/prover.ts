// Tries what a few numbers prove without the others. It keeps what the player knows, with every number
// hidden. A trial shows some of them to the solver, and then takes back all that followed.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import { MINE, needOf, ONE_NEED, OPEN, UNDECIDED, WAITING } from '../solving/cell-word.js';
import { deduce } from '../solving/deduce.js';
import type { Knowledge } from '../solving/knowledge.js';
import { Journal } from './journal.js';

const ON_ANY_LIST = WAITING | (WAITING << 1) | (WAITING << 2);

export class Prover {
  /** `knowledge` has no number and no mine yet. `values` has the number of each cell that is open. */
  constructor(
    readonly knowledge: Knowledge,
    readonly values: Uint8Array,
    readonly budget: Budget,
  ) {}

  isUndecided(cell: number): boolean {
    return (this.knowledge.words[cell]! & UNDECIDED) !== 0;
  }

  isMine(cell: number): boolean {
    return (this.knowledge.words[cell]! & MINE) !== 0;
  }

  /** The mines that an open cell still needs. Null for any other cell. */
  needAt(cell: number): number | null {
    const isOpen = !this.isUndecided(cell) && !this.isMine(cell);
    return isOpen ? this.values[cell]! + needOf(this.knowledge.words[cell]!) : null;
  }

  /** What the rules up to `maxLevel` make of these numbers alone. */
  *trial(numbers: readonly number[], maxLevel: number): Task<Journal> {
    const { knowledge } = this;
    const journal = new Journal();
    // The work list is a stack, and the first number is to come first.
    for (let i = numbers.length - 1; i >= 0; i--)
      knowledge.show(numbers[i]!, this.values[numbers[i]!]!);
    knowledge.listener = journal;
    yield* deduce(knowledge, maxLevel, this.budget);
    knowledge.listener = null;
    this.hide(numbers);
    for (const mine of journal.sourceOfMine.keys()) knowledge.forget(mine);
    for (const { safe } of journal.openings) for (const cell of safe) knowledge.forget(cell);
    return journal;
  }

  private hide(numbers: readonly number[]): void {
    const { words, workLists } = this.knowledge;
    for (const number of numbers) {
      words[number] = (words[number]! & ~(OPEN | ON_ANY_LIST)) - this.values[number]! * ONE_NEED;
    }
    for (const list of workLists) list.length = 0;
  }
}
