#!/usr/bin/env node
// The `puzzle-engines` command.

import { BAD_INPUT } from './command.js';
import { run } from './run.js';

// A reader such as `head` may close the pipe early, which is no fault.
function onWriteError(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`puzzle-engines: can't write the output: ${error.message}\n`);
  process.exit(BAD_INPUT);
}
process.stdout.on('error', onWriteError);
process.stderr.on('error', onWriteError);

process.exitCode = await run(process.argv.slice(2), process);
