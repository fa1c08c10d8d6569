#!/usr/bin/env node
// The `puzzle-engines` command.

import { BAD_INPUT } from './exit.js';
import { run } from './run.js';

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`puzzle-engines: can't write the output: ${error.message}\n`);
  process.exit(BAD_INPUT);
});
// Not a success, since the results may be going elsewhere, and are now cut short.
process.stderr.on('error', () => process.exit(BAD_INPUT));

process.exitCode = await run(process.argv.slice(2), process);
