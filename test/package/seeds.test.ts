// A seed is forever: a hash in fixtures/seeds.json never changes, and a case is never removed.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { sweep } from '../sweep.js';
import { consumer, runModule } from './consumer.js';
import { publicTypes } from './declarations.js';
import pinned from './fixtures/seeds.json' with { type: 'json' };

beforeAll(() => {
  cpSync(join(import.meta.dirname, 'seeds'), join(consumer, 'seeds'), { recursive: true });
});

function expectUnmoved(cases, setUp = '') {
  const printed = runModule(`${setUp}
    const { checkSeeds } = await import('./seeds/check.js');
    const load = (engine) => import('puzzle-engines/' + engine);
    console.log(JSON.stringify(await checkSeeds(${JSON.stringify(cases)}, load)));`);
  expect(JSON.parse(printed)).toEqual({ checked: Object.values(cases).flat().length, moved: [] });
}

// The browser tests check every case.
const sampleOf = (cases) => cases.filter((_, i) => i % sweep(4, 1) === 0);

it('gives the pinned puzzle for each seed', () => {
  expectUnmoved(
    Object.fromEntries(Object.entries(pinned).map(([name, cases]) => [name, sampleOf(cases)])),
  );
});

it('gives the same Sudokus without WebAssembly', () => {
  expectUnmoved({ sudoku: sampleOf(pinned.sudoku) }, 'delete globalThis.WebAssembly;');
});

it('pins every option that can change a puzzle', () => {
  const { optionsOf } = publicTypes();
  for (const engine of Object.keys(pinned).filter((generator) => !generator.includes(' '))) {
    const used = pinned[engine].flatMap(({ options }) => Object.keys(options));
    const options = optionsOf(`puzzle-engines/${engine}`, 'GenerateOptions');
    expect(new Set([...used, 'maxSteps', 'timeoutMs']), engine).toEqual(new Set(options));
  }
});
