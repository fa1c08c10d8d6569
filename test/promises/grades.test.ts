// Apps store grades, so a puzzle keeps the grade that fixtures/grades.json gives it.

import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import pinned from './fixtures/grades.json' with { type: 'json' };

it.each(Object.entries(pinned))('gives the pinned grades in %s', async (engine, cases) => {
  const { grade, parse } = await import(pathToFileURL(`compiled/${engine}/index.js`).href);
  for (const { text, options, grade: expected } of cases) {
    expect(grade(parse(text, options)), text).toEqual({ status: 'solved', ...expected });
  }
});
