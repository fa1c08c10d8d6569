// Whatever is exported stays for good. fixtures/types/ has a line for each part of the public types.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { importPaths } from './consumer.js';
import { publicTypes } from './declarations.js';

const folder = join(import.meta.dirname, 'fixtures/types');
const snapshotName = (path) => `${path.replaceAll('/', '.')}.txt`;
const types = publicTypes();

it('keeps every import path', () => {
  expect(readdirSync(folder).sort()).toEqual(importPaths.map(snapshotName).sort());
});

describe.each(importPaths)('%s', (path) => {
  const snapshot = join(folder, snapshotName(path));
  const lines = types.linesOf(path);

  // `npm test -- types --update` records additions. It stops short of recording anything else.
  it('has lost or changed no type, and has recorded the new ones', async () => {
    const promised = existsSync(snapshot) ? readFileSync(snapshot, 'utf8').trim().split('\n') : [];
    expect(promised.filter((line) => !lines.includes(line))).toEqual([]);
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(snapshot);
  });

  it('gives each function and class an example, and says what each function throws', () => {
    const lacking = types
      .callablesOf(path)
      .filter(
        ({ isClass, tags }) => !tags.includes('example') || !(isClass || tags.includes('throws')),
      );
    expect(lacking.map(({ name }) => name)).toEqual([]);
  });
});
