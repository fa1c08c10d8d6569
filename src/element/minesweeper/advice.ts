// What the Hint button shows, and what a loss does. Both are worked out from what the player saw,
// never from the mines.

import type { Point } from '../../index.js';
import type { HintDetail, Phrase } from '../shared/words.js';
import { centerOf } from './attributes.js';
import type { Game, Step } from './engine.js';
import { engineOf } from './engines.js';
import type { HintPart } from './face.js';
import type { MinesweeperWords } from './words.js';

export interface Advice {
  /** The cell to open, once the advice names one. */
  readonly target: Point | null;
  readonly marks: readonly (readonly [Point, HintPart])[];
  readonly phrase: Phrase<MinesweeperWords>;
}

/** The stages of a hint. A certain cell has three: where to look, the rule, and all of it. */
export function hintFor(game: Game): Advice[] {
  const engine = engineOf(game);
  if (game.status === 'ready') {
    const target = centerOf(engine.sidesOf(game));
    return [{ target, marks: [[target, 'hint']], phrase: (words) => words.firstClick }];
  }

  const result = engine.hint(game.position);
  if (result.status === 'solved') return stagesOf(game, result.step);

  // Only an ordinary board comes to this.
  const guess = result.status === 'stuck' ? engine.bestGuess(game.position) : undefined;
  if (guess?.status !== 'solved') return [withNoCell((words) => words.noHint)];
  const target = engine.cellOf(game, guess.cell);
  const phrase: Phrase<MinesweeperWords> = (words) =>
    words.guess(target, guess.probability) ?? engine.describe(guess, { locale: words.locale });
  return [{ target, marks: [[target, 'guess']], phrase }];
}

/** Whether a cell was certain before the move that lost. Undefined if that is not found in time. */
export function adviceOnLoss(game: Game): Advice | undefined {
  const engine = engineOf(game);
  const result = engine.hint(engine.undo(game).position);
  if (result.status === 'stuck') return withNoCell((words) => words.hadToGuess);
  if (result.status !== 'solved') return undefined;
  const target = engine.cellOf(game, result.step.cell);
  return {
    target,
    marks: [[target, 'safe']],
    phrase: (words) => words.wasSafe(words.cell(target)),
  };
}

function stagesOf(game: Game, step: Step): Advice[] {
  const engine = engineOf(game);
  const target = engine.cellOf(game, step.cell);
  const proof = step.numbers.map(
    (number) => [engine.cellOf(game, 'cell' in number ? number.cell : number), 'proof'] as const,
  );
  const mines = step.mines.map((place) => [engine.cellOf(game, place), 'deduced'] as const);
  const phraseOf =
    (detail: HintDetail): Phrase<MinesweeperWords> =>
    (words) =>
      words.step(step, detail) ?? engine.describe(step, { locale: words.locale, detail });
  return [
    { target: null, marks: proof, phrase: phraseOf('where') },
    { target: null, marks: proof, phrase: phraseOf('rule') },
    { target, marks: [...proof, ...mines, [target, 'hint']], phrase: phraseOf('full') },
  ];
}

function withNoCell(phrase: Phrase<MinesweeperWords>): Advice {
  return { target: null, marks: [], phrase };
}
