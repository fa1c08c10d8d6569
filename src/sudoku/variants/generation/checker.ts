// The questions that the generator asks of a puzzle. Each answer is a fact about the puzzle, so no seed
// depends on the order in which the solver or the rules work. Once the budget is out, the answers
// mean nothing.

import type { Budget } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';
import { Candidates } from '../../../digits/explaining/candidates.js';
import { finishes } from '../../../digits/explaining/deduce.js';
import { levelBelow, rulesUpTo, type Difficulty } from '../../../digits/explaining/rule.js';
import { findNext } from '../../../digits/solving/solve.js';
import { decodeDigits, encodeDigits } from '../../../digits/symbols.js';
import { gridOf } from '../../sudoku.js';
import { compile } from '../explaining/compiled.js';
import { rulebook } from '../explaining/rulebook.js';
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
  /** A puzzle is often asked next whether it is too easy, and the easy rules need not run again. */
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

  firstDeductions(puzzle: Variant): Task<Candidates> {
    return this.deduce(puzzle, this.firstLevel);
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
    return yield* this.isFinishedBy(puzzle, this.ceiling);
  }

  /** Whether a solvable puzzle is as hard as wanted, and needs each of its kinds. */
  *isGood(puzzle: Variant): Task<boolean> {
    if (this.tooEasy && (yield* this.isFinishedBy(puzzle, this.tooEasy))) return false;
    const groups = groupKinds([...new Set(puzzle.constraints.map(({ kind }) => kind))]);
    for (const kinds of groups.length > MOST_KINDS_NEEDED ? [] : groups) {
      const others = puzzle.constraints.filter(({ kind }) => !kinds.includes(kind));
      if (yield* this.isUnique(new Variant(puzzle.grid, others))) return false;
    }
    return true;
  }

  private *isFinishedBy(puzzle: Variant, difficulty: Difficulty): Task<boolean> {
    const { lastDeduced } = this;
    if (difficulty === 'easy' && lastDeduced?.puzzle === puzzle) return lastDeduced.isEasy;
    return (yield* this.deduce(puzzle, difficulty)).openCount === 0;
  }

  /** Where the rules up to a difficulty stop. The puzzle must have a solution, and may have many. */
  private *deduce(puzzle: Variant, difficulty: Difficulty): Task<Candidates> {
    const compiled = compile(puzzle);
    const state = new Candidates(compiled.layout).load(decodeDigits(puzzle.grid.clues));
    const rules = rulesUpTo(rulebook(compiled), difficulty);
    const isEasy = yield* finishes(state, rulesUpTo(rules, 'easy'), this.budget);
    this.lastDeduced = { puzzle, isEasy };
    if (difficulty !== 'easy') yield* finishes(state, rules, this.budget);
    return state;
  }

  private *isUnique(puzzle: Variant): Task<boolean> {
    const search = enumerate(puzzle);
    yield* findNext(search, this.budget);
    return (yield* findNext(search, this.budget)) === 'finished';
  }
}
