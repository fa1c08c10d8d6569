// What each verb writes for a puzzle. It runs in the main thread or in a worker.

import {
  conflicts,
  countSolutions,
  format,
  grade,
  isSolved,
  solve,
  toSvg,
  type CountOptions,
  type ParsedPuzzle,
  type SolveOptions,
  type Style,
  type Sudoku,
  type Symbols,
} from '../../sudoku/index.js';
import { VERDICTS } from '../digit-verdicts.js';
import { describeConflict } from './wording.js';

/** Plain data, so that a worker can be given it. */
export interface Request {
  readonly verb: keyof typeof VERBS;
  readonly output: 'text' | 'json' | 'svg';
  readonly style: Style | undefined;
  readonly symbols: Symbols | undefined;
  readonly withCandidates: boolean;
  readonly search: SolveOptions & CountOptions;
}

export interface Answers {
  /** Each answer ends in a newline. */
  readonly text: string;
  /** Whether every puzzle was answered as hoped: one solution, or an exact count of one or more. */
  readonly isSuccess: boolean;
}

const VERBS = {
  solve: answerSolve,
  check: answerCheck,
  grade: answerGrade,
  count: answerCount,
  convert: answerConvert,
};

export function answerAll(request: Request, items: readonly ParsedPuzzle[]): Answers {
  let text = '';
  let isSuccess = true;
  for (const item of items) {
    const answer = VERBS[request.verb](request, item);
    text += `${answer.text}\n`;
    isSuccess &&= answer.isSuccess;
  }
  return { text, isSuccess };
}

function answerSolve(request: Request, item: ParsedPuzzle): Answers {
  const result = solve(item.puzzle, request.search);
  const isSuccess = result.status === 'solved';
  if (request.output === 'json')
    return { text: JSON.stringify({ line: item.line, ...result }), isSuccess };
  if (request.output === 'svg') {
    const title = isSuccess ? undefined : `Sudoku: ${result.status}`;
    const grid = isSuccess ? filledIn(item.puzzle, result.solution) : item.puzzle;
    return { text: toSvg(grid, { title, symbols: item.symbols }).trimEnd(), isSuccess };
  }
  if (isSuccess) return { text: write(request, result.solution, item.symbols), isSuccess };
  const grids = result.status === 'multiple' ? result.solutions : [];
  const texts = grids.map((grid) => write(request, grid, item.symbols));
  return { text: [result.status, ...texts].join(texts[0]?.includes('\n') ? '\n' : ' '), isSuccess };
}

function answerCheck(
  { output, search }: Request,
  { puzzle, line, symbols }: ParsedPuzzle,
): Answers {
  const { status } = solve(puzzle, search);
  const isSuccess = status === 'solved';
  // A grid that has a solution has no conflict.
  const found = isSuccess || status === 'multiple' ? [] : conflicts(puzzle);
  const forms = {
    json: () => JSON.stringify({ line, status, isSolved: isSolved(puzzle), conflicts: found }),
    svg: () => toSvg(puzzle, { symbols }).trimEnd(),
    text: () => {
      const hasBoxes = puzzle.shape.regions === undefined;
      if (found.length > 0) return found.map((one) => describeConflict(one, hasBoxes)).join('\n');
      if (!isSuccess) return VERDICTS[status];
      return isSolved(puzzle)
        ? 'solved: the grid is full and right'
        : 'no conflict, and one solution';
    },
  };
  return { text: forms[output](), isSuccess };
}

function answerGrade({ output, search }: Request, { puzzle, line }: ParsedPuzzle): Answers {
  const result = grade(puzzle, search);
  const isSuccess = result.status === 'solved';
  if (output === 'json') return { text: JSON.stringify({ line, ...result }), isSuccess };
  if (!isSuccess) return { text: result.status, isSuccess };
  return {
    text: `${result.difficulty} ${result.rating.toFixed(1)} ${result.hardestRule}`,
    isSuccess,
  };
}

function answerCount({ output, search }: Request, { puzzle, line }: ParsedPuzzle): Answers {
  const { count, exact } = countSolutions(puzzle, search);
  const text =
    output === 'json' ? JSON.stringify({ line, count, exact }) : `${count}${exact ? '' : '+'}`;
  return { text, isSuccess: count > 0 && (exact || count === search.limit) };
}

function answerConvert(request: Request, item: ParsedPuzzle): Answers {
  const grid = request.withCandidates ? item.puzzle.withCandidates() : item.puzzle;
  const symbols = request.symbols ?? item.symbols;
  const forms = {
    text: () => write(request, grid, symbols),
    json: () => JSON.stringify(grid),
    svg: () => toSvg(grid, { symbols }).trimEnd(),
  };
  return { text: forms[request.output](), isSuccess: true };
}

/** A grid of several lines has an empty one after it, to part it from the next. */
function write({ style }: Request, grid: Sudoku, symbols: Symbols): string {
  const text = format(grid, { style, symbols });
  return style !== undefined && text.includes('\n') ? `${text}\n` : text;
}

/** The solution as a player's digits, so that a picture still shows the clues. */
function filledIn(puzzle: Sudoku, solution: Sudoku): Sudoku {
  let grid = puzzle;
  solution.toRows().forEach((row, y) => {
    row.forEach((digit, x) => {
      if (!puzzle.isClue({ x, y })) grid = grid.place({ x, y }, digit);
    });
  });
  return grid;
}
