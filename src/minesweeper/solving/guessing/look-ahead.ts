// Chooses a guess by looking one move ahead, where there are too many layouts to search them all.
//
// A guess is scored by its chance of surviving, times the worth of each number that it may show. A
// number that proves some cell safe is worth the most; any other is worth the chance of surviving
// the guess that must follow. The ideas are those of David Hill's solver.

import type { Budget } from '../../../core/budget.js';
import type { Task } from '../../../core/driver.js';
import { inBatches } from '../budget.js';
import type { NumberConstraint } from '../components.js';
import type { Knowledge } from '../knowledge.js';
import { coinFlipsAt } from './coin-flips.js';
import { WhatIf, type GuessOutcome } from './what-if.js';

/** The covered cells that can be safe, in reading order. */
export interface CoveredCells {
  readonly safe: number[];
  readonly uncertain: number[];
  /** The probability of a mine under each cell. */
  readonly risks: Float64Array;
}

interface GuessCandidate {
  readonly cell: number;
  /** The chance of surviving, among the games that no coin flip here would lose anyway. */
  readonly safety: number;
}

const PROGRESS_WORTH = 1.052;
const SECOND_SAFEST_SHARE = 0.2;
/** Probabilities this close differ by rounding alone. */
export const TIE = 1e-9;
/** After this much work, the best candidate so far is taken. The safest ones come first. */
const MAX_STEPS = 1_000_000;

/** Null if no guess could be scored. */
export function* lookAhead(
  knowledge: Knowledge,
  components: readonly (readonly NumberConstraint[])[],
  covered: CoveredCells,
  budget: Budget,
): Task<{ cell: number; isCoinFlip: boolean } | null> {
  const { uncertain, risks } = covered;
  const lastStep = budget.steps + MAX_STEPS;
  const whatIf = yield* WhatIf.of(components, knowledge, budget);
  if (!whatIf) return null;

  const flips = yield* coinFlipsAt(knowledge, whatIf, uncertain);
  const unavoidableLoss = new Map<number, number>();
  for (const { cells, loss } of flips) {
    for (const cell of cells) {
      // A cell that can be a mine only in a coin flip is a best guess: no wait would lower its risk.
      if (loss >= risks[cell]! - TIE) return { cell, isCoinFlip: true };
      unavoidableLoss.set(cell, loss + (unavoidableLoss.get(cell) ?? 0));
    }
  }

  const candidates = yield* candidatesOf(knowledge, whatIf, covered, unavoidableLoss);
  let best: number | null = null;
  let bestScore = 0;
  for (const { cell, safety } of candidates) {
    if (safety * PROGRESS_WORTH <= bestScore) break;
    const outcomes = yield* whatIf.ask({
      safe: [cell],
      probed: knowledge.listUndecidedAround(cell),
    });
    if (budget.steps > lastStep) break;
    if (!outcomes) continue;
    const worth = outcomes.reduce(
      (sum, outcome) => sum + outcome.chance * worthOf(outcome, cell),
      0,
    );
    const score = (safety * worth) / (1 - risks[cell]!);
    const teachesNothing = outcomes.length === 1;
    if (teachesNothing || score <= bestScore + TIE) continue;
    bestScore = score;
    best = safestImpliedBy(cell, outcomes, risks);
  }
  return best === null ? null : { cell: best, isCoinFlip: false };
}

/**
 * Safest first. Cells far from any number differ only by their count of neighbours, so one of each is
 * enough.
 */
function* candidatesOf(
  knowledge: Knowledge,
  whatIf: WhatIf,
  { uncertain, risks }: CoveredCells,
  unavoidableLoss: ReadonlyMap<number, number>,
): Task<GuessCandidate[]> {
  const candidates: GuessCandidate[] = [];
  const seen = new Set<number>();
  yield* inBatches(uncertain.length, (i) => {
    const cell = uncertain[i]!;
    const risk = risks[cell]!;
    const loss = Math.min(risk, unavoidableLoss.get(cell) ?? 0);
    const around = knowledge.listUndecidedAround(cell);
    if (loss === 0 && !whatIf.isOnFrontier(cell) && !around.some((it) => whatIf.isOnFrontier(it))) {
      if (seen.has(around.length)) return;
      seen.add(around.length);
    }
    candidates.push({ cell, safety: (1 - risk) / (1 - loss) });
  });
  return candidates.sort((a, b) => b.safety - a.safety);
}

function worthOf(
  { groups, risks, interiorSize, interiorRisk }: GuessOutcome,
  opened: number,
): number {
  let lowest = interiorRisk;
  let second = interiorSize > 1 ? interiorRisk : 1;
  groups.forEach(({ cells }, i) => {
    if (cells[0] === opened) return;
    const risk = risks[i]!;
    second = Math.min(second, cells.length > 1 ? risk : Math.max(lowest, risk));
    lowest = Math.min(lowest, risk);
  });
  if (lowest === 0) return PROGRESS_WORTH;
  return 1 - lowest - SECOND_SAFEST_SHARE * (second - lowest);
}

/** A cell that is safe whenever `cell` is can go first at no cost, and may make `cell` needless. */
function safestImpliedBy(
  cell: number,
  outcomes: readonly GuessOutcome[],
  risks: Float64Array,
): number {
  let safest = cell;
  outcomes[0]!.groups.forEach(({ cells }, i) => {
    const isImplied = outcomes.every((outcome) => outcome.risks[i] === 0);
    if (isImplied && risks[cells[0]!]! < risks[safest]! - TIE) safest = cells[0]!;
  });
  return safest;
}
