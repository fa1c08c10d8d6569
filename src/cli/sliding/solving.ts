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
import { exitCodeOf, NO_SOLUTION, SUCCESS, UsageError } from '../exit.js';
import { BUDGET_FLAGS, OUTPUT_FLAGS, type Flags, type FlagSpecs } from '../flags.js';
import { GOAL_FLAG, readGoal, type ParsedBoard } from './formats.js';

type Attempt = SolveResult & { readonly strategy: Strategy };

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

function answerSolve({ board }: ParsedBoard, flags: Flags): Answer {
  const goal = readGoal(flags, board.width);
  if (flags.has('steps') && (flags.has('json') || flags.has('svg'))) {
    throw new UsageError('choose one of --steps, --json and --svg');
  }
  const strategies = (flags.choice('strategy') ?? 'auto').trim().split(/\s*,\s*/) as Strategy[];
  const notation = { notation: flags.choice<Notation>('notation') };
  // These calls do no work. They refuse a wrong name now, and not after a long search.
  formatMoves(board, '', notation);
  for (const strategy of strategies) solve(board, { strategy, goal: board });

  const attempts = strategies.map((strategy) => ({
    strategy,
    ...solve(board, { goal, strategy, ...flags.budget() }),
  }));
  const isComparison = attempts.length > 1;
  const first = attempts[0]!;
  const moves = first.status === 'solved' ? formatMoves(board, first.moves, notation) : '';
  return {
    exitCode: Math.max(...attempts.map(exitCodeOf)),
    preamble: flags.has('steps') ? boardsAlong(board, attempts) : [],
    json: isComparison ? attempts : first,
    text: () => (isComparison ? comparison(attempts) : summary(first, moves)),
    svg: (look) => toSvg(board, { ...look, goal }),
  };
}

function* boardsAlong(start: SlidingBoard, attempts: readonly Attempt[]): Generator<string, void> {
  for (const attempt of attempts) {
    if (attempt.status !== 'solved') continue;
    let number = 0;
    for (const board of replay(start, attempt.moves)) {
      const label = number === 0 ? 'start' : `move ${number}: ${attempt.moves[number - 1]!}`;
      const heading = attempts.length > 1 ? `${attempt.strategy}, ${label}` : label;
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

function comparison(attempts: readonly Attempt[]): string {
  const row = (name: string, ...figures: (string | number)[]): string =>
    [name.padEnd(8), ...figures.map((figure) => String(figure).padStart(11))].join(' ');
  const rows = attempts.map((attempt) => {
    const length = attempt.status === 'solved' ? attempt.moves.length : attempt.status;
    return row(attempt.strategy, length, attempt.visited, attempt.expanded);
  });
  return [row('strategy', 'moves', 'visited', 'expanded'), ...rows].join('\n');
}

function answerCheck({ board }: ParsedBoard, flags: Flags): Answer {
  const goal = readGoal(flags, board.width);
  const solvable = isSolvable(board, goal);
  const text = flags.text('moves');
  if (text === undefined) {
    return {
      exitCode: solvable ? SUCCESS : NO_SOLUTION,
      json: { solvable },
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
