// The verbs that read puzzles: each is a reader, and an answer to one puzzle.

import { ParseError } from '../index.js';
import type { Invocation, Verb } from './command.js';
import { BAD_INPUT, SUCCESS, UsageError } from './exit.js';
import type { Flags, FlagSpecs } from './flags.js';
import { render, write, writeLine, type Report } from './output.js';

/** How an engine's puzzles are read, and the flags that steer it. */
export interface InputReader<Item> {
  readonly flags: FlagSpecs;
  readonly read: (invocation: Invocation) => Promise<Iterable<Item | ParseError>>;
}

/** What a verb says of one puzzle. */
export interface Answer extends Report {
  readonly exitCode: number;
  /** Text that is written first, a piece at a time, as it may be too long to hold. */
  readonly preamble?: Iterable<string>;
  /** A line for standard error. */
  readonly note?: string | undefined;
}

export interface PuzzleVerb<Item> {
  readonly summary: string;
  readonly flags: FlagSpecs;
  readonly answer: (item: Item, flags: Flags) => Answer;
}

/** A bad puzzle is reported, and the rest go on. The exit code is that of the worst one. */
export function forEachPuzzle<Item>(reader: InputReader<Item>, verb: PuzzleVerb<Item>): Verb {
  const run = async (invocation: Invocation): Promise<number> => {
    const { flags, terminal } = invocation;
    let worst: number | undefined;
    for (const item of await reader.read(invocation)) {
      if (item instanceof ParseError) {
        worst = BAD_INPUT;
        await writeLine(terminal.stderr, `puzzle-engines: ${item.message}`);
        continue;
      }
      const answer = verb.answer(item, flags);
      worst = Math.max(worst ?? SUCCESS, answer.exitCode);
      for (const piece of answer.preamble ?? []) await write(terminal.stdout, piece);
      await write(terminal.stdout, render(flags, answer));
      if (answer.note !== undefined) await writeLine(terminal.stderr, answer.note);
    }
    if (worst === undefined) throw new UsageError('the input holds no puzzle');
    return worst;
  };
  return { summary: verb.summary, readsFile: true, flags: { ...verb.flags, ...reader.flags }, run };
}

/** A picture is one document, so `--svg` refuses a second puzzle before anything is written. */
export function oneIfDrawn<Item extends { readonly line: number }>(
  items: Iterable<Item | ParseError>,
  flags: Flags,
): Iterable<Item | ParseError> {
  if (!flags.has('svg')) return items;
  const [first, second] = items;
  if (first instanceof ParseError) throw first;
  if (second instanceof ParseError) throw second;
  if (!second) return first ? [first] : [];
  throw new UsageError(`--svg draws one puzzle, but a second starts on line ${second.line}`);
}
