#!/usr/bin/env node
// The `puzzle-engines` command.

import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { BAD_INPUT } from './exit.js';
import { run } from './run.js';

const STDOUT = 1;

/** Node's own stream takes a write that a full disk has cut short for a success. */
function outputToFile(): Writable {
  return new Writable({
    write(chunk: Buffer, _, done) {
      try {
        writeFileSync(STDOUT, chunk);
        done();
      } catch (error) {
        done(error as Error);
      }
    },
  });
}

const stdout = fstatSync(STDOUT).isFile() ? outputToFile() : process.stdout;
let needsReader = true;

// A reader such as `head` may close the pipe early, which is no fault.
stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') {
    process.stderr.write(`puzzle-engines: can't write the output: ${error.message}\n`);
    process.exit(BAD_INPUT);
  }
  if (needsReader) process.exit();
});
// Not a success, since the results may be going elsewhere, and are now cut short.
process.stderr.on('error', () => process.exit(BAD_INPUT));

process.exitCode = await run(process.argv.slice(2), {
  // Opened only if it is read.
  get stdin() {
    return process.stdin;
  },
  stdout,
  stderr: process.stderr,
  outliveReader: () => (needsReader = false),
});
