// A puzzle that needs a hidden pair or triple. For a triple, seven cells of a zone must stay open until
// it is seen, and then be filled by what follows from it. Only one full grid in thousands allows that. So
// clues that make the subset are set first. A walk then changes the clues around it, and with them the
// solution, until the subset leads to every digit of its zone.

import { countBits } from '../../core/bits.js';
import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { Random } from '../../core/random.js';
import { digitsOf, fullMask, maskOf } from '../../digits/bits.js';
import { Candidates, markOf } from '../../digits/explaining/candidates.js';
import { finishes, nextDeduction } from '../../digits/explaining/deduce.js';
import { cluesAt, type CluesAndSolution } from '../../digits/generation/clue-removal.js';
import { neededClues, type FullGrid } from '../../digits/generation/needed-clues.js';
import type { RequiredRule } from '../../digits/generation/practice.js';
import { tryToFill } from '../../digits/generation/random-fill.js';
import { Propagator } from '../../digits/solving/propagator.js';
import { Search } from '../../digits/solving/search.js';
import { findNext } from '../../digits/solving/solve.js';
import { digitsAt, Patch } from './patch.js';

/** A walk that gains nothing in this many changes gives up. */
const MOST_IDLE_CHANGES = 3000;
/** A change takes away up to this many clues, and adds up to as many. */
const MOST_CHANGED = 3;
/** The clues that the rest of the grid needs may spoil the subset, so they are drawn this often. */
const COMPLETIONS = 30;
const MOST_DEAD_ENDS = 20;

/** Clues with none to spare, and a new solution for the same zones. Null if this grid gives none. */
export function* drawHiddenSubset(
  full: FullGrid,
  size: number,
  requiredRule: RequiredRule,
  random: Random,
  budget: Budget,
): Task<CluesAndSolution | null> {
  const peersOf = (cells: readonly number[]): number[] => [
    ...new Set(cells.flatMap((cell) => full.layout.peers[cell]!)),
  ];
  for (const zone of random.shuffle([...full.layout.houses])) {
    if (budget.spend(zone.length << zone.length)) yield;
    const planted = plantSubset(full, zone, size);
    if (!planted) continue;
    // Sorted, so that no seed rests on the order in which a layout lists peers.
    const near = peersOf(peersOf(zone)).sort((a, b) => a - b);
    const patch = new Patch(full.layout, [...zone, ...near], full.solution);
    const start = patch.copyFrom(planted);
    const changeable = patch.renumber(near);
    const settled = yield* settleZone(patch, start, changeable, requiredRule, random, budget);
    const completed =
      settled && (yield* complete(full, patch, settled, requiredRule, random, budget));
    if (completed || budget.isExhausted) return completed;
  }
  return null;
}

/** Clues of the solution that confine `size` digits to `size` cells of the zone, if it has any. */
function plantSubset(
  { layout, solution }: FullGrid,
  zone: readonly number[],
  size: number,
): Uint8Array | null {
  const touching = (cell: number): number[] =>
    layout.peers[cell]!.filter((peer) => !zone.includes(peer));
  const touched = zone.map((cell) => digitsAt(solution, touching(cell)));
  for (let subset = 0; subset <= fullMask(zone.length); subset++) {
    if (countBits(subset) !== size) continue;
    const barred = zone.filter((_, index) => (touched[index]! & subset) === subset);
    // With so few, the other cells would form a naked subset, which is an easier rule.
    if (barred.length <= size) continue;
    const isInSubset = (cell: number): boolean => (maskOf(solution[cell]!) & subset) !== 0;
    const barriers = barred.flatMap(touching).filter(isInSubset);
    const others = zone.filter((cell) => !barred.includes(cell) && !isInSubset(cell));
    return cluesAt([barriers, others], solution);
  }
  return null;
}

/** Clues of the patch with which a subset is needed, and settles its first zone. Only `near` cells change. */
function* settleZone(
  patch: Patch,
  start: Uint8Array,
  near: readonly number[],
  { easier, own }: RequiredRule,
  random: Random,
  budget: Budget,
): Task<Uint8Array | null> {
  const state = new Candidates(patch.layout);
  const search = new Search(patch.layout);
  const rules = [...easier, ...own];

  /** The cells that the subset settles, less the candidates that it leaves in its zone. */
  function* scoreOf(clues: Uint8Array): Task<number> {
    yield* finishes(state.load(clues), easier, budget);
    if (!(yield* nextDeduction(state, own, budget, false))) return -Infinity;
    const { openCount } = state;
    yield* finishes(state, rules, budget);
    const marksLeft = state.marksIn(patch.layout.houses[0]!).length;
    return marksLeft === 0 ? Infinity : openCount - state.openCount - marksLeft;
  }

  let clues = start;
  let score = yield* scoreOf(clues);
  for (let idle = 0; score < Infinity; idle++) {
    if (score === -Infinity || idle > MOST_IDLE_CHANGES || budget.isExhausted) return null;
    const next = changeClues(state, clues, near, random);
    const nextScore = yield* scoreOf(next);
    if (nextScore < score) continue;
    if ((yield* findNext(search.start(patch.masksOf(next)), budget)) !== 'found') continue;
    if (nextScore > score) idle = 0;
    [clues, score] = [next, nextScore];
  }
  return clues;
}

/** A new clue is any candidate of its cell, so the result may have no solution. */
function changeClues(
  state: Candidates,
  old: Uint8Array,
  cells: readonly number[],
  random: Random,
): Uint8Array {
  const clues = old.slice();
  const someCells = (isFit: (cell: number) => boolean): number[] =>
    random.shuffle(cells.filter(isFit)).slice(0, random.below(MOST_CHANGED + 1));
  for (const cell of someCells((it) => clues[it] !== 0)) clues[cell] = 0;
  state.load(clues).fillSingles();
  for (const cell of someCells((it) => state.digits[it] === 0)) {
    const [digit] = random.shuffle(digitsOf(state.masks[cell]!));
    if (digit === undefined) continue;
    clues[cell] = digit;
    state.place(markOf(cell, digit));
  }
  return clues;
}

/** Draws a solution of the patch's clues, and keeps as many of them as the whole grid needs. */
function* complete(
  { layout, solution }: FullGrid,
  patch: Patch,
  patchClues: Uint8Array,
  { easier, own }: RequiredRule,
  random: Random,
  budget: Budget,
): Task<CluesAndSolution | null> {
  const rules = [...easier, ...own];
  const propagator = new Propagator(patch.layout);
  const masks = patch.masksOf(patchClues);
  const given = patch.cells.filter((_, index) => patchClues[index] !== 0);
  const state = new Candidates(layout);
  state.load(patch.pasteInto(new Uint8Array(solution.length), patchClues));
  yield* finishes(state, rules, budget);
  const open = [...solution.keys()].filter((cell) => state.digits[cell] === 0);
  for (let tries = 0; tries < COMPLETIONS && !budget.isExhausted; tries++) {
    if (!(yield* tryToFill(propagator, masks, MOST_DEAD_ENDS, random, budget))) continue;
    const digits = patch.pasteInto(solution, propagator.digits());
    const orbits = [...random.shuffle(open), ...given].map((cell) => [cell]);
    const clues = yield* neededClues({ layout, solution: digits }, orbits, rules, budget);
    if (!(yield* finishes(state.load(clues), easier, budget))) return { clues, solution: digits };
  }
  return null;
}
