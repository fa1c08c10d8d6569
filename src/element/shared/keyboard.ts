// Where a key moves the focus, after the grid pattern of the ARIA Authoring Practices.

import type { Point } from '../../index.js';

const ROWS_PER_PAGE = 5;

/** Undefined for a key that is not for moving. The focus stops at the edges. */
export function destinationOf(
  { key, ctrlKey }: Pick<KeyboardEvent, 'key' | 'ctrlKey'>,
  { x, y }: Point,
  { width, height }: { readonly width: number; readonly height: number },
): Point | undefined {
  const destinations: Partial<Record<string, Point>> = ctrlKey
    ? { Home: { x: 0, y: 0 }, End: { x: width, y: height } }
    : {
        ArrowLeft: { x: x - 1, y },
        ArrowRight: { x: x + 1, y },
        ArrowUp: { x, y: y - 1 },
        ArrowDown: { x, y: y + 1 },
        PageUp: { x, y: y - ROWS_PER_PAGE },
        PageDown: { x, y: y + ROWS_PER_PAGE },
        Home: { x: 0, y },
        End: { x: width, y },
      };
  const to = destinations[key];
  return to && { x: clamp(to.x, width), y: clamp(to.y, height) };
}

function clamp(place: number, length: number): number {
  return Math.max(0, Math.min(place, length - 1));
}
