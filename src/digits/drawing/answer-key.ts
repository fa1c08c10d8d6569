// What makes a grid fit to be drawn as the answer to a puzzle.

import { findChangedClue } from '../contents.js';
import { BLANK } from '../symbols.js';

/** What an engine knows about a solution, beyond its digits. */
interface SolutionFacts {
  /** Whether it has the size, the houses and any other constraints of the puzzle. */
  readonly hasSameLayout: boolean;
  readonly isSolved: boolean;
}

/** Throws unless `digits` solve the puzzle that has these `clues`, and no step is asked for too. */
export function checkAnswerKey(
  clues: string,
  digits: string,
  { hasSameLayout, isSolved }: SolutionFacts,
  step: unknown,
): void {
  if (step !== undefined) throw new RangeError('give either solution or step, not both');
  const refuse = (received: string): never => {
    throw new RangeError(`solution must solve this puzzle, received a grid ${received}`);
  };
  if (!hasSameLayout) refuse('with another layout');
  if (digits.includes(BLANK)) refuse('with empty cells');
  if (findChangedClue(clues, digits) >= 0) refuse('that differs from its clues');
  if (!isSolved) refuse('that breaks the rules');
}
