// `generate --count`: several puzzles from one seed.

import type { Seed } from '../index.js';
import { SUCCESS, UsageError, type Invocation } from './command.js';
import type { Flags, FlagSpecs } from './flags.js';
import { report, writeLine, type Report } from './input.js';

export const COUNT_FLAG: FlagSpecs = {
  count: { value: 'N', help: 'how many; their seeds are SEED, SEED-2, SEED-3 and so on' },
};

export function readCount(flags: Flags): number {
  const count = flags.number('count') ?? 1;
  if (!Number.isSafeInteger(count) || count < 1) {
    throw new UsageError(`--count must be an integer, 1 or more, received ${count}`);
  }
  if (count > 1 && flags.has('svg'))
    throw new UsageError('--svg draws one puzzle, so --count must be 1');
  return count;
}

/** Writes each puzzle as it is made, and then reports the first one's seed. */
export async function writeSeries(
  invocation: Invocation,
  count: number,
  make: (seed: string | undefined, isFirst: boolean) => Report & { json: { seed: Seed } },
): Promise<number> {
  const { flags, terminal } = invocation;
  let firstSeed = flags.text('seed');
  for (let number = 1; number <= count; number++) {
    const made = make(number === 1 ? firstSeed : `${firstSeed!}-${number}`, number === 1);
    firstSeed ??= String(made.json.seed);
    await report(invocation, made);
  }
  if (!flags.has('json')) await writeLine(terminal.stderr, `seed ${firstSeed!}`);
  return SUCCESS;
}
