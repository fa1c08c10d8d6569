// Timing, native peers and tables, for every engine's benchmark.

import { execFileSync } from 'node:child_process';
import { delimiter } from 'node:path';

/** The milliseconds of each of `count` calls of `work(i)`. */
export function timeEach(count, work) {
  return Array.from({ length: count }, (_, i) => {
    const start = performance.now();
    work(i);
    return performance.now() - start;
  });
}

export function quantile(values, share) {
  return [...values].sort((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}

export const median = (values) => quantile(values, 0.5);
export const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** What a native peer prints, or null if it is not installed. Debian puts games outside the PATH. */
export function runPeer(program, args, debianPackage) {
  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games` };
  try {
    return execFileSync(program, args, { env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
    console.error(`${program} is not installed (Debian: ${debianPackage}), so it has no figure.`);
    return null;
  }
}

/** The milliseconds that one of Simon Tatham's programs reports for each of `count` puzzles. */
export function timeTatham(program, parameters, count) {
  const args = ['--generate', String(count), '--time-generation', parameters];
  const lines = runPeer(program, args, 'sgt-puzzles')?.trim().split('\n');
  return lines?.map((line) => 1000 * Number(line.split(' ').at(-1))) ?? [];
}

/** The milliseconds of `call` as the first thing that a process does, its import apart. */
export function timeColdRuns(count, modulePath, call) {
  const code = `const engine = await import('${new URL(`../../dist/${modulePath}`, import.meta.url)}');
    const start = performance.now(); engine.${call}; console.log(performance.now() - start);`;
  const once = () =>
    Number(execFileSync(process.execPath, ['--input-type=module', '-e', code], { env: {} }));
  return Array.from({ length: count }, once);
}

export const timeCold = (modulePath, call) => median(timeColdRuns(5, modulePath, call));

/** A Markdown table from objects with the same keys. Numbers get three significant digits. */
export function printTable(title, rows) {
  const show = (value) => {
    if (typeof value !== 'number') return value ?? '-';
    return Number.isNaN(value)
      ? '-'
      : Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 });
  };
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(show))];
  const widths = lines[0].map((_, column) =>
    Math.max(3, ...lines.map((line) => line[column].length)),
  );
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  console.log(`\n${title}\n`);
  for (const line of lines)
    console.log(`| ${line.map((text, i) => text.padEnd(widths[i])).join(' | ')} |`);
}
