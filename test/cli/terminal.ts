import { Readable, Writable } from 'node:stream';
import { run } from '../../src/cli/run.js';

/** Runs the command line in this process. `args` is an array, or words split at spaces. */
export async function cli(args, input = '', isTTY = false) {
  const output = { stdout: [], stderr: [] };
  const sink = (chunks) =>
    new Writable({
      write(chunk, _, done) {
        chunks.push(chunk);
        done();
      },
    });
  const code = await run(Array.isArray(args) ? args : args.split(' '), {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: sink(output.stdout),
    stderr: Object.assign(sink(output.stderr), { isTTY }),
  });
  const bytes = Buffer.concat(output.stdout);
  return { code, bytes, stdout: bytes.toString(), stderr: Buffer.concat(output.stderr).toString() };
}
