// From arguments to an exit code: picks the verb, parses its flags, and turns errors into one line.

import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { GenerationError, ParseError } from '../index.js';
import type { Terminal, Verb } from './command.js';
import { ENGINES, loadEngines } from './engines.js';
import { BAD_INPUT, NO_SOLUTION, SUCCESS, UsageError } from './exit.js';
import { Flags } from './flags.js';
import { engineHelp, programHelp, verbHelp } from './help.js';
import { writeLine } from './output.js';

export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  try {
    return await dispatch(args, terminal);
  } catch (error) {
    if (!isUsersFault(error)) throw error;
    await writeLine(terminal.stderr, `puzzle-engines: ${error.message}`);
    return error instanceof GenerationError ? NO_SOLUTION : BAD_INPUT;
  }
}

/** A system error, such as a missing file, has a `syscall`. */
function isUsersFault(error: unknown): error is Error {
  const kinds = [UsageError, ParseError, GenerationError, RangeError, TypeError];
  return (
    kinds.some((kind) => error instanceof kind) || (error instanceof Error && 'syscall' in error)
  );
}

async function dispatch(args: readonly string[], terminal: Terminal): Promise<number> {
  const [engineName, verbName, ...rest] = args;
  const showHelp = async (help: string, request: string | undefined): Promise<number> => {
    await writeLine(request === undefined ? terminal.stderr : terminal.stdout, help);
    return request === undefined ? BAD_INPUT : SUCCESS;
  };
  if (engineName === '--version' || engineName === '-v') {
    const manifest = createRequire(import.meta.url)('../../package.json') as { version: string };
    await writeLine(terminal.stdout, manifest.version);
    return SUCCESS;
  }
  if (engineName === undefined || isHelp(engineName)) {
    return showHelp(programHelp(await loadEngines()), engineName);
  }
  const engine = await pick('engine', ENGINES, engineName)();
  if (verbName === undefined || isHelp(verbName)) {
    return showHelp(engineHelp(engineName, engine), verbName);
  }
  const verb = pick('verb', engine.verbs, verbName);
  if (rest.some(isHelp)) return showHelp(verbHelp(`${engineName} ${verbName}`, verb), '--help');
  return verb.run({ terminal, engine: engineName, ...parseArguments(verb, rest) });
}

function isHelp(arg: string): boolean {
  return arg === '--help' || arg === '-h';
}

function pick<Entry>(kind: string, entries: Readonly<Record<string, Entry>>, name: string): Entry {
  if (Object.hasOwn(entries, name)) return entries[name]!;
  throw new UsageError(
    `the ${kind} must be one of ${Object.keys(entries).join(', ')}, received "${name}"`,
  );
}

function parseArguments(verb: Verb, args: string[]): { file: string; flags: Flags } {
  const options = Object.fromEntries(
    Object.entries(verb.flags).map(([name, { value }]) => [
      name,
      { type: value ? 'string' : 'boolean' } as const,
    ]),
  );
  const { values, positionals } = parseArgs({ args, options, allowPositionals: verb.readsFile });
  if (positionals.length > 1) {
    throw new UsageError(`expected one file, received ${positionals.length}`);
  }
  const flags = new Flags(values);
  flags.allowOneOf('json', 'svg');
  for (const [name, { value, needs }] of Object.entries(verb.flags)) {
    if (!flags.has(name)) continue;
    if (needs && !flags.has(needs)) throw new UsageError(`--${name} needs --${needs}`);
    // A wrong number is refused before any input is read, and not in the middle of the answers.
    if (value === 'N') flags.number(name);
  }
  return { file: positionals[0] ?? '-', flags };
}
