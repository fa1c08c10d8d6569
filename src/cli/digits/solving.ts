// `solve`, `count` and `check`, for every digit puzzle.

import type { Answer, PuzzleVerb } from '../each.js';
import { exitCodeOf, NO_SOLUTION, SUCCESS } from '../exit.js';
import { BUDGET_FLAGS, JSON_FLAG, type Flags } from '../flags.js';
import { withNewline } from '../output.js';
import { VERDICTS, type DigitCommand, type Parsed } from './engine.js';

export function solvingVerbs<Item extends Parsed<Grid>, Grid, Step, Conflict>(
  engine: DigitCommand<Item, Grid, Step, Conflict>,
): Record<'solve' | 'count' | 'check', PuzzleVerb<Item>> {
  const { name, library, textFlags, pictureFlags, presenterOf } = engine;

  function answerSolve(item: Item, flags: Flags): Answer {
    const { puzzle, line } = item;
    const presenter = presenterOf(item, flags);
    const checkUnique = !flags.has('no-check-unique');
    const result = library.solve(puzzle, { checkUnique, ...flags.budget() });
    return {
      exitCode: exitCodeOf(result),
      json: { line, ...result },
      text: () => {
        if (result.status === 'solved') return presenter.text(result.solution);
        const texts = result.status === 'multiple' ? result.solutions.map(presenter.text) : [];
        const parts = [result.status, ...texts];
        return texts[0]?.includes('\n') ? parts.map(withNewline).join('') : parts.join(' ');
      },
      svg: (look) =>
        result.status === 'solved'
          ? presenter.picture(puzzle, { ...look, solution: result.solution })
          : presenter.picture(puzzle, { ...look, title: `${name}: ${result.status}` }),
    };
  }

  function answerCount({ puzzle, line }: Item, flags: Flags): Answer {
    const limit = flags.number('limit');
    const { count, exact } = library.countSolutions(puzzle, { limit, ...flags.budget() });
    return {
      exitCode: count > 0 && (exact || count === limit) ? SUCCESS : NO_SOLUTION,
      json: { line, count, exact },
      text: () => `${count}${exact ? '' : '+'}`,
    };
  }

  function answerCheck(item: Item, flags: Flags): Answer {
    const { puzzle, line } = item;
    const presenter = presenterOf(item, flags);
    const { status } = library.solve(puzzle, flags.budget());
    // A grid that has a solution has no conflict.
    const conflicts = status === 'solved' || status === 'multiple' ? [] : library.conflicts(puzzle);
    const isSolved = library.isSolved(puzzle);
    return {
      exitCode: exitCodeOf({ status }),
      json: { line, status, isSolved, conflicts },
      text: () => {
        if (conflicts.length > 0) {
          return conflicts.map((it) => `conflict: ${presenter.describeConflict(it)}`).join('\n');
        }
        if (status === 'unsolvable') return presenter.unsolvable ?? VERDICTS.unsolvable;
        if (status !== 'solved') return VERDICTS[status];
        return isSolved ? 'solved: the grid is full and right' : 'no conflict, and one solution';
      },
      svg: (look) => presenter.picture(puzzle, look),
    };
  }

  return {
    solve: {
      summary: 'Solve each puzzle of a file, and prove it unique',
      flags: {
        'no-check-unique': { help: 'stop at the first solution' },
        ...textFlags,
        ...BUDGET_FLAGS,
        ...pictureFlags,
      },
      answer: answerSolve,
    },
    count: {
      summary: 'Count the solutions of each puzzle of a file',
      flags: {
        limit: { value: 'N', help: 'stop at this many solutions' },
        ...BUDGET_FLAGS,
        ...JSON_FLAG,
      },
      answer: answerCount,
    },
    check: {
      summary: 'List the broken rules, or say whether the grid has one solution as it stands',
      flags: { ...BUDGET_FLAGS, ...pictureFlags },
      answer: answerCheck,
    },
  };
}
