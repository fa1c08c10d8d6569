// The line above the rows that says their size, and perhaps their mines: `30x16x99`, `3 3 2` or `4 4`.

import type { Line } from '../../core/text/lines.js';
import type { SizeLine } from '../../core/text/rows.js';

export interface SizeAndMines extends SizeLine {
  readonly mines: number | undefined;
}

const WITH_CROSSES = /^[\s,;"]*(\d+)\s*[x×]\s*(\d+)\s*[x×/]\s*(\d+)[\s,;"]*$/i;
/** Exercises write this, with the two sides in either order. */
const WITH_SPACES = /^[\s"]*([1-9]\d{0,3})[\s,;"]+([1-9]\d{0,3})(?:[\s,;"]+(\d+))?[\s,;"]*$/;

export function sizeLineOf({ text, number }: Line): SizeAndMines | undefined {
  const withCrosses = WITH_CROSSES.exec(text);
  const [, first, second, third] = withCrosses ?? WITH_SPACES.exec(text) ?? [];
  if (first === undefined) return undefined;
  const [width, height] = [Number(first), Number(second)];
  const mines = third === undefined ? undefined : Number(third);
  return { width, height, isEitherWay: !withCrosses && width !== height, mines, line: number };
}

/** Each width and height that the line may mean. */
export function shapesOf({ width, height, isEitherWay }: SizeLine): [number, number][] {
  const shapes: [number, number][] = [[width, height]];
  return isEitherWay ? [...shapes, [height, width]] : shapes;
}
