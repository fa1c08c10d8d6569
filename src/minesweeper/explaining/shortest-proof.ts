// The proof that a player wants: by the weakest rule that finds a safe cell, from the fewest numbers.
//
// Small sets of numbers are tried in order of size, which finds the very fewest. Where there are too
// many such sets, numbers are dropped from the solver's own proof until none can be spared.

import type { Task } from '../../core/driver.js';
import { COUNT, SINGLE } from '../rules.js';
import { inBatches } from '../solving/budget.js';
import type { SolverGrid } from '../solving/grid.js';
import { numbersIn, type JournalEntry } from './journal.js';
import type { Prover } from './prover.js';

const MAX_SETS_TRIED = 1000;
/** Past this much work, a proof stays as it is. Only counting the mines of a huge board gets there. */
const MAX_STEPS = 1_000_000;

/** It reads only numbers of the `pool`. Null if they prove no safe cell. */
export function* shortestProof(
  prover: Prover,
  pool: readonly number[],
): Task<JournalEntry[] | null> {
  for (let level = SINGLE; level <= COUNT; level++) {
    const journal = yield* prover.trial(pool, level);
    if (journal.openings.length === 0) continue;
    const proof = journal.proofOf(prover.knowledge.grid, journal.openings[0]!);
    if (pool.length === 1 && level < COUNT) return proof;
    const search = { prover, level, lastStep: prover.budget.steps + MAX_STEPS };
    const safe = journal.openings.flatMap((opening) => opening.safe);
    // The total of mines ties together numbers that share no cell, so the sets would be too many.
    const fewest = level < COUNT ? yield* trySmallSets(search, proof, pool, safe) : null;
    return fewest ?? (yield* dropSpareNumbers(search, proof));
  }
  return null;
}

interface ProofShortening {
  readonly prover: Prover;
  readonly level: number;
  readonly lastStep: number;
}

function mayGoOn({ prover: { budget }, lastStep }: ProofShortening): boolean {
  return budget.steps < lastStep;
}

function* proofFrom(
  { prover, level }: ProofShortening,
  numbers: readonly number[],
): Task<JournalEntry[] | null> {
  const journal = yield* prover.trial(numbers, level);
  const [opening] = journal.openings;
  return opening ? journal.proofOf(prover.knowledge.grid, opening) : null;
}

/**
 * The numbers of a proof hang together by the cells that they share, and one of them touches a `safe`
 * cell. Null if there are too many such sets with fewer numbers than `proof` has.
 */
function* trySmallSets(
  search: ProofShortening,
  proof: JournalEntry[],
  pool: readonly number[],
  safe: readonly number[],
): Task<JournalEntry[] | null> {
  const { knowledge } = search.prover;
  const sizeToBeat = numbersIn(proof).length;
  if (sizeToBeat === 1) return proof;
  const isInPool = new Set<number>();
  yield* inBatches(pool.length, (i) => isInPool.add(pool[i]!));

  const tried = new Set<string>();
  const sets: number[][] = [[]];
  for (const smaller of sets) {
    if (smaller.length + 1 >= sizeToBeat) break;
    const cells =
      smaller.length === 0
        ? safe
        : smaller.flatMap((number) => knowledge.listUndecidedAround(number));
    for (const partner of numbersAround(knowledge.grid, cells, isInPool)) {
      const set = [...smaller, partner].sort((a, b) => a - b);
      const key = set.join();
      if (smaller.includes(partner) || tried.has(key)) continue;
      tried.add(key);
      if (tried.size > MAX_SETS_TRIED || !mayGoOn(search)) return null;
      // A rule reads more numbers than its level: one for `single`, two for `pair`, and three or more.
      const shorter = set.length > search.level ? yield* proofFrom(search, set) : null;
      if (shorter) return shorter;
      sets.push(set);
    }
  }
  return proof;
}

/** Lazily, since a large board has many safe cells, and only the first few are ever reached. */
function* numbersAround(
  grid: SolverGrid,
  cells: readonly number[],
  pool: ReadonlySet<number>,
): Generator<number> {
  for (const cell of cells) {
    for (const offset of grid.offsetsAt(cell)) if (pool.has(cell + offset)) yield cell + offset;
  }
}

/** Drops long runs of numbers first, since a whole component is mostly beside the point. */
function* dropSpareNumbers(search: ProofShortening, proof: JournalEntry[]): Task<JournalEntry[]> {
  let shortest = proof;
  let kept = numbersIn(proof);
  for (let run = kept.length; run > 0; run >>= 1) {
    let first = 0;
    while (first < kept.length && mayGoOn(search)) {
      const rest = kept.slice(0, first).concat(kept.slice(first + run));
      const shorter = yield* proofFrom(search, rest);
      if (shorter) [shortest, kept] = [shorter, rest];
      else first += run;
    }
  }
  return shortest;
}
