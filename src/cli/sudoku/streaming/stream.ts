// A file of any length, answered piece by piece, in order and in constant memory.

import { ParseError } from '../../../index.js';
import type { ParsedPuzzle } from '../../../sudoku/index.js';
import type { Invocation, Verb } from '../../command.js';
import { BAD_INPUT, SUCCESS, UsageError } from '../../exit.js';
import type { FlagSpecs } from '../../flags.js';
import { write, writeLine } from '../../output.js';
import { ProgressLine } from '../../progress.js';
import { GRID_FLAGS, readOne, readPieces } from '../formats.js';
import { answerAll, STREAMED_VERBS, type BatchAnswers, type BatchRequest } from './batch.js';
import { Pool } from './pool.js';

const MOST_JOBS = 256;
/** Some milliseconds of work: little enough to share a short file, enough to be worth a message. */
const QUICK_BATCH = 500;
const SLOW_BATCH = 10;
/** Enough batches under way that a worker never waits for a slow one of another. */
const BATCHES_PER_JOB = 8;

type Batch = ParsedPuzzle[] | ParseError;

export function streamed(verb: BatchRequest['verb'], moreFlags: FlagSpecs = {}): Verb {
  const { summary, flags } = STREAMED_VERBS[verb];
  return {
    summary,
    readsFile: true,
    flags: { ...flags, ...moreFlags, ...GRID_FLAGS },
    run: (invocation) => answerFile(invocation, { verb, flagValues: invocation.flags.values }),
  };
}

/** Resolves to the exit code: that of the worst puzzle. */
async function answerFile(invocation: Invocation, request: BatchRequest): Promise<number> {
  const { flags, terminal } = invocation;
  const jobs = flags.number('jobs') ?? 1;
  if (!Number.isInteger(jobs) || jobs < 1 || jobs > MOST_JOBS) {
    throw new UsageError(`--jobs must be an integer from 1 to ${MOST_JOBS}, received ${jobs}`);
  }
  const pool = jobs > 1 ? new Pool(request, jobs) : undefined;
  const progress = new ProgressLine(terminal);
  let code = SUCCESS;

  const deliver = async (batch: Batch, answers: BatchAnswers | undefined): Promise<void> => {
    if (batch instanceof ParseError) {
      code = BAD_INPUT;
      progress.clear();
      await writeLine(terminal.stderr, `puzzle-engines: ${batch.message}`);
      return;
    }
    code = Math.max(code, answers!.exitCode);
    progress.makeWayForOutput();
    await write(terminal.stdout, answers!.text);
    progress.add(batch.length);
  };

  // Each delivery waits for the one before it, and reading waits while too many are under way.
  const deliveries: Promise<void>[] = [];
  try {
    for await (const batch of readBatches(invocation, request)) {
      const answers =
        batch instanceof ParseError
          ? undefined
          : (pool?.answer(batch) ?? answerAll(request, batch));
      const delivery = Promise.all([answers, deliveries.at(-1)]).then(([ready]) =>
        deliver(batch, ready),
      );
      // A failure is thrown below, when its turn comes.
      delivery.catch(() => undefined);
      deliveries.push(delivery);
      if (deliveries.length > (pool ? jobs * BATCHES_PER_JOB : 0)) await deliveries.shift();
    }
    await deliveries.at(-1);
  } finally {
    progress.clear();
    await pool?.close();
  }
  return code;
}

async function* readBatches(
  invocation: Invocation,
  request: BatchRequest,
): AsyncGenerator<Batch, void> {
  if (invocation.flags.has('svg')) {
    // A picture is one document, so nothing is written unless the file holds one puzzle.
    yield [await readOne(invocation, '--svg draws only one')];
    return;
  }
  for await (const items of readPieces(invocation)) yield* inBatches(items, request);
}

function inBatches(items: readonly (ParsedPuzzle | ParseError)[], request: BatchRequest): Batch[] {
  const batches: Batch[] = [];
  for (const item of items) {
    const last = batches.at(-1);
    if (item instanceof ParseError) batches.push(item);
    else if (Array.isArray(last) && last.length < batchSize(item, request)) last.push(item);
    else batches.push([item]);
  }
  return batches;
}

function batchSize({ puzzle }: ParsedPuzzle, { verb }: BatchRequest): number {
  return verb === 'grade' || puzzle.size > 9 ? SLOW_BATCH : QUICK_BATCH;
}
