// The three levels of `--help`, written from the verbs' own declarations.

import type { EngineCommand, Verb } from './command.js';

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, text]) => `  ${name.padEnd(width)}  ${text}`).join('\n');
}

function summaries(entries: Readonly<Record<string, { readonly summary: string }>>): string {
  return table(Object.entries(entries).map(([name, { summary }]) => [name, summary]));
}

export function programHelp(engines: Readonly<Record<string, EngineCommand>>): string {
  return [
    'Usage: puzzle-engines <engine> <verb> [file | -] [--options]',
    `Engines:\n${summaries(engines)}`,
    'Add --help after an engine or a verb for more. --version prints the version.',
    'Exit codes: 0 success, 1 no (single) solution, 2 bad input or usage.',
  ].join('\n\n');
}

export function engineHelp(name: string, { verbs }: EngineCommand): string {
  return `Usage: puzzle-engines ${name} <verb> [file | -] [--options]\n\nVerbs:\n${summaries(verbs)}`;
}

export function verbHelp(command: string, { summary, readsFile, flags }: Verb): string {
  const options = table(
    Object.entries(flags).map(([name, { value, help, needs }]) => [
      `--${name} ${value ?? ''}`,
      needs ? `with --${needs}, ${help}` : help,
    ]),
  );
  const usage = `Usage: puzzle-engines ${command}${readsFile ? ' [file | -]' : ''} [--options]`;
  return `${usage}\n\n${summary}\n\nOptions:\n${options}`;
}
