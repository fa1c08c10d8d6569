import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { compile } from '../../src/sudoku/kernel/assembly/compile.js';
import { loadKernel } from '../../src/sudoku/kernel/load.js';

it('runs as WebAssembly by default', () => {
  expect(loadKernel().advance.toString()).toMatch(/native code/);
});

it('holds the binary that its sources compile to', { tags: 'long' }, async () => {
  const isCurrent = readFileSync('src/sudoku/kernel/binary.ts', 'utf8') === (await compile());
  expect(isCurrent, 'binary.ts is stale: run `npm run kernel`').toBe(true);
});
