// The pinned cases, in a file for each generator: `maze/tilings` has fixtures/seeds/maze.tilings.json.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const FOLDER = join(import.meta.dirname, '../fixtures/seeds');

export const fileOf = (generator) => join(FOLDER, `${generator.replaceAll('/', '.')}.json`);

export const pinned = Object.fromEntries(
  readdirSync(FOLDER)
    .map((name) => basename(name, '.json').replaceAll('.', '/'))
    .map((generator) => [generator, JSON.parse(readFileSync(fileOf(generator), 'utf8'))]),
);
