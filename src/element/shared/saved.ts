// What an element's `save` gives: the engine's own stored game, with the clock and the hints.

import { checkInteger } from '../../core/check.js';
import { openStored, type Stored } from '../../core/stored.js';

export interface Saved<Game> {
  readonly game: Game;
  readonly elapsedMs: number;
  readonly hints: number;
}

export function writeSaved(
  format: string,
  { game, elapsedMs, hints }: Saved<{ toJSON(): Stored }>,
): Stored {
  return { format, version: 1, game: game.toJSON(), elapsedMs: Math.round(elapsedMs), hints };
}

export function readSaved<Game>(
  format: string,
  json: unknown,
  readGame: (json: unknown) => Game,
): Saved<Game> {
  const { game, elapsedMs, hints } = openStored(json, format, 1);
  return {
    game: readGame(game),
    elapsedMs: checkInteger('elapsedMs', elapsedMs, 0),
    hints: checkInteger('hints', hints, 0),
  };
}
