// A seed is forever: a hash in fixtures/seeds.json never changes, and a case is never removed.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { consumer, runModule } from './consumer.js';
import { publicTypes } from './declarations.js';
import pinned from './fixtures/seeds.json' with { type: 'json' };

beforeAll(() => {
  for (const folder of ['seeds', 'fixtures'])
    cpSync(join(import.meta.dirname, folder), join(consumer, folder), { recursive: true });
});

it('gives the pinned puzzle for each seed', () => {
  const report = JSON.parse(runModule(`await import('./seeds/print.js');`));
  expect(report).toEqual({ checked: Object.values(pinned).flat().length, moved: [] });
});

it('gives the same Sudokus without WebAssembly', () => {
  const cases = sweep(
    pinned.sudoku.filter(({ options }) => (options.size ?? 9) === 9),
    pinned.sudoku,
  );
  const printed = runModule(`delete globalThis.WebAssembly;
    const { checkSeeds } = await import('./seeds/check.js');
    const load = (engine) => import('puzzle-engines/' + engine);
    console.log(JSON.stringify(await checkSeeds({ sudoku: ${JSON.stringify(cases)} }, load)));`);
  expect(JSON.parse(printed)).toEqual({ checked: cases.length, moved: [] });
});

it('pins every option that can change a puzzle', () => {
  const { optionsOf } = publicTypes();
  for (const engine of Object.keys(pinned).filter((generator) => !generator.includes(' '))) {
    const used = pinned[engine].flatMap(({ options }) => Object.keys(options));
    const options = optionsOf(`puzzle-engines/${engine}`, 'GenerateOptions');
    expect(new Set([...used, 'maxSteps', 'timeoutMs']), engine).toEqual(new Set(options));
  }
});
