// Worker threads that answer batches of puzzles.

import { Worker } from 'node:worker_threads';
import type { Stored } from '../../../index.js';
import type { ParsedPuzzle, Symbols } from '../../../sudoku/index.js';
import type { BatchAnswers, BatchRequest } from './batch.js';

/** A usual 9×9 travels as its clues, which is several times cheaper to send than its JSON. */
export interface PackedBatch {
  readonly puzzles: readonly (string | Stored)[];
  readonly lines: readonly number[];
  readonly alphabets: readonly Symbols[];
}

interface PendingBatch {
  readonly resolve: (answers: BatchAnswers) => void;
  readonly reject: (error: unknown) => void;
}

interface Thread {
  readonly worker: Worker;
  /** Oldest first, as a worker answers in order. */
  readonly waiting: PendingBatch[];
}

export class Pool {
  private readonly request: BatchRequest;
  private readonly size: number;
  private readonly threads: Thread[] = [];

  constructor(request: BatchRequest, size: number) {
    this.request = request;
    this.size = size;
  }

  answer(items: readonly ParsedPuzzle[]): Promise<BatchAnswers> {
    const { worker, waiting } = this.leastBusy();
    return new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage(pack(items));
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map(({ worker }) => worker.terminate()));
  }

  /** A thread is started only when the others have work. */
  private leastBusy(): Thread {
    const [best] = [...this.threads].sort((a, b) => a.waiting.length - b.waiting.length);
    if (best && (best.waiting.length === 0 || this.threads.length === this.size)) return best;
    const worker = new Worker(new URL('./worker.js', import.meta.url), {
      workerData: this.request,
    });
    const waiting: PendingBatch[] = [];
    worker.on('message', (answers: BatchAnswers) => {
      waiting.shift()!.resolve(answers);
    });
    worker.on('error', (error) => {
      for (const { reject } of waiting) reject(error);
    });
    this.threads.push({ worker, waiting });
    return { worker, waiting };
  }
}

function pack(items: readonly ParsedPuzzle[]): PackedBatch {
  return {
    puzzles: items.map(({ puzzle }) => {
      const { size, shape, clues, digits, marks } = puzzle;
      const isUsual = size === 9 && shape.regions === undefined && !shape.diagonals;
      return isUsual && clues === digits && marks.length === 0 ? clues : puzzle.toJSON();
    }),
    lines: items.map(({ line }) => line),
    alphabets: items.map(({ symbols }) => symbols),
  };
}
