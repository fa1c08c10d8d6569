// Lines that fit a full grid. No two share a cell or cross, and none turns back sharply, so the eye
// can follow each. Under a symmetry they are drawn in pairs.

import type { Cells } from '../solving/parts.js';
import { CORNERS, SIDES, type Canvas, type Move } from './canvas.js';

/** What a kind of line asks of the digits along it. */
export interface LineRule {
  readonly longest: number;
  /** Whether a line of that `length` may begin with these digits, in these cells. */
  readonly canBegin: (digits: readonly number[], length: number, cells: Cells) => boolean;
  /** Whether it may also end there. By default it may. */
  readonly canEnd?: (digits: readonly number[], cells: Cells) => boolean;
}

const SHORTEST = 3;

/** Draws lines until they cover about `cellCount` cells, or no more fit. Long ones come first. */
export function drawLines(canvas: Canvas, rule: LineRule, cellCount: number): Cells[] {
  const lines: Cells[] = [];
  let covered = 0;
  const longest = Math.min(rule.longest, Math.max(SHORTEST, Math.ceil(cellCount / 2)));
  for (let most = longest; most >= SHORTEST; most--) {
    for (const start of canvas.random.shuffle(canvas.allCells())) {
      if (covered >= cellCount) return lines;
      const length = Math.max(SHORTEST, most - canvas.random.below(3));
      for (const line of extend(canvas, rule, [start], [0, 0], length) ?? []) {
        lines.push(line);
        covered += length;
      }
    }
  }
  return lines;
}

/** The whole line and its image, with their room taken. It goes through a side where it can. */
function extend(
  canvas: Canvas,
  rule: LineRule,
  line: Cells,
  [lastX, lastY]: Move,
  length: number,
): Cells[] | undefined {
  const copies = canvas.symmetry === 'none' ? [line] : [line, canvas.imageOf(line)];
  const isWhole = line.length === length;
  const fits = (cells: Cells): boolean => {
    const digits = canvas.digitsIn(cells);
    return (
      rule.canBegin(digits, length, cells) && (!isWhole || (rule.canEnd?.(digits, cells) ?? true))
    );
  };
  if (!copies.every(fits)) return undefined;
  const spots = copies.flatMap((cells) => spotsOfLastStep(canvas, cells));
  if (!canvas.take(spots)) return undefined;
  if (isWhole) return copies;

  for (const move of [SIDES, CORNERS].flatMap((moves) => canvas.random.shuffle([...moves]))) {
    const next = canvas.moved(line.at(-1)!, move);
    if (next === undefined || move[0] * lastX + move[1] * lastY < 0) continue;
    const whole = extend(canvas, rule, [...line, next], move, length);
    if (whole) return whole;
  }
  for (const spot of spots) canvas.taken.delete(spot);
  return undefined;
}

function spotsOfLastStep(canvas: Canvas, line: Cells): number[] {
  const [last, before] = [line.at(-1)!, line.at(-2)];
  return before === undefined
    ? [canvas.spotOf(last)]
    : [canvas.spotOf(last), canvas.spotBetween(before, last)];
}
