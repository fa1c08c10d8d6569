// `puzzle-engines sliding …`

import { ParseError } from '../index.js';
import {
  describe,
  format,
  formatMoves,
  generate,
  hint,
  isSolvable,
  parse,
  parseMoves,
  replay,
  SlidingBoard,
  solve,
  toSvg,
  type Goal,
  type Notation,
  type SolveResult,
  type Strategy,
} from '../sliding/index.js';
import {
  exitCodeOf,
  NO_SOLUTION,
  SUCCESS,
  UsageError,
  type Engine,
  type Invocation,
} from './command.js';
import {
  BUDGET_FLAGS,
  LOCALE_FLAG,
  OUTPUT_FLAGS,
  SEED_FLAG,
  type Flags,
  type FlagSpecs,
} from './flags.js';
import { readText, report, writeLine } from './io.js';

const GOAL_FLAG: FlagSpecs = {
  goal: {
    value: 'GOAL',
    help: 'blank-last (the default), blank-first, snail, or a board such as 123/804/765',
  },
};
const BOARD_FLAGS: FlagSpecs = {
  ...GOAL_FLAG,
  width: { value: 'N', help: 'the columns of a board on one line, unless it is square' },
};
const NOTATION_FLAG: FlagSpecs = {
  notation: { value: 'blank|tiles|numbers', help: 'moves as DRR (the default), UL2 or 4 7 8' },
};

const VERDICTS = {
  stuck: 'the board is the goal already',
  unsolvable: 'unsolvable: no moves lead from this board to the goal',
  exhausted: 'exhausted: the budget ran out',
};

export const sliding: Engine = {
  summary: 'the 15-puzzle at any size: shuffles, shortest solutions, queue and stack search',
  verbs: {
    solve: {
      summary: 'Find the moves from a board to the goal',
      readsFile: true,
      flags: {
        strategy: {
          value: 'NAME[,NAME…]',
          help: 'auto (the default), optimal, fast, queue or stack; several are compared',
        },
        steps: { help: 'show every board from the start to the goal' },
        ...BOARD_FLAGS,
        ...NOTATION_FLAG,
        ...BUDGET_FLAGS,
        ...OUTPUT_FLAGS,
      },
      run: runSolve,
    },
    generate: {
      summary: 'Make a shuffled board that can be solved',
      readsFile: false,
      flags: {
        width: { value: 'N', help: 'columns; 4 by default' },
        height: { value: 'N', help: 'rows; as many as the columns by default' },
        distance: { value: 'N', help: 'the exact length of the shortest solution' },
        ...GOAL_FLAG,
        ...SEED_FLAG,
        style: { value: 'rows|aligned|slashes|line|n-puzzle', help: 'how the board is written' },
        ...BUDGET_FLAGS,
        ...OUTPUT_FLAGS,
      },
      run: runGenerate,
    },
    check: {
      summary: 'Say whether a board can reach the goal, or whether given moves take it there',
      readsFile: true,
      flags: {
        moves: { value: 'MOVES', help: 'a solution to check' },
        ...NOTATION_FLAG,
        ...BOARD_FLAGS,
        ...OUTPUT_FLAGS,
      },
      run: runCheck,
    },
    hint: {
      summary: 'Give the next move, and say why',
      readsFile: true,
      flags: { ...LOCALE_FLAG, ...BOARD_FLAGS, ...BUDGET_FLAGS, ...OUTPUT_FLAGS },
      run: runHint,
    },
  },
};

/** A name has no digit, and a board has. */
function readGoal(flags: Flags, width: number | undefined): Goal {
  const text = flags.text('goal') ?? '';
  if (!/\d/.test(text)) return flags.choice('goal') ?? 'blank-last';
  try {
    return parse(text, { width: /[/\n\]]/.test(text) ? undefined : width });
  } catch (error) {
    throw error instanceof ParseError ? new UsageError(`--goal: ${error.cause}`) : error;
  }
}

async function readPuzzle(invocation: Invocation): Promise<{ board: SlidingBoard; goal: Goal }> {
  const { flags } = invocation;
  const board = parse(await readText(invocation), { width: flags.number('width') });
  return { board, goal: readGoal(flags, board.width) };
}

