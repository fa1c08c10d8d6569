// A thread of the pool.

import { parentPort, workerData } from 'node:worker_threads';
import { parse, Sudoku } from '../../../sudoku/index.js';
import { answerAll, type BatchRequest } from './batch.js';
import type { PackedBatch } from './pool.js';

parentPort!.on('message', ({ puzzles, lines, alphabets }: PackedBatch) => {
  const items = puzzles.map((packed, i) => ({
    puzzle: typeof packed === 'string' ? parse(packed) : Sudoku.fromJSON(packed),
    line: lines[i]!,
    symbols: alphabets[i]!,
  }));
  parentPort!.postMessage(answerAll(workerData as BatchRequest, items));
});
