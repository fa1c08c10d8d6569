// Generates in a worker thread, and sends the values back. A message loses a value's class, so
// `toJSON` goes on one side and `fromJSON` on the other. It is the same with a browser's Worker.

import { once } from 'node:events';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import {
  format,
  generate,
  isSolved,
  Tectonic,
  type GenerateOptions,
  type Generated,
} from 'puzzle-engines/tectonic';

async function generateInWorker(options: GenerateOptions): Promise<Generated> {
  const worker = new Worker(new URL(import.meta.url));
  try {
    worker.postMessage(options);
    const [{ puzzle, solution, seed }] = await once(worker, 'message');
    return { puzzle: Tectonic.fromJSON(puzzle), solution: Tectonic.fromJSON(solution), seed };
  } finally {
    await worker.terminate();
  }
}

if (isMainThread) {
  const { puzzle, solution } = await generateInWorker({
    width: 20,
    difficulty: 'hard',
    seed: 'big',
  });
  console.log(format(puzzle));
  console.log(`# The solution is ${isSolved(solution) ? 'right' : 'wrong'}.`);
} else {
  parentPort?.on('message', (options: GenerateOptions) => {
    const { puzzle, solution, seed } = generate(options);
    parentPort?.postMessage({ puzzle: puzzle.toJSON(), solution: solution.toJSON(), seed });
  });
}
