// What the element's `save` gives, and `restore` takes.

import type { Stored } from '../../index.js';
import { readSaved, writeSaved, type Saved } from '../shared/saved.js';
import { MAX_SIDE } from './attributes.js';
import type { Game } from './engine.js';
import { engineOf, readGame } from './engines.js';

const FORMAT = 'minesweeper-element';

export function writeSave(saved: Saved<Game>): Stored {
  return writeSaved(FORMAT, saved);
}

export function readSave(json: unknown): Saved<Game> {
  const saved = readSaved(FORMAT, json, readGame);
  const { width, height } = engineOf(saved.game).sidesOf(saved.game);
  if (Math.max(width, height) <= MAX_SIDE) return saved;
  throw new RangeError(`a side must be at most ${MAX_SIDE}, received ${width}×${height}`);
}
