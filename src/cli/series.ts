// Every engine's `generate`: one puzzle, or a series of them from one seed.

import type { Seed } from '../index.js';
import type { Invocation, Verb } from './command.js';
import { SUCCESS, UsageError } from './exit.js';
import { BUDGET_FLAGS, OUTPUT_FLAGS, type Flags, type FlagSpecs } from './flags.js';
import { Folder } from './folder.js';
import { render, write, writeLine, type Report } from './output.js';
import { ProgressLine } from './progress.js';

/** A generated puzzle. Its JSON is the result of the library's `generate`. */
export interface GeneratedReport extends Report {
  readonly json: { readonly seed: Seed };
  /** The solution, in the same three forms. It is made only on request. */
  readonly answer: () => Report | Promise<Report>;
  /** What a player needs to know besides the puzzle, such as where to start. */
  readonly note?: string;
}

/** It lets the event loop turn, so that Ctrl-C is heard while files are being written. */
export type MakePuzzle = (seed: string | undefined) => Promise<GeneratedReport>;

export interface PuzzleMaker {
  readonly summary: string;
  /** Its own flags. Those of the seed, the series, the budget and the output are added. */
  readonly flags: FlagSpecs;
  /** Whether each text starts with a heading, and so needs no empty line above it. */
  readonly hasHeadings?: boolean;
  /** Reads the flags, and any file that they name, once for the whole series. */
  readonly prepare: (invocation: Invocation) => MakePuzzle | Promise<MakePuzzle>;
}

const SERIES_FLAGS: FlagSpecs = {
  seed: { value: 'TEXT', help: 'fixes the puzzle; without it, one is drawn and reported' },
  count: { value: 'N', help: 'how many; their seeds are SEED, SEED-2, SEED-3 and so on' },
  out: { value: 'FOLDER', help: 'write a numbered file for each puzzle, and list their seeds' },
  answers: { needs: 'out', help: 'write each answer beside its puzzle' },
  force: { needs: 'out', help: 'replace files that exist' },
  solution: { help: 'write the answer in place of the puzzle; with --svg, an answer key' },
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
  return count;
}

function checkCombination(flags: Flags, count: number): void {
  flags.allowOneOf('answers', 'solution');
  flags.allowOneOf('solution', 'json');
  if (count > 1 && flags.has('svg') && !flags.has('out')) {
    throw new UsageError('--svg draws one puzzle, so --count must be 1 unless --out is given');
  }
}

async function writeSeries(invocation: Invocation, maker: PuzzleMaker): Promise<number> {
  const { flags, terminal } = invocation;
  const count = readCount(flags);
  checkCombination(flags, count);
  const path = flags.text('out');
  const folder = path === undefined ? undefined : new Folder(invocation, path, count);
  const make = await maker.prepare(invocation);
  const progress = new ProgressLine(terminal, count);
  let firstSeed = flags.text('seed');

  async function print(number: number, made: GeneratedReport, puzzle: Report): Promise<void> {
    if (flags.has('svg') && !puzzle.svg) throw new UsageError('this answer has no picture');
    const output = render(flags, puzzle);
    // The first seed gives all the others, so it stands for them unless there is more to say. A
    // series shows it at the start, since it may be stopped.
    const isSeedDue = !flags.has('json') && (number === 1 || made.note !== undefined);
    const isSeedFirst = count > 1 && made.note === undefined;
    if (isSeedDue && isSeedFirst) await showSeed(made);
    progress.makeWayForOutput();
    if (number > 1 && !maker.hasHeadings && isTall(output)) await write(terminal.stdout, '\n');
    await write(terminal.stdout, output);
    if (isSeedDue && !isSeedFirst) await showSeed(made);
  }

  function showSeed(made: GeneratedReport): Promise<void> {
    progress.clear();
    return writeLine(terminal.stderr, seedLineOf(made));
  }

  if (folder) terminal.outliveReader?.();
  try {
    if (count > 1) progress.add(0);
    for (let number = 1; number <= count; number++) {
      const made = await make(number === 1 ? firstSeed : `${firstSeed!}-${number}`);
      firstSeed ??= String(made.json.seed);
      const puzzle = flags.has('solution') ? await made.answer() : made;
      if (folder) {
        const answer = flags.has('answers') ? await made.answer() : undefined;
        const file = await folder.save(number, { puzzle, answer });
        progress.makeWayForOutput();
        // Not `writeLine`, which would fail once the reader of the list has gone.
        await new Promise((done) => terminal.stdout.write(`${file}\t${seedLineOf(made)}\n`, done));
      } else {
        await print(number, made, puzzle);
      }
      if (number < count) progress.add(1);
    }
  } finally {
    progress.clear();
  }
  return SUCCESS;
}

function seedLineOf({ json, note }: GeneratedReport): string {
  return note ? `seed ${json.seed}, ${note}` : `seed ${json.seed}`;
}

function isTall(output: string | Uint8Array): boolean {
  return typeof output === 'string' && output.trimEnd().includes('\n');
}
