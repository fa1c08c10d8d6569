// The clues of a large grid, a block at a time. Each block gets the clues that the rules need to finish
// it, once the blocks before it are finished. So the rules finish the whole grid, yet a clue is tested only
// against the cells near it, and the work grows with the cells. Seeds rest on the blocks.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { RuleEntry } from '../../digits/explaining/rule.js';
import type { Orbit } from '../../digits/generation/clue-removal.js';
import { neededClues, type FullGrid } from '../../digits/generation/needed-clues.js';
import { Patch } from './patch.js';

/** Smaller blocks are quicker, but leave more spare clues along their edges. */
const LONGEST_SIDE = 20;

/** As `neededClues`, and the same for a grid of one block. */
export function* cluesByBlock(
  { layout, solution }: FullGrid,
  width: number,
  orbits: readonly Orbit[],
  rules: readonly RuleEntry[],
  budget: Budget,
): Task<Uint8Array> {
  const blockOf = blockFinder(width, solution.length / width);
  const blocks: number[][] = [];
  for (const [cell] of orbits) {
    const zone = layout.houses[layout.housesOf[cell!]![0]!]!;
    (blocks[blockOf(zone[0]!)] ??= []).push(cell!);
  }
  if (blocks.length === 1) return yield* neededClues({ layout, solution }, orbits, rules, budget);

  let clues: Uint8Array = new Uint8Array(solution.length);
  let finished: Uint8Array = clues;
  for (const cells of Object.values(blocks)) {
    const patch = new Patch(layout, cells, finished);
    yield* patch.layout.prepare();
    const part = { layout: patch.layout, solution: patch.copyFrom(solution) };
    const order = patch.renumber(cells).map((cell) => [cell]);
    const allowed = patch.masksOf(new Uint8Array(cells.length));
    clues = patch.pasteInto(clues, yield* neededClues(part, order, rules, budget, allowed));
    finished = patch.pasteInto(finished, part.solution);
    if (budget.isExhausted) break;
  }
  return clues;
}

/** Numbers blocks of equal size in reading order. */
function blockFinder(width: number, height: number): (cell: number) => number {
  const [across, down] = [Math.ceil(width / LONGEST_SIDE), Math.ceil(height / LONGEST_SIDE)];
  return (cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return across * Math.floor((y * down) / height) + Math.floor((x * across) / width);
  };
}
