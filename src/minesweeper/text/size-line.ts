// The line above the rows that says their size, and perhaps their mines: `30x16x99`, `3 3 2` or `4 4`.

import { ParseError } from '../../core/errors.js';
import type { Line } from '../../core/text/lines.js';

export interface SizeLine {
  /** As a width and a height. Exercises give the two in either order, so there may be two readings. */
  readonly shapes: readonly (readonly [width: number, height: number])[];
  readonly mines: number | undefined;
  readonly line: number;
}

const WITH_CROSSES = /^[\s,;"]*(\d+)\s*[x×]\s*(\d+)\s*[x×/]\s*(\d+)[\s,;"]*$/i;
const WITH_SPACES = /^[\s"]*([1-9]\d{0,3})[\s,;"]+([1-9]\d{0,3})(?:[\s,;"]+(\d+))?[\s,;"]*$/;

export function sizeLineOf({ text, number }: Line): SizeLine | undefined {
  const withCrosses = WITH_CROSSES.exec(text);
  const [, first, second, third] = withCrosses ?? WITH_SPACES.exec(text) ?? [];
  if (first === undefined) return undefined;
  const [a, b] = [Number(first), Number(second)];
  const shapes: SizeLine['shapes'] =
    withCrosses || a === b
      ? [[a, b]]
      : [
          [a, b],
          [b, a],
        ];
  return { shapes, mines: third === undefined ? undefined : Number(third), line: number };
}

export function hasShape({ shapes }: SizeLine, width: number, height: number): boolean {
  return shapes.some((shape) => shape[0] === width && shape[1] === height);
}

export function wrongShape({ shapes, line }: SizeLine, width: number, height: number): ParseError {
  const cause = `the size line says ${shapes[0]!.join('×')}, but the rows are ${width}×${height}`;
  return new ParseError(cause, line);
}
