// What a command or a serverless call pays: an import and a first puzzle, in a new process.
// `BASELINE=folder` sets another build of the package beside this one, and they take turns.

import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { median, printTable } from './measure.js';

const RUNS = 21;
const CALLS = {
  minesweeper: "generate({ preset: 'expert', seed })",
  sudoku: 'generate({ seed })',
  'sudoku/variants': 'generate({ size: 6, seed })',
  tectonic: 'generate({ seed })',
  maze: 'generate({ seed })',
  sliding: 'generate({ seed })',
};
const builds = [resolve(import.meta.dirname, '../..'), process.env.BASELINE].filter(Boolean);

function timeOnce(build, path, seed) {
  const code = `const seed = ${seed}, start = performance.now();
    const engine = await import('${pathToFileURL(resolve(build, `dist/${path}/index.js`))}');
    const imported = performance.now();
    engine.${CALLS[path]};
    console.log(JSON.stringify({ importMs: imported - start, totalMs: performance.now() - start }));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', code], { env: {} }),
  );
}

function rowOf(path) {
  const runs = Array.from({ length: RUNS }, (_, seed) =>
    builds.map((build) => timeOnce(build, path, seed)),
  );
  const [totalMs, baselineMs] = builds.map((_, i) => median(runs.map((run) => run[i].totalMs)));
  return {
    path,
    import: median(runs.map(([ours]) => ours.importMs)),
    'with a first puzzle': totalMs,
    baseline: baselineMs,
    ratio: totalMs / baselineMs,
  };
}

printTable('Importing in a new process, median ms', Object.keys(CALLS).map(rowOf));
