// Apps store grades, so a grade in fixtures/grades.json never changes, and a case is never removed.

import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { consumer } from './consumer.js';
import pinned from './fixtures/grades.json' with { type: 'json' };

const require = createRequire(join(consumer, 'app.js'));

it.each(Object.entries(pinned))('gives the pinned grades in %s', (engine, cases) => {
  const { grade, parse } = require(`puzzle-engines/${engine}`);
  for (const { text, options, grade: expected } of cases) {
    expect(grade(parse(text, options)), text).toEqual({ status: 'solved', ...expected });
  }
});
