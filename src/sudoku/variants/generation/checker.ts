// The questions that the generator asks of a puzzle. Each answer is a fact about the puzzle, so no seed
// depends on the order in which the solver or the rules work. Once the budget is out, the answers mean nothing.

import type { Budget } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';
import type { Candidates } from '../../../digits/explaining/candidates.js';
import { levelBelow, type Difficulty } from '../../../digits/explaining/rule.js';
import { findNext } from '../../../digits/solving/solve.js';
import { decodeDigits, encodeDigits } from '../../../digits/symbols.js';
import { gridOf } from '../../sudoku.js';
import { deduce } from '../explaining/deduce.js';
import { enumerate } from '../solving/solve.js';
import { Variant } from '../variant.js';
import { groupKinds } from './kinds.js';

/** In a mixture of more kinds, each has too few clues for the puzzle to depend on them. */
const MOST_KINDS_NEEDED = 3;
const FEW_OPEN_CELLS = 45;
const FEW_SOLUTIONS = 30;

export class PuzzleChecker {
  readonly budget: Budget;
  /** The rules that must finish the puzzle at first. Harder ones are slow, so they come in last. */
  readonly firstLevel: 'easy' | 'medium';
  private readonly ceiling: Difficulty;
  private readonly tooEasy: Difficulty | undefined;
  /** The last result of `firstDeductions`. Most medium killers are that puzzle, so the easy rules need not run again. */
  private lastDeduced: { puzzle: Variant; isEasy: boolean } | undefined;

  /** With no difficulty, a puzzle is easy or medium. */
  constructor(difficulty: Difficulty | undefined, budget: Budget) {
    this.budget = budget;
    this.firstLevel = difficulty === 'easy' ? 'easy' : 'medium';
    this.ceiling = difficulty ?? 'medium';
    this.tooEasy = difficulty && levelBelow(difficulty);
  }

  /** Whether harder rules than those of the first level are wanted. */
  get goesFurther(): boolean {
    return this.ceiling !== this.firstLevel;
  }

  *firstDeductions(puzzle: Variant): Task<Candidates> {
    const { state, isEasy } = yield* deduce(puzzle, this.firstLevel, this.budget);
    this.lastDeduced = { puzzle, isEasy };
    return state;
  }

  /** All the solutions in a fixed order, if the rules left a small choice. Otherwise none. */
  *fewSolutions(puzzle: Variant, { openCount, digits }: Candidates): Task<Uint8Array[]> {
    if (openCount === 0 || openCount > FEW_OPEN_CELLS) return [];
    const search = enumerate(puzzle.withGrid(gridOf(puzzle.grid.shape, encodeDigits(digits))));
    const found: string[] = [];
    while ((yield* findNext(search, this.budget)) === 'found') {
      if (found.push(search.solution().grid.digits) > FEW_SOLUTIONS) return [];
    }
    return found.sort().map(decodeDigits);
  }

  /** Whether it has one solution, and is no harder than wanted. */
  *isSolvable(puzzle: Variant): Task<boolean> {
    if (this.ceiling === 'extreme') return yield* this.isUnique(puzzle);
    return yield* this.finishes(puzzle, this.ceiling);
  }

  /** Whether a solvable puzzle is as hard as wanted, and needs each of its kinds. */
  *isGood(puzzle: Variant): Task<boolean> {
    if (this.tooEasy && (yield* this.finishes(puzzle, this.tooEasy))) return false;
    const groups = groupKinds([...new Set(puzzle.constraints.map(({ kind }) => kind))]);
    for (const kinds of groups.length > MOST_KINDS_NEEDED ? [] : groups) {
      const others = puzzle.constraints.filter(({ kind }) => !kinds.includes(kind));
      if (yield* this.isUnique(new Variant(puzzle.grid, others))) return false;
    }
    return true;
  }

  private *finishes(puzzle: Variant, difficulty: Difficulty): Task<boolean> {
    if (difficulty === 'easy' && this.lastDeduced?.puzzle === puzzle) return this.lastDeduced.isEasy;
    return (yield* deduce(puzzle, difficulty, this.budget)).state.openCount === 0;
  }

  private *isUnique(puzzle: Variant): Task<boolean> {
    const search = enumerate(puzzle);
    yield* findNext(search, this.budget);
    return (yield* findNext(search, this.budget)) === 'finished';
  }
}
