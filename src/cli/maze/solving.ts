// `maze solve` and `maze audit`.

import { audit, solve, type Audit, type Maze } from '../../maze/index.js';
import { TilingMaze } from '../../maze/tilings/index.js';
import { forEachPuzzle, type Answer, type InputReader } from '../each.js';
import { exitCodeOf, NO_SOLUTION, SUCCESS } from '../exit.js';
import { BUDGET_FLAGS, JSON_FLAG, OUTPUT_FLAGS, type Flags } from '../flags.js';
import { readText } from '../input.js';
import { formsOf, MAZES, PICTURE_FLAGS } from './formats.js';
import { solveOnTiling } from './tilings.js';

const VERDICTS = {
  unsolvable: 'unsolvable: there is no way through',
  exhausted: 'exhausted: the budget ran out',
};

/** An audit takes the text as it is, since `parse` would stop at its first fault. */
const TEXT: InputReader<string> = {
  flags: {},
  read: async (invocation) => [await readText(invocation)],
};

export const solveVerb = forEachPuzzle(MAZES, {
  summary: 'Find a shortest path',
  flags: {
    from: { value: 'X,Y', help: 'where to start; the entry by default' },
    to: { value: 'X,Y', help: 'where to go; the exit or the nearest goal by default' },
    style: { value: 'box|ascii|tiles', help: 'draw the maze with the path' },
    ...PICTURE_FLAGS,
    ...BUDGET_FLAGS,
    ...OUTPUT_FLAGS,
  },
  answer: answerSolve,
});

export const auditVerb = forEachPuzzle(TEXT, {
  summary: 'List everything that is wrong with an A-Maze-ing file',
  flags: JSON_FLAG,
  answer: answerAudit,
});

function answerSolve(puzzle: Maze | TilingMaze, flags: Flags): Answer {
  if (puzzle instanceof TilingMaze) return solveOnTiling(puzzle, flags);
  const from = flags.point('from');
  const result = solve(puzzle, { from, to: flags.point('to'), ...flags.budget() });
  const path = result.status === 'solved' ? result.path : undefined;
  const verdict = result.status === 'solved' ? undefined : VERDICTS[result.status];
  const outcome = { exitCode: exitCodeOf(result), json: result };
  const forms = formsOf(puzzle, flags, { path, from });
  if (flags.has('style') || flags.has('svg')) return { ...outcome, ...forms, note: verdict };
  return { ...outcome, text: () => verdict ?? path! };
}

function answerAudit(text: string): Answer {
  const result = audit(text);
  const exitCode = result.valid ? SUCCESS : NO_SOLUTION;
  return { exitCode, json: result, text: () => auditText(result) };
}

function auditText({ width, height, kind, metrics, shortest, problems, counts }: Audit): string {
  const total = Object.values(counts).reduce((a, b) => a + b);
  const names = { perfect: 'a perfect maze', 'pac-man': 'a Pac-Man board' };
  const lines = [
    `${width}×${height}, ${kind === 'neither' ? 'neither perfect nor a Pac-Man board' : names[kind]}`,
    `loops ${metrics.loops}, dead ends ${metrics.deadEnds}, shortest path ${shortest ?? 'none'}`,
    total === 0 ? 'valid' : `${total} ${total === 1 ? 'problem' : 'problems'}:`,
    ...problems.map(({ message }) => `- ${message}`),
  ];
  if (total > problems.length) lines.push(`- and ${total - problems.length} more`);
  return lines.join('\n');
}
