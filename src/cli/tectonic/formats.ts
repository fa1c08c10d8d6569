// How Tectonic's verbs write a grid, and the flags that steer it.

import { format, toSvg, type DrawOptions, type Tectonic } from '../../tectonic/index.js';
import { OUTPUT_FLAGS, type Flags, type FlagSpecs } from '../flags.js';

export const STYLE_FLAG: FlagSpecs = {
  style: { value: 'txt|krazydad|puzzlink', help: 'the form to write; txt by default' },
};

export const PICTURE_FLAGS: FlagSpecs = {
  ...OUTPUT_FLAGS,
  'tint-zones': { help: 'colour the zones of a picture' },
};

export function textOf(grid: Tectonic, flags: Flags): string {
  return format(grid, { style: flags.choice('style') });
}

export function pictureOf(grid: Tectonic, flags: Flags, options: DrawOptions = {}): string {
  return toSvg(grid, { ...options, tintZones: flags.has('tint-zones') });
}
