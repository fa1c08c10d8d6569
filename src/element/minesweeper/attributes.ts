// From the element's attributes to the options of a game.

import { newGame, presets, type GameOptions, type Preset } from '../../minesweeper/index.js';

export const GAME_ATTRIBUTES = ['level', 'width', 'height', 'mines', 'seed'] as const;

/** Every cell is a real button, so the engine's million cells would freeze a page. */
const MAX_SIDE = 100;

type Attributes = Pick<Element, 'getAttribute'>;

/**
 * An empty attribute counts as absent, as templates often write one for "no value".
 *
 * @throws `RangeError` or `TypeError`, naming the attribute, unless a game can be made of them.
 */
export function readOptions(element: Attributes): GameOptions {
  const text = (name: string): string | undefined => {
    const value = element.getAttribute(name) ?? '';
    return value.trim() === '' ? undefined : value;
  };
  const count = (name: string, min: number, max: number): number | undefined => {
    const value = text(name)?.trim();
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new RangeError(
      `${name} must be a whole number from ${min} to ${max}, received "${value}"`,
    );
  };

  const level = text('level')?.trim().toLowerCase();
  if (level !== undefined && !Object.hasOwn(presets, level)) {
    const levels = Object.keys(presets).join(', ');
    throw new RangeError(`level must be one of ${levels}, received "${level}"`);
  }
  const options = {
    preset: level as Preset | undefined,
    width: count('width', 1, MAX_SIDE),
    height: count('height', 1, MAX_SIDE),
    mines: count('mines', 0, MAX_SIDE * MAX_SIDE),
    seed: text('seed'),
  };
  // The engine knows the other rules: which figures go together, and how many mines fit.
  newGame(options);
  return options;
}
