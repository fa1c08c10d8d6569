// What the Hint button shows. It is worked out from the position alone, never from the mines.

import type { Point } from '../../index.js';
import { bestGuess, describe, hint, type Game } from '../../minesweeper/index.js';
import type { Phrase } from '../shared/words.js';
import { centerOf } from './attributes.js';
import type { Mark } from './face.js';
import type { Words } from './words.js';

export interface Advice {
  /** The cell to open, if there is one. */
  readonly target: Point | null;
  readonly marks: readonly (readonly [Point, Mark])[];
  readonly phrase: Phrase<Words>;
}

export function adviceFor({ status, position }: Pick<Game, 'status' | 'position'>): Advice {
  const pointAt = (target: Point, marks: Advice['marks'], reason: Phrase<Words>): Advice => ({
    target,
    marks,
    phrase: (words) =>
      position.viewAt(target) === 'flagged' ? `${reason(words)} ${words.liftFlag}` : reason(words),
  });

  if (status === 'ready') {
    const center = centerOf(position);
    return pointAt(center, [[center, 'hint']], (words) => words.firstClick);
  }

  const result = hint(position);
  if (result.status === 'solved') {
    const { step } = result;
    const marks: Advice['marks'] = [
      ...step.numbers.map((cell) => [cell, 'proof'] as const),
      ...step.mines.map((cell) => [cell, 'deduced'] as const),
      [step.cell, 'hint'],
    ];
    return pointAt(
      step.cell,
      marks,
      ({ rules, locale }) => `${rules[step.rule]} ${describe(step, { locale })}`,
    );
  }

  // Only an ordinary board comes to this.
  const guess = result.status === 'stuck' ? bestGuess(position) : undefined;
  if (guess?.status !== 'solved') {
    return { target: null, marks: [], phrase: (words) => words.noHint };
  }
  const { cell, probability } = guess;
  const percent = Math.max(1, Math.round(100 * probability));
  return pointAt(cell, [[cell, 'guess']], (words) => words.at(cell, words.guess(percent)));
}
