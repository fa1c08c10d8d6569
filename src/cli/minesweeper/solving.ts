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
} from '../../minesweeper/index.js';
import { forEachPuzzle, type Answer, type Reader } from '../each.js';
import { exitCodeOf, NO_SOLUTION, SUCCESS } from '../exit.js';
import { BUDGET_FLAGS, LOCALE_FLAG, OUTPUT_FLAGS, type Flags, type FlagSpecs } from '../flags.js';
import { storedPuzzle } from '../tilings.js';
import {
  BOARDS,
  nameCell,
  openingIn,
  POSITIONS,
  readSource,
  RULE,
  START_FLAG,
  type Opening,
} from './formats.js';
import { verdictOf } from './recipe.js';
import { answerOnTiling, openingOnTiling, type OpeningOnTiling } from './tilings.js';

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

export const BOARDS_ON_ANY_TILING: Reader<Opening | OpeningOnTiling> = {
  flags: BOARDS.flags,
  read: async (invocation) => {
    const { flags } = invocation;
    const source = await readSource(invocation);
    const stored = typeof source === 'string' && storedPuzzle(source, 'minesweeper-tiling-board');
    return [stored ? openingOnTiling(stored, flags) : openingIn(source, flags)];
  },
};

export const solveVerb = forEachPuzzle(BOARDS_ON_ANY_TILING, {
  summary: 'Say whether logic alone clears a board',
  flags: SOLVE_FLAGS,
  answer: (opening, flags) =>
    'board' in opening ? answerSolve(opening, flags) : answerOnTiling(opening, solveOptions(flags)),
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

function answerSolve({ board, start }: Opening, flags: Flags): Answer {
  const result = solve(board, start, solveOptions(flags));
  return {
    exitCode: exitCodeOf(result),
    json: result,
    text: () => verdictOf(result, nameCell(start)),
    svg: (look) => toSvg(board, { ...look, start }),
  };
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
