// What the Hint button shows. It is worked out from the position alone, never from the mines.

import type { Point } from '../../index.js';
import type { Phrase } from '../shared/words.js';
import { centerOf } from './attributes.js';
import type { Game, Place } from './engine.js';
import { engineOf } from './engines.js';
import { faceOf, type Mark } from './face.js';
import type { Words } from './words.js';

export interface Advice {
  /** The cell to open, if there is one. */
  readonly target: Point | null;
  readonly marks: readonly (readonly [Point, Mark])[];
  readonly phrase: Phrase<Words>;
}

export function adviceFor(game: Game): Advice {
  const { status, position } = game;
  const engine = engineOf(game);
  const cellOf = (place: Place): Point => engine.cellOf(game, place);
  const pointAt = (target: Point, marks: Advice['marks'], reason: Phrase<Words>): Advice => ({
    target,
    marks,
    phrase: (words) =>
      faceOf(game, target) === 'flagged' ? `${reason(words)} ${words.liftFlag}` : reason(words),
  });

  if (status === 'ready') {
    const center = centerOf(engine.sidesOf(game));
    return pointAt(center, [[center, 'hint']], (words) => words.firstClick);
  }

  const result = engine.hint(position);
  if (result.status === 'solved') {
    const { step } = result;
    const marks: Advice['marks'] = [
      ...step.numbers.map((it) => [cellOf('cell' in it ? it.cell : it), 'proof'] as const),
      ...step.mines.map((place) => [cellOf(place), 'deduced'] as const),
      [cellOf(step.cell), 'hint'],
    ];
    return pointAt(
      cellOf(step.cell),
      marks,
      ({ rules, locale }) => `${rules[step.rule]} ${engine.describe(step, { locale })}`,
    );
  }

  // Only an ordinary board comes to this.
  const guess = result.status === 'stuck' ? engine.bestGuess(position) : undefined;
  if (guess?.status !== 'solved') {
    return { target: null, marks: [], phrase: (words) => words.noHint };
  }
  const cell = cellOf(guess.cell);
  const percent = Math.max(1, Math.round(100 * guess.probability));
  return pointAt(cell, [[cell, 'guess']], (words) => words.at(cell, words.guess(percent)));
}
