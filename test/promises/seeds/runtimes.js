// `npm run test:runtimes`: checks the pinned seeds on the build in other runtimes. Each argument is a
// program, by name or by path: any `node`, `deno` or `bun`. Chromium is in the browser tests.

import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';

const programs = process.argv.length > 2 ? process.argv.slice(2) : ['node', 'deno', 'bun'];
const script = join(import.meta.dirname, 'print.js');

function run(program, args) {
  const { error, status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${program} failed: ${error?.message ?? stderr}`);
  return stdout;
}

for (const program of programs) {
  const [version] = run(program, ['--version']).split('\n');
  const args = basename(program).startsWith('deno') ? ['run', '--allow-read', script] : [script];
  const { checked, moved } = JSON.parse(run(program, args));
  console.log(
    `${basename(program)} ${version}: ${checked - moved.length} of ${checked} seeds hold`,
  );
  for (const pin of moved) console.log(JSON.stringify(pin));
  if (moved.length > 0) process.exitCode = 1;
}
