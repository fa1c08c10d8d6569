// A sample of the pinned seeds, from the installed package. The browser tests check all on the build.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { pinned } from '../promises/seeds/pinned.js';
import { sweep } from '../sweep.js';
import { consumer, runModule } from './consumer.js';

const sampleOf = (cases) => cases.filter((_, i) => i % sweep(8, 1) === 0);

it.each([
  ['every generator', Object.keys(pinned), ''],
  ['Sudoku without WebAssembly', ['sudoku'], 'delete globalThis.WebAssembly;'],
])('gives the pinned puzzles of %s', (_, generators, setUp) => {
  const cases = Object.fromEntries(generators.map((name) => [name, sampleOf(pinned[name])]));
  cpSync('test/promises/seeds/check.js', join(consumer, 'check-seeds.js'));
  const printed = runModule(`${setUp}
    const { checkSeeds } = await import('./check-seeds.js');
    const load = (engine) => import('puzzle-engines/' + engine);
    console.log(JSON.stringify(await checkSeeds(${JSON.stringify(cases)}, load)));`);
  expect(JSON.parse(printed)).toEqual({ checked: Object.values(cases).flat().length, moved: [] });
});
