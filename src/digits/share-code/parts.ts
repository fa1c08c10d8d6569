// The parts of a share code that the engines have in common. Each function writes what it is given,
// and reads when it is given nothing. The order of the choices is the stored format: never change it.

import { digitsOf, fullMask, maskOf } from '../bits.js';
import type { Contents } from '../contents.js';
import type { Layout } from '../layout.js';
import { digitIn, encodeDigits } from '../symbols.js';
import { chooseAmong, chooseFlag, type Choose } from './envelope.js';

/**
 * The side-connected areas of cells with one label, numbered as their first cells come. Each grows from
 * that cell, with a choice for each free cell beside it, until it has `largest` cells.
 */
export function carryAreas(
  choose: Choose,
  { width, height, largest }: { width: number; height: number; largest: number },
  labels?: ArrayLike<unknown>,
): number[] {
  const areas = new Array<number>(width * height).fill(-1);
  let area = 0;
  for (let first = 0; first < areas.length; first++) {
    if (areas[first]! >= 0) continue;
    areas[first] = area;
    const members = [first];
    const asked = new Set<number>();
    for (const cell of members) {
      for (const next of neighborsOf(cell, width)) {
        if (areas[next] !== -1 || asked.has(next) || members.length === largest) continue;
        asked.add(next);
        if (!chooseFlag(choose, labels?.[next] === labels?.[first])) continue;
        areas[next] = area;
        members.push(next);
      }
    }
    area++;
  }
  return areas;
}

/** Those above and below may be outside the grid. */
function neighborsOf(cell: number, width: number): number[] {
  const left = cell % width > 0 ? [cell - 1] : [];
  const right = cell % width < width - 1 ? [cell + 1] : [];
  return [cell - width, ...left, ...right, cell + width];
}

export function carryContents(
  choose: Choose,
  layout: Layout,
  largestDigit: number,
  contents?: Contents,
): Contents {
  const clues = carryClues(choose, layout, largestDigit, contents?.clues);
  const digits = [...clues];
  const marks = clues.map(() => 0);
  const isPlayed = contents && (contents.digits !== contents.clues || contents.marks.length > 0);
  if (chooseFlag(choose, isPlayed)) {
    for (let cell = 0; cell < clues.length; cell++) {
      if (clues[cell] !== 0) continue;
      const digit = contents && digitIn(contents.digits, cell);
      const mask = contents?.marks[cell] ?? 0;
      if (chooseFlag(choose, mask !== 0)) marks[cell] = choose(fullMask(largestDigit) + 1, mask);
      else digits[cell] = choose(largestDigit + 1, digit);
    }
  }
  return { clues: encodeDigits(clues), digits: encodeDigits(digits), marks };
}

/** If the clues break no rule, each is chosen among the digits that those before it leave. */
function carryClues(
  choose: Choose,
  { cellCount, peers, ranges }: Layout,
  largestDigit: number,
  symbols?: string,
): number[] {
  const given = Array.from(symbols ?? '', (symbol) => digitIn(symbol, 0));
  const digitsLeftAt = (cell: number, clues: readonly number[]): number[] => {
    const taken = peers[cell]!.filter((peer) => peer < cell && clues[peer] !== 0);
    return digitsOf(taken.reduce((mask, peer) => mask & ~maskOf(clues[peer]!), ranges[cell]!));
  };
  const keepsRules = chooseFlag(
    choose,
    given.every((clue, cell) => clue === 0 || digitsLeftAt(cell, given).includes(clue)),
  );

  const clues = new Array<number>(cellCount).fill(0);
  for (let cell = 0; cell < cellCount; cell++) {
    if (!chooseFlag(choose, given[cell] !== 0)) continue;
    const options = keepsRules ? digitsLeftAt(cell, clues) : digitsOf(fullMask(largestDigit));
    clues[cell] = chooseAmong(choose, options, given[cell]);
  }
  return clues;
}
