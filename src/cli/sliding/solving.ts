// `sliding solve` and `sliding check`.

import {
  format,
  formatMoves,
  isSolvable,
  isSolved,
  parseMoves,
  replay,
  solve,
  toSvg,
  type Notation,
  type SlidingBoard,
  type SolveResult,
  type Strategy,
} from '../../sliding/index.js';
import type { Answer, PuzzleVerb } from '../each.js';
import { exitCodeOf, NO_SOLUTION, SUCCESS } from '../exit.js';
import { BUDGET_FLAGS, OUTPUT_FLAGS, type Flags, type FlagSpecs } from '../flags.js';
import { GOAL_FLAG, noteOnGoal, readGoal, type ParsedBoard } from './formats.js';

type StrategyResult = SolveResult & { readonly strategy: Strategy };

export const VERDICTS = {
  stuck: 'the board is the goal already',
  unsolvable: 'unsolvable: no moves lead from this board to the goal',
  exhausted: 'exhausted: the budget ran out',
};

const NOTATION_FLAG: FlagSpecs = {
  notation: { value: 'blank|tiles|numbers', help: 'moves as DRR (the default), UL2 or 4 7 8' },
};

export const solveVerb: PuzzleVerb<ParsedBoard> = {
  summary: 'Find the moves from each board of a file to the goal',
  flags: {
    strategy: {
      value: 'NAME[,NAME…]',
      help: 'auto (the default), optimal, fast, queue or stack; several are compared',
    },
    steps: { help: 'show every board from the start to the goal' },
    ...GOAL_FLAG,
    ...NOTATION_FLAG,
    ...BUDGET_FLAGS,
    ...OUTPUT_FLAGS,
  },
  answer: answerSolve,
};

export const checkVerb: PuzzleVerb<ParsedBoard> = {
  summary: 'Say whether a board can reach the goal, or whether given moves take it there',
  flags: {
    moves: { value: 'MOVES', help: 'a solution to check' },
    ...NOTATION_FLAG,
    ...GOAL_FLAG,
    ...OUTPUT_FLAGS,
  },
  answer: answerCheck,
};

function answerSolve(item: ParsedBoard, flags: Flags): Answer {
  const { board } = item;
  const goal = readGoal(flags, board.width);
  flags.allowOneOf('steps', 'json', 'svg');
  const strategies = (flags.choice('strategy') ?? 'auto').trim().split(/\s*,\s*/) as Strategy[];
  const notation = { notation: flags.choice<Notation>('notation') };
  // These calls do no work. They refuse a wrong name now, and not after a long search.
  formatMoves(board, '', notation);
  for (const strategy of strategies) solve(board, { strategy, goal: board });

  const results = strategies.map((strategy) => ({
    strategy,
    ...solve(board, { goal, strategy, ...flags.budget() }),
  }));
  const isComparison = results.length > 1;
  const first = results[0]!;
  const moves = first.status === 'solved' ? formatMoves(board, first.moves, notation) : '';
  return {
    exitCode: Math.max(...results.map(exitCodeOf)),
    preamble: flags.has('steps') ? boardsAlong(board, results) : [],
    json: isComparison ? results : first,
    note: noteOnGoal(item, flags),
    text: () => (isComparison ? comparison(results) : summary(first, moves)),
    svg: (look) => toSvg(board, { ...look, goal }),
  };
}

function* boardsAlong(
  start: SlidingBoard,
  results: readonly StrategyResult[],
): Generator<string, void> {
  for (const result of results) {
    if (result.status !== 'solved') continue;
    let number = 0;
    for (const board of replay(start, result.moves)) {
      const label = number === 0 ? 'start' : `move ${number}: ${result.moves[number - 1]!}`;
      const heading = results.length > 1 ? `${result.strategy}, ${label}` : label;
      yield `${heading}\n${format(board, { style: 'aligned' })}\n\n`;
      number++;
    }
  }
}

function summary(result: SolveResult, moves: string): string {
  const work = `visited ${result.visited}, expanded ${result.expanded}`;
  if (result.status !== 'solved') {
    return result.status === 'exhausted' ? `${VERDICTS.exhausted}, ${work}` : VERDICTS.unsolvable;
  }
  const proof = result.optimal ? 'optimal' : 'not proved optimal';
  return `${moves}\n${countMoves(result.moves)}, ${proof}, ${work}`;
}

function comparison(results: readonly StrategyResult[]): string {
  const row = (name: string, ...figures: (string | number)[]): string =>
    [name.padEnd(8), ...figures.map((figure) => String(figure).padStart(11))].join(' ');
  const rows = results.map((result) => {
    const length = result.status === 'solved' ? result.moves.length : result.status;
    return row(result.strategy, length, result.visited, result.expanded);
  });
  return [row('strategy', 'moves', 'visited', 'expanded'), ...rows].join('\n');
}

function answerCheck(item: ParsedBoard, flags: Flags): Answer {
  const { board } = item;
  const goal = readGoal(flags, board.width);
  const solvable = isSolvable(board, goal);
  const text = flags.text('moves');
  if (text === undefined) {
    return {
      exitCode: solvable ? SUCCESS : NO_SOLUTION,
      json: { solvable },
      note: noteOnGoal(item, flags),
      text: () => (solvable ? 'solvable' : VERDICTS.unsolvable),
      svg: (look) => toSvg(board, { ...look, goal }),
    };
  }
  const moves = parseMoves(board, text, { notation: flags.choice('notation') });
  const end = board.move(moves);
  const solved = isSolved(end, goal);
  return {
    exitCode: solved ? SUCCESS : NO_SOLUTION,
    json: { solvable, solved, moves, end },
    text: () =>
      solved
        ? `solved in ${countMoves(moves)}`
        : `not solved after ${countMoves(moves)}:\n${format(end, { style: 'aligned' })}`,
    svg: (look) => toSvg(end, { ...look, goal }),
  };
}

function countMoves({ length }: string): string {
  return `${length} ${length === 1 ? 'move' : 'moves'}`;
}
