// A seed keeps its puzzle. `--update` gives a hash to each case that has none, and changes no other.

import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { checkSeeds } from './seeds/check.js';
import { fileOf, pinned } from './seeds/pinned.js';

const load = (engine) => import(pathToFileURL(`compiled/${engine}/index.js`).href);

it.each(Object.keys(pinned))('gives the pinned puzzles of %s', async (generator) => {
  const lines = [];
  for (const pin of pinned[generator]) {
    const { moved } = await checkSeeds({ [generator]: [pin] }, load);
    if (pin.sha1) expect.soft(moved).toEqual([]);
    lines.push(JSON.stringify({ ...pin, sha1: pin.sha1 ?? moved[0].received }));
  }
  await expect(`[\n${lines.join(',\n')}\n]\n`).toMatchFileSnapshot(fileOf(generator));
});
