// `npm run bench [-- engine…]`: each engine's file runs in a process of its own, one after the other.

import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const known = readdirSync(new URL('.', import.meta.url)).flatMap(
  (name) => name.match(/^.*(?=\.bench\.js$)/) ?? [],
);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) throw new Error(`there is no benchmark "${unknown}": choose from ${known.join(', ')}`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen) {
  const file = fileURLToPath(new URL(`${name}.bench.js`, import.meta.url));
  if (spawnSync(process.execPath, [file], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
