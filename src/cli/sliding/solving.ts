// `sliding solve`: a solution, the boards along it, or a comparison of strategies.

import {
  format,
  formatMoves,
  replay,
  solve,
  toSvg,
  type Goal,
  type Notation,
  type SlidingBoard,
  type SolveResult,
  type Strategy,
} from '../../sliding/index.js';
import { exitCodeOf, UsageError, type Invocation } from '../command.js';
import { report, writeLine } from '../input.js';
import { countMoves, VERDICTS } from './wording.js';

export async function solveBoard(
  invocation: Invocation,
  board: SlidingBoard,
  goal: Goal,
): Promise<number> {
  const { flags, terminal } = invocation;
  if (flags.has('steps') && (flags.has('json') || flags.has('svg'))) {
    throw new UsageError('choose one of --steps, --json and --svg');
  }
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
