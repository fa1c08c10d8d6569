// From a proof in the solver's coordinates to a step. What a step proves is known from then on.

import { runSync, type Task } from '../../core/driver.js';
import { COUNT, FRONTIER, PAIR, RULES } from '../rules.js';
import { MINE } from '../solving/cell-word.js';
import type { CellConverter } from '../solving/reader.js';
import { cellsAround, numbersIn, type JournalEntry } from './journal.js';
import { patternOf } from './number-patterns.js';
import type { Prover } from './prover.js';
import { shortestProof } from './shortest-proof.js';
import type { Deduction, Step } from './step.js';

/** The simplest step that the numbers of the `pool` allow. They must prove some cell safe. */
export function* nextStep<Place, Shown>(
  prover: Prover,
  pool: readonly number[],
  converter: CellConverter<Place, Shown>,
): Task<Step<Place, Shown>> {
  const proof = (yield* shortestProof(prover, pool))!;
  const earlier = proof.slice(0, -1);
  const deductions = earlier.map((entry) => takeDeduction(prover, entry, converter));
  let last = proof.at(-1)!;
  // The harder rules read a whole component, with the numbers that served only to find the mines above.
  if (earlier.length > 0 && last.level >= FRONTIER) {
    const shorter = yield* shortestProof(prover, last.numbers);
    if (shorter?.length === 1) last = shorter[0]!;
  }
  return stepOf(prover, [...earlier, last], converter, deductions);
}

/** `taken` has the first deductions of the proof, if they are known already. */
export function stepOf<Place, Shown>(
  prover: Prover,
  proof: readonly JournalEntry[],
  converter: CellConverter<Place, Shown>,
  taken: readonly Deduction<Place, Shown>[] = [],
): Step<Place, Shown> {
  const deductions = proof.map((entry, i) => taken[i] ?? takeDeduction(prover, entry, converter));
  const mines = proof.flatMap((entry) => entry.mines);
  return {
    rule: RULES[proof.reduce((hardest, { level }) => Math.max(hardest, level), 0)]!,
    cell: deductions.at(-1)!.safe[0]!,
    numbers: numbersIn(proof).map((cell) => converter.shownOf(cell, prover.values[cell]!)),
    mines: placesOf(mines, converter),
    deductions,
    ...converter.rows,
  };
}

function takeDeduction<Place, Shown>(
  prover: Prover,
  { level, numbers, safe, mines }: JournalEntry,
  converter: CellConverter<Place, Shown>,
): Deduction<Place, Shown> {
  const { knowledge } = prover;
  const knownMines =
    level === COUNT
      ? runSync({ task: knowledge.cellsWith(MINE) })
      : new Set(cellsAround(knowledge.grid, numbers).filter((cell) => prover.isMine(cell)));
  const deduction = {
    rule: RULES[level]!,
    pattern: level === PAIR ? patternOf(prover, numbers[0]!, numbers[1]!) : null,
    numbers: numbers.map((cell) => converter.shownOf(cell, prover.values[cell]!)),
    knownMines: placesOf(knownMines, converter),
    safe: placesOf(safe, converter),
    mines: placesOf(mines, converter),
    ...converter.rows,
  };
  for (const cell of safe) knowledge.decide(cell, false);
  for (const cell of mines) knowledge.decide(cell, true);
  return deduction;
}

function placesOf<Place>(
  cells: Iterable<number>,
  converter: CellConverter<Place, unknown>,
): Place[] {
  return [...cells].sort((a, b) => a - b).map(converter.placeOf);
}
