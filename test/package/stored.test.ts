// What users stored opens in every later release. Each engine's fixtures/ holds saved examples, named
// after their version, which are never edited; the engine's own tests check what they hold.

import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { consumer, importPaths } from './consumer.js';

const require = createRequire(join(consumer, 'app.js'));
const classIn = (path, name) => require(`puzzle-engines/${path}`)[name];

const CLASS_OF_FORMAT = {
  chiffre: require('puzzle-engines').Chiffre,
  sudoku: classIn('sudoku', 'Sudoku'),
  'sudoku-cell': classIn('sudoku', 'SudokuCell'),
  'sudoku-variant': classIn('sudoku/variants', 'Variant'),
  'sudoku-variant-game': classIn('sudoku/variants', 'Game'),
  'sudoku-game': classIn('sudoku', 'Game'),
  tectonic: classIn('tectonic', 'Tectonic'),
  'tectonic-game': classIn('tectonic', 'Game'),
  'minesweeper-board': classIn('minesweeper', 'Board'),
  'minesweeper-position': classIn('minesweeper', 'Position'),
  'minesweeper-game': classIn('minesweeper', 'Game'),
  maze: classIn('maze', 'Maze'),
  'maze-mask': classIn('maze', 'Mask'),
  'tiling-maze': classIn('maze/tilings', 'TilingMaze'),
  'minesweeper-tiling-board': classIn('minesweeper/tilings', 'TilingBoard'),
  'minesweeper-tiling-position': classIn('minesweeper/tilings', 'TilingPosition'),
  'minesweeper-tiling-game': classIn('minesweeper/tilings', 'Game'),
  tiling: classIn('tilings', 'Tiling'),
  'sliding-board': classIn('sliding', 'SlidingBoard'),
  'sliding-game': classIn('sliding', 'Game'),
};

const storedIn = (json) =>
  typeof json === 'object' && json !== null
    ? [...('format' in json ? [json] : []), ...Object.values(json).flatMap(storedIn)]
    : [];
const examples = readdirSync('test', { recursive: true })
  .filter((file) => /\bfixtures.[\w-]+-v\d+\.json$/.test(file))
  .flatMap((file) => storedIn(JSON.parse(readFileSync(join('test', file), 'utf8'))));

it('knows the format of every class but Cell, which is a bare { x, y }', () => {
  const known = Object.values(CLASS_OF_FORMAT);
  const unknown = importPaths
    .flatMap((path) => Object.entries(require(path)))
    .filter(([, exported]) => exported.fromJSON && !known.includes(exported));
  expect(new Set(unknown.map(([name]) => name))).toEqual(new Set(['Cell']));
});

describe.each(Object.entries(CLASS_OF_FORMAT))('%s', (format, type) => {
  const saved = examples.filter((example) => example.format === format);
  const load = (json) => type.fromJSON(json);
  // A value that uses nothing new is stored under the old version, so no one example tells.
  const newestVersion = () => Math.max(...saved.map((json) => load(json).toJSON().version));

  it('has a saved example of every version', () => {
    const versions = Array.from({ length: newestVersion() }, (_, i) => i + 1);
    expect(new Set(saved.map(({ version }) => version))).toEqual(new Set(versions));
  });

  it('loads each, and writes those of the newest version back whole', () => {
    for (const json of saved) {
      const written = JSON.parse(JSON.stringify(load(json)));
      expect(load(written).equals(load(json))).toBe(true);
      if (json.version === written.version) expect(written).toEqual(json);
    }
  });

  it('refuses a newer version by name', () => {
    const version = newestVersion() + 1;
    expect(() => load({ format, version })).toThrow(`${format} version ${version} is newer`);
  });

  it('tells whoever sent the value itself through postMessage what to send', () => {
    expect(() => load(structuredClone(load(saved[0])))).toThrow(/toJSON/);
  });
});
