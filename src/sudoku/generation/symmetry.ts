// The symmetries that a puzzle's clues may have.

import { checkChoice } from '../../core/check.js';
import type { Orbit } from '../../digits/generation/clue-removal.js';

/**
 * The symmetry of the pattern of clues. It looks the same after a half turn (`'rotational'`), with left
 * and right swapped (`'mirror'`), or with rows and columns swapped (`'diagonal'`). `'none'` asks for none.
 *
 * @group Generating
 */
export type Symmetry = 'none' | 'rotational' | 'mirror' | 'diagonal';

const IMAGES: Readonly<Record<Symmetry, (x: number, y: number, size: number) => number>> = {
  none: (x, y, size) => y * size + x,
  rotational: (x, y, size) => size * size - 1 - (y * size + x),
  mirror: (x, y, size) => y * size + size - 1 - x,
  diagonal: (x, y, size) => x * size + y,
};

export function checkSymmetry(symmetry: unknown): Symmetry {
  return checkChoice('symmetry', symmetry, Object.keys(IMAGES) as Symmetry[]);
}

export function imageOf(cell: number, size: number, symmetry: Symmetry): number {
  return IMAGES[symmetry](cell % size, Math.floor(cell / size), size);
}

/** A fresh list, in the reading order of each orbit's first cell. Seeds rest on that order. */
export function orbitsOf(size: number, symmetry: Symmetry): Orbit[] {
  const orbits: Orbit[] = [];
  for (let cell = 0; cell < size * size; cell++) {
    const image = imageOf(cell, size, symmetry);
    if (image >= cell) orbits.push(image === cell ? [cell] : [cell, image]);
  }
  return orbits;
}
