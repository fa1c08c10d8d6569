// A seed keeps its puzzle. `--update` gives a hash to each case that has none, and changes no other.

import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { checkSeeds } from './seeds/check.js';
import { fileOf, pinned } from './seeds/pinned.js';

const load = (engine) => import(pathToFileURL(`compiled/${engine}/index.js`).href);

async function expectUnmoved(generator) {
  const lines = [];
  for (const pin of pinned[generator]) {
    const { moved } = await checkSeeds({ [generator]: [pin] }, load);
    if (pin.sha1) expect.soft(moved).toEqual([]);
    lines.push(JSON.stringify({ ...pin, sha1: pin.sha1 ?? moved[0].received }));
  }
  await expect(`[\n${lines.join(',\n')}\n]\n`).toMatchFileSnapshot(fileOf(generator));
}

for (const generator of Object.keys(pinned)) {
  const tags = ['sudoku', 'sudoku/variants'].includes(generator) ? ['long'] : [];
  it(`gives the pinned puzzles of ${generator}`, { tags }, () => expectUnmoved(generator));
}
