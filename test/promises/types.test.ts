// What the API reference shows keeps working. fixtures/types/ has a line for each part of the public
// types, so that every change to them is seen in review. `--update` records a change, but a name may
// go only if an upgrade step mentions it.

/** @module-tag long */

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { importPaths } from '../import-paths.js';
import { publicTypes } from './declarations.js';
import { pinned } from './seeds/pinned.js';

const UPGRADE_STEPS = '.changeset/upgrade-steps.md';
const folder = join(import.meta.dirname, 'fixtures/types');
const snapshotName = (path) => `${path.replaceAll('/', '.')}.txt`;
const textOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');
let types;
beforeAll(() => void (types = publicTypes()));

/** What a program writes to use a line: an export, a member of one, or a word of a union. */
function nameOf(line) {
  const member = /^(?:class|interface) (\w+) \{ (?:(?:static|readonly|get|set) )*(\w+)/.exec(line);
  const word = /^type (\w+) \| '([^']+)'$/.exec(line);
  const exported = /^(?:abstract )?\w+ (\w*)/.exec(line);
  return (member ?? word ?? exported).slice(1).join('.');
}

/** The names that are in neither `present` nor `members`, and that no code span of `steps` mentions. */
function silentBreaks(promised, present, steps, members = []) {
  const kept = new Set([...present.map(nameOf), ...members]);
  const mentioned = (steps.match(/`[^`]+`/g) ?? []).flatMap((code) => code.split(/[^\w-]+/));
  const lost = new Set(promised.map(nameOf).filter((name) => !kept.has(name)));
  return [...lost].filter((name) => {
    const [exported, part] = name.split('.');
    const isGoneWithItsExport = !kept.has(exported) && mentioned.includes(exported);
    return !isGoneWithItsExport && !mentioned.includes(part);
  });
}

it('lets a name go only with an upgrade step', () => {
  const promised = [
    'function solve(a: A): B',
    'interface Options',
    'interface Options { readonly size?: number }',
    "type Style | 'one-line'",
  ];
  const present = ['function solve(a: A, b?: C): B', 'interface Options'];
  expect(silentBreaks(promised, present, 'size and `Options`')).toEqual([
    'Options.size',
    'Style.one-line',
  ]);
  expect(silentBreaks(promised, present, "`{ size }` and `style: 'one-line'`")).toEqual([]);
  expect(silentBreaks(promised, [], '`Options` and `Style`')).toEqual(['solve']);
});

it('keeps every import path', () => {
  expect(importPaths.map(snapshotName)).toEqual(expect.arrayContaining(readdirSync(folder)));
});

describe.each(importPaths)('%s', (path) => {
  const snapshot = join(folder, snapshotName(path));

  it('has the recorded types, and has lost no name without an upgrade step', async () => {
    const lines = types.linesOf(path);
    const promised = textOf(snapshot).split('\n').filter(Boolean);
    expect(silentBreaks(promised, lines, textOf(UPGRADE_STEPS), types.membersOf(path))).toEqual([]);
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

const engines = Object.keys(pinned).filter((name) =>
  importPaths.includes(`puzzle-engines/${name}`),
);

it.each(engines)('refuses in %s each option that only another generator has', async (engine) => {
  const { generate } = await import(pathToFileURL(`compiled/${engine}/index.js`).href);
  const optionsOf = (name) => types.optionsOf(`puzzle-engines/${name}`, 'GenerateOptions');
  const own = optionsOf(engine);
  for (const key of engines.flatMap(optionsOf).filter((name) => !own.includes(name))) {
    expect(() => generate({ [key]: 1 })).toThrow(`"${key}" is not an option here.`);
  }
});

it.each(engines)('has a pinned seed for every option of generate in %s', (engine) => {
  const used = pinned[engine].flatMap(({ options }) => Object.keys(options));
  const options = types.optionsOf(`puzzle-engines/${engine}`, 'GenerateOptions');
  expect(new Set([...used, 'maxSteps', 'timeoutMs'])).toEqual(new Set(options));
});
