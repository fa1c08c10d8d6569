// `minesweeper solve`, `minesweeper probabilities` and `minesweeper best-guess`.

import {
  bestGuess,
  describe,
  probabilities,
  solve,
  toSvg,
  type Position,
  type ProbabilityRows,
  type SolveOptions,
  type SolveResult,
} from '../../minesweeper/index.js';
import * as tiled from '../../minesweeper/tilings/index.js';
import { forEachPuzzle, type Answer } from '../each.js';
import { exitCodeOf, NO_SOLUTION, SUCCESS } from '../exit.js';
import { BUDGET_FLAGS, LOCALE_FLAG, OUTPUT_FLAGS, type Flags, type FlagSpecs } from '../flags.js';
import {
  BOARDS_ON_ANY_TILING,
  isOnSquares,
  nameCell,
  POSITIONS,
  RULE,
  START_FLAG,
} from './formats.js';

const VERDICTS = {
  stuck: 'stuck: no cell is certainly safe',
  unsolvable: 'unsolvable: no layout of mines fits this position',
  exhausted: 'exhausted: the budget ran out',
};

export const SOLVE_FLAGS: FlagSpecs = {
  ...START_FLAG,
  'max-rule': { value: RULE, help: 'the hardest rule to use' },
  ...BUDGET_FLAGS,
  ...OUTPUT_FLAGS,
};

export const solveVerb = forEachPuzzle(BOARDS_ON_ANY_TILING, {
  summary: 'Say whether logic alone clears a board',
  flags: SOLVE_FLAGS,
  answer: (it, flags) => {
    const result = isOnSquares(it)
      ? solve(it.board, it.start, solveOptions(flags))
      : tiled.solve(it.board, it.start, solveOptions(flags));
    return {
      exitCode: exitCodeOf(result),
      json: result,
      text: () => verdictOf(result, String(it.start)),
      svg: (look) =>
        isOnSquares(it)
          ? toSvg(it.board, { ...look, start: it.start })
          : tiled.toSvg(it.board, { ...look, start: it.start }),
    };
  },
});

export const probabilitiesVerb = forEachPuzzle(POSITIONS, {
  summary: 'Give the chance of a mine under each covered cell of a position',
  flags: { ...BUDGET_FLAGS, ...OUTPUT_FLAGS },
  answer: answerProbabilities,
});

export const bestGuessVerb = forEachPuzzle(POSITIONS, {
  summary: 'Choose the cell of a position that is most likely to win the game',
  flags: { ...LOCALE_FLAG, ...BUDGET_FLAGS, ...OUTPUT_FLAGS },
  answer: answerBestGuess,
});

export function solveOptions(flags: Flags): SolveOptions {
  return { maxRule: flags.choice('max-rule'), ...flags.budget() };
}

export function verdictOf(
  { status, hardestRule, safeCellsLeft }: SolveResult,
  start: string,
): string {
  const detail = hardestRule ? `hardest rule ${hardestRule}` : `safe cells left ${safeCellsLeft}`;
  return `${status} from ${start}, ${detail}`;
}

/** The answer to a position on which there is no advice to give. */
export function noAdvice(
  result: { readonly status: keyof typeof VERDICTS },
  position: Position,
): Answer {
  return {
    exitCode: NO_SOLUTION,
    json: result,
    text: () => VERDICTS[result.status],
    svg: (look) => toSvg(position, look),
  };
}

function answerProbabilities(position: Position, flags: Flags): Answer {
  const result = probabilities(position, flags.budget());
  if (result.status !== 'solved') return noAdvice(result, position);
  const { rows, safest } = result;
  const advice = safest ? `\nsafest ${nameCell(safest.cell)}, ${percent(safest.probability)}` : '';
  return {
    exitCode: SUCCESS,
    json: result,
    text: () => probabilityTable(position, rows) + advice,
    svg: (look) => toSvg(position, { ...look, probabilities: rows }),
  };
}

function answerBestGuess(position: Position, flags: Flags): Answer {
  const result = bestGuess(position, flags.budget());
  if (result.status === 'stuck') {
    return { ...noAdvice(result, position), text: () => 'stuck: only mines are left' };
  }
  if (result.status !== 'solved') return noAdvice(result, position);
  const { cell, probability, winChance } = result;
  const outlook = winChance === null ? '' : `, chance of winning ${percent(winChance)}`;
  const advice = `open ${nameCell(cell)}, chance of a mine ${percent(probability)}${outlook}`;
  const sentence = describe(result, { locale: flags.choice('locale') });
  return {
    exitCode: SUCCESS,
    json: { ...result, sentence },
    text: () => `${advice}\n${sentence}`,
    svg: (look) => toSvg(position, { ...look, start: cell, title: advice }),
  };
}

/** Only a certain cell has no decimal. */
function percent(probability: number): string {
  return `${(probability * 100).toFixed(Number.isInteger(probability) ? 0 : 1)}%`;
}

function probabilityTable(position: Position, rows: ProbabilityRows): string {
  const entry = (probability: number | null, x: number, y: number): string =>
    (probability === null ? position.rows[y]![x]! : percent(probability)).padStart(6);
  return rows
    .map((row, y) => row.map((probability, x) => entry(probability, x, y)).join(' '))
    .join('\n');
}
