// Lines that fit a full grid. No two share a cell or cross, and none turns back sharply, so the eye
// can follow each.

import type { Cells } from '../solving/parts.js';
import { CORNERS, SIDES, type Canvas, type Move } from './canvas.js';

/** What a kind of line asks of the digits along it. */
export interface LineRule {
  readonly longest: number;
  /** Whether a line may begin with these digits. */
  readonly canBegin: (digits: readonly number[]) => boolean;
  /** Whether it may also end there. By default it may. */
  readonly canEnd?: (digits: readonly number[]) => boolean;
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
      const line = canvas.isFree(start) && extend(canvas, rule, [start], [0, 0], length);
      if (!line) continue;
      line.forEach((cell, i) => {
        canvas.take(cell);
        canvas.take(cell, line[i + 1]);
      });
      lines.push(line);
      covered += length;
    }
  }
  return lines;
}

/** It goes through a side where it can. */
function extend(
  canvas: Canvas,
  rule: LineRule,
  line: Cells,
  [lastX, lastY]: Move,
  length: number,
): Cells | undefined {
  const digits = canvas.digitsIn(line);
  if (!rule.canBegin(digits)) return undefined;
  if (line.length === length) return (rule.canEnd?.(digits) ?? true) ? line : undefined;
  const end = line.at(-1)!;
  for (const move of [SIDES, CORNERS].flatMap((moves) => canvas.random.shuffle([...moves]))) {
    const next = canvas.moved(end, move);
    if (next === undefined || line.includes(next) || move[0] * lastX + move[1] * lastY < 0)
      continue;
    if (!canvas.isFree(next) || !canvas.isFree(end, next) || crossesItself(line, next)) continue;
    const whole = extend(canvas, rule, [...line, next], move, length);
    if (whole) return whole;
  }
  return undefined;
}

/** The two diagonals of a corner have the same sum of cell numbers. */
function crossesItself(line: Cells, next: number): boolean {
  return line.slice(2).some((_, i) => line[i]! + line[i + 1]! === line.at(-1)! + next);
}
