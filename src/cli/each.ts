// Runs a verb on each puzzle of its input.

import { ParseError } from '../index.js';
import { parseEach, type ParsedPuzzle } from '../tectonic/index.js';
import { BAD_INPUT, UsageError, type Invocation, type Verb } from './command.js';
import type { Flags, FlagSpecs } from './flags.js';
import { readText, report, writeLine, type Report } from './input.js';

const SIZE_FLAGS: FlagSpecs = {
  width: { value: 'N', help: "the columns of Krazydad's clues;zones" },
  height: { value: 'N', help: 'or its rows' },
};

/** What a verb says of one puzzle. */
export interface Answer extends Report {
  readonly exitCode: number;
}

/** A bad row is reported, and the rest go on. The exit code is that of the worst puzzle. */
export function onEachPuzzle(
  summary: string,
  ownFlags: FlagSpecs,
  answer: (item: ParsedPuzzle, flags: Flags) => Answer,
): Verb {
  const run = async (invocation: Invocation): Promise<number> => {
    const { flags, terminal } = invocation;
    const size = { width: flags.number('width'), height: flags.number('height') };
    const items = parseEach(await readText(invocation), size);
    let worst: number | undefined;
    for (const item of flags.has('svg') ? onlyOne(items) : items) {
      if (item instanceof ParseError) {
        worst = BAD_INPUT;
        await writeLine(terminal.stderr, `puzzle-engines: ${item.message}`);
        continue;
      }
      const result = answer(item, flags);
      worst = Math.max(worst ?? 0, result.exitCode);
      await report(invocation, result);
    }
    if (worst === undefined) throw new UsageError('the input holds no puzzle');
    return worst;
  };
  return { summary, readsFile: true, flags: { ...ownFlags, ...SIZE_FLAGS }, run };
}

function onlyOne([first, second]: Iterable<ParsedPuzzle | ParseError>): ParsedPuzzle[] {
  if (first instanceof ParseError) throw first;
  if (second instanceof ParseError) throw second;
  if (!second) return first ? [first] : [];
  throw new UsageError(`--svg draws one puzzle, but a second starts on line ${second.line}`);
}
