// The usual sizes, and the checks on any size.

import { checkChoice, checkInteger } from '../core/check.js';
import { MAX_SIDE } from './rows.js';

/**
 * The name of a usual size.
 *
 * - `'beginner'`: 9×9 with 10 mines.
 * - `'intermediate'`: 16×16 with 40 mines.
 * - `'expert'`: 30×16 with 99 mines.
 * - `'evil'`: 30×20 with 130 mines.
 *
 * @group Generating
 */
export type Preset = 'beginner' | 'intermediate' | 'expert' | 'evil';

/**
 * The dimensions of a board.
 *
 * @group Generating
 */
export interface Size {
  /** The number of columns, from 1 to 1,000. */
  readonly width: number;
  /** The number of rows, from 1 to 1,000. */
  readonly height: number;
  /** The exact number of mines. */
  readonly mines: number;
}

/**
 * A size by name or by figures. Figures override the preset's; with no preset, give all three or none.
 *
 * @group Generating
 */
export interface SizeOptions {
  /**
   * A usual size. The default is `'beginner'`.
   *
   * @usual
   */
  readonly preset?: Preset | undefined;
  /**
   * The number of columns, from 1 to 1,000.
   *
   * @usual
   */
  readonly width?: number | undefined;
  /**
   * The number of rows, from 1 to 1,000.
   *
   * @usual
   */
  readonly height?: number | undefined;
  /**
   * The exact number of mines. They must fit outside the cells that the first click keeps free.
   *
   * @usual
   */
  readonly mines?: number | undefined;
}

/**
 * The width, the height and the mines of each {@link Preset}.
 *
 * @group Generating
 */
export const presets: Readonly<Record<Preset, Size>> = /* @__PURE__ */ Object.freeze({
  beginner: /* @__PURE__ */ Object.freeze({ width: 9, height: 9, mines: 10 }),
  intermediate: /* @__PURE__ */ Object.freeze({ width: 16, height: 16, mines: 40 }),
  expert: /* @__PURE__ */ Object.freeze({ width: 30, height: 16, mines: 99 }),
  evil: /* @__PURE__ */ Object.freeze({ width: 30, height: 20, mines: 130 }),
});

export function resolveSize({ preset, width, height, mines }: SizeOptions): Size {
  let base: Partial<Size> = (width ?? height ?? mines) === undefined ? presets.beginner : {};
  if (preset !== undefined) {
    base = presets[checkChoice('preset', preset, Object.keys(presets) as Preset[])];
  }
  const columns = checkInteger('width', width ?? base.width, 1, MAX_SIDE);
  const rows = checkInteger('height', height ?? base.height, 1, MAX_SIDE);
  return {
    width: columns,
    height: rows,
    mines: checkInteger('mines', mines ?? base.mines, 0),
  };
}