async function runSolve(invocation: Invocation): Promise<number> {
  const { flags, terminal } = invocation;
  if (flags.has('steps') && (flags.has('json') || flags.has('svg'))) {
    throw new UsageError('choose one of --steps, --json and --svg');
  }
  const { board, goal } = await readPuzzle(invocation);
  const strategies = (flags.choice('strategy') ?? 'auto').trim().split(/\s*,\s*/) as Strategy[];
  const notation = { notation: flags.choice<Notation>('notation') };
  // A wrong name is refused before any search, and not after a long one.
  formatMoves(board, '', notation);
  for (const strategy of strategies) solve(board, { strategy, goal: board });

  const results = strategies.map((strategy) => ({
    strategy,
    ...solve(board, { goal, strategy, ...flags.budget() }),
  }));
  const isComparison = results.length > 1;
  for (const result of flags.has('steps') ? results : []) {
    if (result.status !== 'solved') continue;
    let number = 0;
    for (const next of replay(board, result.moves)) {
      const label = number === 0 ? 'start' : `move ${number}: ${result.moves[number - 1]!}`;
      const heading = isComparison ? `${result.strategy}, ${label}` : label;
      await writeLine(terminal.stdout, `${heading}\n${format(next, { style: 'aligned' })}\n\n`);
      number++;
    }
  }
  const [first] = results as [(typeof results)[number]];
  const written = first.status === 'solved' ? formatMoves(board, first.moves, notation) : '';
  await report(invocation, {
    json: isComparison ? results : first,
    text: () => (isComparison ? comparison(results) : summary(first, written)),
    svg: () => toSvg(board, { goal }),
  });
  return Math.max(...results.map(exitCodeOf));
}

function summary(result: SolveResult, moves: string): string {
  const work = `visited ${result.visited}, expanded ${result.expanded}`;
  if (result.status !== 'solved') {
    return result.status === 'exhausted' ? `${VERDICTS.exhausted}, ${work}` : VERDICTS.unsolvable;
  }
  const proof = result.optimal ? 'optimal' : 'not proved optimal';
  return `${moves}\n${countMoves(result.moves)}, ${proof}, ${work}`;
}

function countMoves({ length }: string): string {
  return `${length} ${length === 1 ? 'move' : 'moves'}`;
}

function comparison(results: readonly (SolveResult & { strategy: Strategy })[]): string {
  const rows = results.map((result) => [
    result.strategy,
    result.status === 'solved' ? result.moves.length : result.status,
    result.visited,
    result.expanded,
  ]);
  return [['strategy', 'moves', 'visited', 'expanded'], ...rows]
    .map((row) =>
      row.map((it, i) => (i === 0 ? `${it}`.padEnd(8) : `${it}`.padStart(11))).join(' '),
    )
    .join('\n');
}

async function runGenerate(invocation: Invocation): Promise<number> {
  const { flags, terminal } = invocation;
  const width = flags.number('width');
  const result = generate({
    width,
    height: flags.number('height'),
    distance: flags.number('distance'),
    goal: readGoal(flags, width),
    seed: flags.text('seed'),
    ...flags.budget(),
  });
  await report(invocation, {
    json: result,
    text: () => format(result.puzzle, { style: flags.choice('style') }),
    svg: () => toSvg(result.puzzle),
  });
  if (!flags.has('json')) await writeLine(terminal.stderr, `seed ${result.seed}`);
  return SUCCESS;
}

async function runCheck(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  const { board, goal } = await readPuzzle(invocation);
  const solvable = isSolvable(board, goal);
  const text = flags.text('moves');
  if (text === undefined) {
    await report(invocation, {
      json: { solvable },
      text: () => (solvable ? 'solvable' : VERDICTS.unsolvable),
      svg: () => toSvg(board, { goal }),
    });
    return solvable ? SUCCESS : NO_SOLUTION;
  }
  const moves = parseMoves(board, text, { notation: flags.choice('notation') });
  const end = board.move(moves);
  const solved = end.equals(
    typeof goal === 'string' ? SlidingBoard.solved(board.width, board.height, goal) : goal,
  );
  await report(invocation, {
    json: { solvable, solved, moves, end },
    text: () =>
      solved
        ? `solved in ${countMoves(moves)}`
        : `not solved after ${countMoves(moves)}:\n${format(end, { style: 'aligned' })}`,
    svg: () => toSvg(end, { goal }),
  });
  return solved ? SUCCESS : NO_SOLUTION;
}

async function runHint(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  const { board, goal } = await readPuzzle(invocation);
  const result = hint(board, { goal, ...flags.budget() });
  if (result.status !== 'solved') {
    await report(invocation, {
      json: result,
      text: () => VERDICTS[result.status],
      svg: () => toSvg(board, { goal }),
    });
    return result.status === 'stuck' ? SUCCESS : NO_SOLUTION;
  }
  const { step } = result;
  const sentence = describe(step, { locale: flags.choice('locale') });
  await report(invocation, {
    json: { ...result, sentence },
    text: () => `move ${step.move}, rule ${step.rule}\n${sentence}`,
    svg: () => toSvg(board, { goal, step, title: sentence }),
  });
  return SUCCESS;
}
