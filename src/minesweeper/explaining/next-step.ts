// From a proof in the solver's coordinates to a step. What a step proves is known from then on.

import type { Task } from '../../core/driver.js';
import { COUNT, FRONTIER, PAIR, RULES } from '../rules.js';
import { MINE } from '../solving/cell-word.js';
import type { Naming } from '../solving/position-reader.js';
import { cellsAround, numbersIn, type Entry } from './journal.js';
import { patternOf } from './number-patterns.js';
import type { Prover } from './prover.js';
import { shortestProof } from './shortest-proof.js';
import type { Deduction, Step } from './step.js';

/** The simplest step that the numbers of the `pool` allow. Null if none is found within the budget. */
export function* nextStep<Place, Shown>(
  prover: Prover,
  pool: readonly number[],
  naming: Naming<Place, Shown>,
): Task<Step<Place, Shown> | null> {
  const proof = yield* shortestProof(prover, pool);
  return proof && (yield* stepOf(prover, proof, naming));
}

export function* stepOf<Place, Shown>(
  prover: Prover,
  proof: readonly Entry[],
  naming: Naming<Place, Shown>,
): Task<Step<Place, Shown>> {
  const earlier = proof.slice(0, -1);
  const deductions = earlier.map((entry) => takeDeduction(prover, entry, naming));
  let last = proof.at(-1)!;
  // The harder rules read a whole component, with the numbers that served only to find the mines above.
  if (earlier.length > 0 && last.level >= FRONTIER) {
    const shorter = yield* shortestProof(prover, last.numbers);
    if (shorter?.length === 1) last = shorter[0]!;
  }
  deductions.push(takeDeduction(prover, last, naming));

  const entries = [...earlier, last];
  return {
    rule: RULES[entries.reduce((hardest, { level }) => Math.max(hardest, level), 0)]!,
    cell: deductions.at(-1)!.safe[0]!,
    numbers: numbersIn(entries).map(naming.number),
    mines: placesOf(
      entries.flatMap(({ mines }) => mines),
      naming,
    ),
    deductions,
    ...naming.rows,
  };
}

function takeDeduction<Place, Shown>(
  prover: Prover,
  { level, numbers, safe, mines }: Entry,
  naming: Naming<Place, Shown>,
): Deduction<Place, Shown> {
  const { knowledge } = prover;
  const knownMines =
    level === COUNT
      ? knowledge.cellsWith(MINE)
      : new Set(cellsAround(knowledge.grid, numbers).filter((cell) => prover.isMine(cell)));
  const deduction = {
    rule: RULES[level]!,
    pattern: level === PAIR ? patternOf(prover, numbers[0]!, numbers[1]!) : null,
    numbers: numbers.map(naming.number),
    knownMines: placesOf(knownMines, naming),
    safe: placesOf(safe, naming),
    mines: placesOf(mines, naming),
    ...naming.rows,
  };
  for (const cell of safe) knowledge.decide(cell, false);
  for (const cell of mines) knowledge.decide(cell, true);
  return deduction;
}

function placesOf<Place>(cells: Iterable<number>, naming: Naming<Place, unknown>): Place[] {
  return [...cells].sort((a, b) => a - b).map(naming.place);
}
