// Lines that fit a full grid. No two share a cell or cross, and none turns back sharply, so the eye
// can follow each. Under a symmetry they come in pairs. Seeds rest on every number here.

import type { Task } from '../../../core/driver.js';
import type { Cells } from '../../../digits/cells.js';
import { moved, totalOf, type Offset } from '../cells.js';
import { visitsOf, type Relation } from '../solving/parts.js';
import { CORNERS, SIDES, type SolutionGrid } from './solution-grid.js';

/** What a kind of line asks of the digits along it. */
interface LineRule {
  readonly longest: number;
  /** Whether a line of that `length` may begin with these digits, in these cells. */
  readonly canBegin: (digits: readonly number[], length: number, cells: Cells) => boolean;
  /** Whether it may also end there. By default it may. */
  readonly canEnd?: (digits: readonly number[], cells: Cells) => boolean;
}

type LineKind = 'palindrome' | 'region-sum' | 'arrow' | 'renban' | 'whisper' | 'thermometer';

const SHORTEST = 3;

export function whisperDifference({ size }: SolutionGrid): number {
  return Math.ceil(size / 2);
}

function lineRulesOn(grid: SolutionGrid): Record<LineKind, LineRule> {
  const difference = whisperDifference(grid);
  return {
    palindrome: {
      longest: 7,
      canBegin: (digits, length) =>
        digits.at(-1) === (digits[length - digits.length] ?? digits.at(-1)),
    },
    'region-sum': {
      longest: 7,
      canBegin(_digits, _length, cells) {
        const visits = visitsOf(cells, grid.shape);
        const sums = visits.map((visit) => grid.sumOf(visit));
        // More than three cells in a region tell little, and are slow to match.
        if (visits.some(({ length }) => length > 3)) return false;
        return sums.every((sum, i) => (i < sums.length - 1 ? sum === sums[0] : sum <= sums[0]!));
      },
      canEnd(_digits, cells) {
        const visits = visitsOf(cells, grid.shape);
        return visits.length > 1 && grid.sumOf(visits.at(-1)!) === grid.sumOf(visits[0]!);
      },
    },
    arrow: {
      longest: 5,
      canBegin: ([circle, ...shaft]) => totalOf(shaft) <= circle!,
      canEnd: ([circle, ...shaft]) => totalOf(shaft) === circle,
    },
    renban: {
      longest: 5,
      canBegin: (digits, length) =>
        new Set(digits).size === digits.length &&
        Math.max(...digits) - Math.min(...digits) < length,
    },
    whisper: { longest: 7, canBegin: endsWith((a, b) => Math.abs(a - b) >= difference) },
    thermometer: { longest: 6, canBegin: endsWith((a, b) => a < b) },
  };
}

function endsWith(holds: Relation): LineRule['canBegin'] {
  return (digits) => digits.length < 2 || holds(digits.at(-2)!, digits.at(-1)!);
}

/** Makes lines until they cover about `cellCount` cells, or no more fit. Long ones come first. */
export function* makeLines(grid: SolutionGrid, kind: LineKind, cellCount: number): Task<Cells[]> {
  const rule = lineRulesOn(grid)[kind];
  const lines: Cells[] = [];
  let covered = 0;
  const longest = Math.min(rule.longest, Math.max(SHORTEST, Math.ceil(cellCount / 2)));
  for (let most = longest; most >= SHORTEST; most--) {
    for (const start of grid.random.shuffle(grid.allCells())) {
      if (covered >= cellCount) return lines;
      const length = Math.max(SHORTEST, most - grid.random.below(3));
      for (const line of extend(grid, rule, [start], [0, 0], length) ?? []) {
        lines.push(line);
        covered += length;
      }
      yield;
    }
  }
  return lines;
}

/**
 * Continues a line to that length, and gives it with its image under the symmetry. It takes their
 * spots, and prefers a step through a side to one through a corner.
 */
function extend(
  grid: SolutionGrid,
  rule: LineRule,
  line: Cells,
  [lastX, lastY]: Offset,
  length: number,
): Cells[] | undefined {
  const copies = grid.symmetry === 'none' ? [line] : [line, grid.imageOf(line)];
  const isWhole = line.length === length;
  const fits = (cells: Cells): boolean => {
    const digits = grid.digitsIn(cells);
    return (
      rule.canBegin(digits, length, cells) && (!isWhole || (rule.canEnd?.(digits, cells) ?? true))
    );
  };
  if (!copies.every(fits)) return undefined;
  const spots = copies.flatMap((cells) => spotsOfLastStep(grid, cells));
  if (!grid.take(spots)) return undefined;
  if (isWhole) return copies;

  for (const offset of [SIDES, CORNERS].flatMap((offsets) => grid.random.shuffle([...offsets]))) {
    const next = moved(line.at(-1)!, offset, grid.size);
    if (next === undefined || offset[0] * lastX + offset[1] * lastY < 0) continue;
    const whole = extend(grid, rule, [...line, next], offset, length);
    if (whole) return whole;
  }
  for (const spot of spots) grid.taken.delete(spot);
  return undefined;
}

function spotsOfLastStep(grid: SolutionGrid, line: Cells): number[] {
  const [last, before] = [line.at(-1)!, line.at(-2)];
  return before === undefined
    ? [grid.spotOf(last)]
    : [grid.spotOf(last), grid.spotBetween(before, last)];
}
