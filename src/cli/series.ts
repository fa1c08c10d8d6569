// Every engine's `generate`: one puzzle, or a series of them from one seed.

import type { Seed } from '../index.js';
import type { Invocation, Verb } from './command.js';
import { SUCCESS, UsageError } from './exit.js';
import { BUDGET_FLAGS, OUTPUT_FLAGS, type Flags, type FlagSpecs } from './flags.js';
import { render, write, writeLine, type Report } from './output.js';

/** A generated puzzle. Its JSON is the result of the library's `generate`. */
export interface Made extends Report {
  readonly json: { readonly seed: Seed };
  /** What a player needs to know besides the puzzle, such as where to start. */
  readonly note?: string;
}

export type Make = (seed: string | undefined) => Made;

export interface PuzzleMaker {
  readonly summary: string;
  /** Its own flags. Those of the seed, the series, the budget and the output are added. */
  readonly flags: FlagSpecs;
  /** Whether each text starts with a heading, and so needs no empty line above it. */
  readonly hasHeadings?: boolean;
  /** Reads the flags, and any file that they name, once for the whole series. */
  readonly prepare: (invocation: Invocation) => Make | Promise<Make>;
}

const SERIES_FLAGS: FlagSpecs = {
  seed: { value: 'TEXT', help: 'fixes the puzzle; without it, one is drawn and reported' },
  count: { value: 'N', help: 'how many; their seeds are SEED, SEED-2, SEED-3 and so on' },
};

export function generateVerbOf(maker: PuzzleMaker): Verb {
  return {
    summary: maker.summary,
    readsFile: false,
    flags: { ...maker.flags, ...SERIES_FLAGS, ...BUDGET_FLAGS, ...OUTPUT_FLAGS },
    run: (invocation) => writeSeries(invocation, maker),
  };
}

function readCount(flags: Flags): number {
  const count = flags.number('count') ?? 1;
  if (!Number.isSafeInteger(count) || count < 1) {
    throw new UsageError(`--count must be an integer, 1 or more, received ${count}`);
  }
  if (count > 1 && flags.has('svg'))
    throw new UsageError('--svg draws one puzzle, so --count must be 1');
  return count;
}

async function writeSeries(invocation: Invocation, maker: PuzzleMaker): Promise<number> {
  const { flags, terminal } = invocation;
  const count = readCount(flags);
  const make = await maker.prepare(invocation);
  let firstSeed = flags.text('seed');
  for (let number = 1; number <= count; number++) {
    const made = make(number === 1 ? firstSeed : `${firstSeed!}-${number}`);
    firstSeed ??= String(made.json.seed);
    const output = render(flags, made);
    const isTall = typeof output === 'string' && output.trimEnd().includes('\n');
    if (number > 1 && isTall && !maker.hasHeadings) await write(terminal.stdout, '\n');
    await write(terminal.stdout, output);
    if (flags.has('json')) continue;
    if (made.note) await writeLine(terminal.stderr, `seed ${made.json.seed}, ${made.note}`);
    else if (number === count) await writeLine(terminal.stderr, `seed ${firstSeed}`);
  }
  return SUCCESS;
}
