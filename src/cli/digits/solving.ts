// The verbs that search or rewrite: solve, count, check and convert.

import type { Point } from '../../index.js';
import {
  conflicts,
  countSolutions,
  isSolved,
  solve,
  Tectonic,
  type Conflict,
  type ParsedPuzzle,
} from '../../tectonic/index.js';
import { exitCodeOf, NO_SOLUTION, SUCCESS } from '../command.js';
import { VERDICTS } from '../digit-verdicts.js';
import { BUDGET_FLAGS, JSON_FLAG, type Flags } from '../flags.js';
import { onEachPuzzle, type Answer } from '../each.js';
import { PICTURE_FLAGS, pictureOf, STYLE_FLAG, textOf } from '../tectonic/formats.js';

export const solveVerb = onEachPuzzle(
  'Solve the clues of each puzzle of a file, and prove it unique',
  {
    'no-check-unique': { help: 'stop at the first solution' },
    ...STYLE_FLAG,
    ...BUDGET_FLAGS,
    ...PICTURE_FLAGS,
  },
  answerSolve,
);

export const countVerb = onEachPuzzle(
  'Count the solutions of the clues of each puzzle of a file',
  { limit: { value: 'N', help: 'stop at this many solutions' }, ...BUDGET_FLAGS, ...JSON_FLAG },
  answerCount,
);

export const checkVerb = onEachPuzzle(
  'List the broken rules, or say whether the grid has one solution as it stands',
  { ...BUDGET_FLAGS, ...PICTURE_FLAGS },
  answerCheck,
);

export const convertVerb = onEachPuzzle(
  'Write each puzzle or saved game of a file in another form',
  { ...STYLE_FLAG, ...PICTURE_FLAGS },
  answerConvert,
);

function answerSolve({ puzzle: game, line }: ParsedPuzzle, flags: Flags): Answer {
  const puzzle = game.restart();
  const result = solve(puzzle, { checkUnique: !flags.has('no-check-unique'), ...flags.budget() });
  const text = (): string => {
    if (result.status === 'solved') return textOf(result.solution, flags);
    const texts =
      result.status === 'multiple' ? result.solutions.map((it) => textOf(it, flags)) : [];
    return [result.status, ...texts].join(texts[0]?.includes('\n') ? '\n' : ' ');
  };
  const svg = (): string =>
    result.status === 'solved'
      ? pictureOf(filledIn(puzzle, result.solution), flags)
      : pictureOf(puzzle, flags, { title: `Tectonic: ${result.status}` });
  return { exitCode: exitCodeOf(result), json: { line, ...result }, text, svg };
}

/** The solution as a player's blue digits, so that a picture still shows the clues. */
function filledIn(puzzle: Tectonic, { digits }: Tectonic): Tectonic {
  const colors = puzzle.clues.replace(/./g, (clue) => (clue === '.' ? 'B' : 'N'));
  return Tectonic.fromJSON({ ...puzzle.toJSON(), digits, colors });
}

function answerCount({ puzzle, line }: ParsedPuzzle, flags: Flags): Answer {
  const limit = flags.number('limit');
  const { count, exact } = countSolutions(puzzle.restart(), { limit, ...flags.budget() });
  return {
    exitCode: count > 0 && (exact || count === limit) ? SUCCESS : NO_SOLUTION,
    json: { line, count, exact },
    text: () => `${count}${exact ? '' : '+'}`,
  };
}

function answerCheck({ puzzle, line }: ParsedPuzzle, flags: Flags): Answer {
  const found = conflicts(puzzle);
  const { status } = solve(puzzle, flags.budget());
  const json = { line, status, isSolved: isSolved(puzzle), conflicts: found };
  const text = (): string => {
    if (found.length > 0) return found.map(describeConflict).join('\n');
    if (status === 'unsolvable') return 'unsolvable: the grid has no solution as it stands';
    if (status !== 'solved') return VERDICTS[status];
    return json.isSolved ? 'solved: the grid is full and right' : 'no conflict, and one solution';
  };
  return { exitCode: exitCodeOf(json), json, text, svg: () => pictureOf(puzzle, flags) };
}

function describeConflict({ rule, digit, cells }: Conflict): string {
  const name = ({ x, y }: Point): string => `R${y + 1}C${x + 1}`;
  const fault = {
    repeated: 'is repeated in a zone',
    'too-large': 'is too large for its zone',
    touching: `touches another ${digit}`,
  };
  return `conflict: ${digit} ${fault[rule]} at ${cells.map(name).join(', ')}`;
}

function answerConvert({ puzzle }: ParsedPuzzle, flags: Flags): Answer {
  return {
    exitCode: SUCCESS,
    json: puzzle,
    text: () => textOf(puzzle, flags),
    svg: () => pictureOf(puzzle, flags),
  };
}
