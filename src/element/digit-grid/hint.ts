// A hint in stages: where to look, then the rule, then each step up to the next digit. It works on
// candidates of its own, so it holds whatever the player has pencilled.

import type { Point } from '../../index.js';
import type { HintDetail, Phrase } from '../shared/words.js';
import {
  candidatesOf,
  cellsOf,
  playedOf,
  type DigitEngine,
  type Game,
  type DigitGrid,
  type Move,
  type Step,
} from './engine.js';
import type { DigitGridWords } from './words.js';

export interface HintStage {
  readonly step: Step;
  readonly detail: HintDetail;
  /** The cells to look at. */
  readonly area: readonly Point[];
  /** The candidates that the step reads, unless the digits on the grid are enough to see it. */
  readonly candidates: DigitGrid | undefined;
  readonly phrase: Phrase<DigitGridWords>;
}

export interface StagedHint {
  readonly stages: readonly HintStage[];
  /** What taking the last stage does. */
  readonly move: Move;
}

/** `steps` are those that `nextDigit` gave for the game's grid. */
export function hintOf(engine: DigitEngine, game: Game, steps: readonly Step[]): StagedHint {
  const { grid } = game;
  const first = steps[0]!;
  const stageOf = (step: Step, detail: HintDetail, candidates?: DigitGrid): HintStage => ({
    step,
    detail,
    area: areaOf(engine, grid, step),
    candidates,
    phrase: (words) =>
      words.step(step, detail) ?? engine.describe(step, { locale: words.locale, detail }),
  });
  if (first.rule === 'wrong-digit') {
    return {
      stages: [stageOf(first, 'full')],
      move: { kind: 'replace', grid: engine.gridOf(engine.apply(playedOf(engine, game), first)) },
    };
  }

  const stages = [stageOf(first, 'where'), stageOf(first, 'rule')];
  let working = engine.withGrid(game.start, candidatesOf(engine, game));
  for (const [index, step] of steps.entries()) {
    const isPlain = steps.length === 1 && step.links.length === 0 && !step.trial;
    const stage = stageOf(step, 'full', isPlain ? undefined : engine.gridOf(working));
    const numbered: Phrase<DigitGridWords> = (words) =>
      `${words.stepOf(index + 1, steps.length)} ${stage.phrase(words)}`;
    stages.push(steps.length > 1 ? { ...stage, phrase: numbered } : stage);
    working = engine.apply(working, step);
  }
  return { stages, move: moveOf(engine, game, steps) };
}

/** The same cells as `describe` names at its first stage. */
function areaOf(engine: DigitEngine, grid: DigitGrid, step: Step): readonly Point[] {
  const { houses, links, trial } = step;
  if (trial) return [trial.assumption.cell];
  if (houses.length === 0 || links.length > 0) return step.cells;
  return cellsOf(engine.regionMapOf(grid)).filter((cell) =>
    houses.some((house) => engine.isInHouse(grid, cell, house)),
  );
}

/** Places the digit, and strikes from the player's own marks what was ruled out on the way. */
function moveOf(engine: DigitEngine, { start, grid }: Game, steps: readonly Step[]): Move {
  const place: Move = { kind: 'place', ...steps.at(-1)!.placements[0]!, clearPeers: true };
  const struck = steps
    .flatMap(({ eliminations }) => eliminations)
    .reduce(
      (it, { cell, digit }) => (it.marksAt(cell).includes(digit) ? it.toggleMark(cell, digit) : it),
      grid,
    );
  if (struck === grid) return place;
  return {
    kind: 'replace',
    grid: engine.play(engine.newGame(engine.withGrid(start, struck)), place).grid,
  };
}
