// `maze solve`, `audit` and `convert`: the verbs that read a maze.

import { audit, parse, solve, type Audit } from '../../maze/index.js';
import { exitCodeOf, NO_SOLUTION, SUCCESS, type Invocation } from '../command.js';
import { readText, report, writeLine } from '../input.js';
import { render } from './formats.js';

const VERDICTS = {
  unsolvable: 'unsolvable: there is no way through',
  exhausted: 'exhausted: the budget ran out',
};

export async function runSolve(invocation: Invocation): Promise<number> {
  const { flags, terminal } = invocation;
  const puzzle = parse(await readText(invocation));
  const from = flags.point('from');
  const result = solve(puzzle, { from, to: flags.point('to'), ...flags.budget() });
  const path = result.status === 'solved' ? result.path : undefined;
  const answer = result.status === 'solved' ? result.path : VERDICTS[result.status];
  if (['style', 'svg', 'shade'].some((name) => flags.has(name))) {
    await writeLine(terminal.stdout, render(flags, puzzle, { json: result, path, from }));
    if (path === undefined) await writeLine(terminal.stderr, answer);
  } else {
    await report(invocation, { json: result, text: () => answer });
  }
  return exitCodeOf(result);
}

export async function runAudit(invocation: Invocation): Promise<number> {
  const result = audit(await readText(invocation));
  await report(invocation, { json: result, text: () => auditText(result) });
  return result.valid ? SUCCESS : NO_SOLUTION;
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

export async function runConvert(invocation: Invocation): Promise<number> {
  const puzzle = parse(await readText(invocation));
  await writeLine(invocation.terminal.stdout, render(invocation.flags, puzzle, { json: puzzle }));
  return SUCCESS;
}
