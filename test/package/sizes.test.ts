import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { bundlers, filesOf, gzippedBytesOf, unshakenCodeOf } from './bundlers.js';
import { installed } from './consumer.js';

/** For each import path: the folders of its code, and for some imports, gzipped bytes and unwanted files. */
const BUDGETS = {
  'puzzle-engines': {
    folders: ['core'],
    imports: [['Cell', 1000, /errors|random|svg/]],
  },
  'puzzle-engines/sudoku': {
    folders: ['core', 'digits', 'sudoku'],
    imports: [
      ['parse, solve, format', 28_500, /generation|drawing|explaining|hypothesis|random/],
      ['generate', 29_000, /text\/|sentences|describe|drawing|scale/],
      ['toSvg', 11_500, /rulebook|sentences|kernel/],
    ],
  },
  'puzzle-engines/sudoku/element': {
    folders: ['core', 'digits', 'element', 'sudoku'],
    imports: [['defineSudoku', 78_000, /drawing|variants/]],
  },
  'puzzle-engines/sudoku/variants': {
    folders: ['core', 'digits', 'sudoku'],
    imports: [
      ['solve', 22_500, /text\/|drawing|explaining|generation/],
      ['generate', 46_000, /text\/|drawing|sentences/],
    ],
  },
  'puzzle-engines/sudoku/variants/element': {
    folders: ['core', 'digits', 'element', 'sudoku'],
    imports: [['defineVariant', 120_000, /true-candidates/]],
  },
  'puzzle-engines/tectonic/element': {
    folders: ['core', 'digits', 'element', 'tectonic'],
    imports: [['defineTectonic', 66_000, /drawing/]],
  },
  'puzzle-engines/tectonic': {
    folders: ['core', 'digits', 'tectonic'],
    imports: [
      ['parse, solve, format', 22_000, /explaining|generation|drawing/],
      ['generate', 23_000, /text|drawing|describe|sentences/],
    ],
  },
  'puzzle-engines/minesweeper': {
    folders: ['core', 'minesweeper'],
    imports: [
      ['generate', 14_000, /game|text|svg|explaining|probability|position(?!-cache)/],
      ['newGame, reveal, hint, describe, bestGuess, review', 30_000, /tilings|text\/|svg/],
    ],
  },
  'puzzle-engines/minesweeper/element': {
    folders: ['core', 'element', 'minesweeper', 'tilings'],
    imports: [['defineMinesweeper', 56_000, /text\/|svg/]],
  },
  'puzzle-engines/maze': {
    folders: ['core', 'maze'],
    imports: [
      ['generate', 17_500, /text\/|drawing|amazeing|trace|stream/],
      ['solve', 7700, /text\/|drawing|amazeing|generation/],
      ['streamRows', 2500, /maze\/maze|grid|solving/],
    ],
  },
  'puzzle-engines/maze/tilings': {
    folders: ['core', 'maze', 'tilings'],
    imports: [['generate', 14_400, /text\/|drawing|amazeing/]],
  },
  'puzzle-engines/minesweeper/tilings': {
    folders: ['core', 'minesweeper', 'tilings'],
    imports: [['generate', 18_500, /game|text|svg|explaining|probability/]],
  },
  'puzzle-engines/tilings': {
    folders: ['core', 'tilings'],
    imports: [['hexTiling', 7000, /projection|adjacency|random|svg/]],
  },
  'puzzle-engines/sliding': {
    folders: ['core', 'sliding'],
    imports: [
      ['solve', 14_200, /text\/|svg|hint|generation/],
      ['generate', 11_300, /text\/|svg|hint|fast/],
      ['isSolvable', 3500, /text\/|svg|optimal|fast/],
    ],
  },
};

describe.each(bundlers)('under %s', (bundler) => {
  describe.each(Object.entries(BUDGETS))('%s', (path, { folders, imports }) => {
    it.each(imports)('gives %s in under %i bytes', async (names, budget, unwanted) => {
      const bytes = await gzippedBytesOf(bundler, path, names);
      if (process.env.SHOW_SIZES) console.log(bundler, path, names, bytes);
      const files = await filesOf(bundler, path, names);
      expect([...new Set(files.map((file) => file.split('/')[0]))].sort()).toEqual(folders);
      expect(files.filter((file) => unwanted.test(file))).toEqual([]);
      expect(bytes).toBeLessThan(budget);
    });

    // An element is taken whole, so nothing of it is unused.
    it.skipIf(path.endsWith('element'))('leaves under 200 bytes of what is not used', async () => {
      const code = await unshakenCodeOf(bundler, path);
      expect(deflateRawSync(code).length, code).toBeLessThan(200);
    });
  });
});

it.each([
  ['mine-sweeper', 56_000],
  ['sudoku-grid', 78_000],
  ['variant-grid', 120_000],
  ['tectonic-grid', 66_000],
])('ships %s.js as one module that imports nothing, in under %i bytes', (tag, budget) => {
  const code = readFileSync(join(installed, `dist/browser/${tag}.js`), 'utf8');
  if (process.env.SHOW_SIZES) console.log('file', tag, gzipSync(code).length);
  expect(code).not.toMatch(/\bimport\s*[("'{*]/);
  expect(gzipSync(code).length).toBeLessThan(budget);
});
