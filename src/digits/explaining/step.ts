// The evidence that hints and explanations give. All of it is plain JSON.

import { pointAt, type Point } from '../../core/cell.js';
import { digitsOf, maskOf } from '../bits.js';
import { cellOf, digitOf, type Candidates, type Mark } from './candidates.js';
import type { Finding, Forced } from './rule.js';

/**
 * A digit in a cell.
 *
 * @group Explaining
 */
export interface Candidate {
  /** Where. */
  readonly cell: Point;
  /** Which digit, from 1. */
  readonly digit: number;
}

/**
 * One link of a chain.
 *
 * @group Explaining
 */
export interface Link {
  /** Where the reasoning comes from. */
  readonly from: Candidate;
  /** Where it leads. */
  readonly to: Candidate;
  /**
   * Weak: if `from` is true, `to` is false. Strong: if `from` is false, `to` is true. Where several
   * strong links lead to one candidate, it is true once they all start from a false one.
   */
  readonly kind: 'strong' | 'weak';
}

/**
 * A digit that an assumption forces.
 *
 * @group Explaining
 */
export interface Consequence<House> extends Candidate {
  /** The house in which this is the digit's last place, or null for the cell's last candidate. */
  readonly house: House | null;
}

/**
 * An assumption followed to its dead end.
 *
 * @group Explaining
 */
export interface Trial<House> {
  /** The candidate that is taken to be true. */
  readonly assumption: Candidate;
  /** What it forces, in order. Only those that lead to the dead end are listed. */
  readonly consequences: readonly Consequence<House>[];
  /** The contradiction. */
  readonly deadEnd:
    | {
        /** The cell that is left with no candidate. */
        readonly cell: Point;
      }
    | {
        /** The house in which the digit is left with no place. */
        readonly house: House;
        /** That digit. */
        readonly digit: number;
      };
}

/**
 * One use of one rule: what follows, and what it rests on. Lists that a rule has no use for are empty.
 *
 * @group Explaining
 */
export interface StepOf<Rule extends string, House> {
  /** The rule used. */
  readonly rule: Rule;
  /** The digits that it places. */
  readonly placements: readonly Candidate[];
  /** The candidates that it strikes. For `'wrong-digit'`, the digits to take back. */
  readonly eliminations: readonly Candidate[];
  /** The houses that it reads. */
  readonly houses: readonly House[];
  /** The cells of the pattern. */
  readonly cells: readonly Point[];
  /** The digits of the pattern, in rising order. */
  readonly digits: readonly number[];
  /** The candidates of the pattern. For `'missing-mark'`, those to put back. */
  readonly candidates: readonly Candidate[];
  /** The links of a chain, in order. */
  readonly links: readonly Link[];
  /** The cells by the part that they play, for a pattern with parts, such as a body and its fins. */
  readonly groups: readonly (readonly Point[])[];
  /** For a rule that follows an assumption to a contradiction, how it gets there. Else null. */
  readonly trial: Trial<House> | null;
}

/** In rising order. */
export function distinctDigits(candidates: readonly Candidate[]): number[] {
  return [...new Set(candidates.map(({ digit }) => digit))].sort((a, b) => a - b);
}

/** How an engine shows the numbers of its layout to a user. */
export interface HouseNumbering<House> {
  readonly width: number;
  readonly houseAt: (house: number) => House;
}

/** `state` must be as the rule saw it. */
export function toStep<Name extends string, House>(
  rule: Name,
  finding: Finding,
  state: Candidates,
  { width, houseAt }: HouseNumbering<House>,
): StepOf<Name, House> {
  const { placements = [], eliminations = [], houses = [], links = [], groups = [] } = finding;
  const marks = [...new Set(finding.marks ?? state.marksIn(finding.cells ?? [], finding.digits))];
  const digits = finding.digits ?? marks.reduce((mask, mark) => mask | maskOf(digitOf(mark)), 0);
  const point = (cell: number): Point => pointAt(cell, width);
  const candidate = (mark: Mark): Candidate => ({
    cell: point(cellOf(mark)),
    digit: digitOf(mark),
  });
  const inOrder = (list: readonly Mark[]): Candidate[] =>
    [...new Set(list)].sort((a, b) => a - b).map(candidate);
  const tell = (trial: readonly Forced[]): Trial<House> => {
    const last = trial.at(-1)!;
    return {
      assumption: candidate(eliminations[0]!),
      consequences: trial.slice(0, -1).map(({ mark, house }) => ({
        ...candidate(mark),
        house: house === undefined ? null : houseAt(house),
      })),
      deadEnd:
        last.house === undefined
          ? { cell: point(cellOf(last.mark)) }
          : { house: houseAt(last.house), digit: digitOf(last.mark) },
    };
  };
  return {
    rule,
    placements: inOrder(placements),
    eliminations: inOrder(eliminations),
    houses: [...new Set(houses)].map((house) => houseAt(house)),
    cells: [...new Set(finding.cells ?? marks.map(cellOf))].map(point),
    digits: digitsOf(digits),
    candidates: marks.map(candidate),
    links: links.map(([from, to, kind]) => ({ from: candidate(from), to: candidate(to), kind })),
    groups: groups.map((cells) => cells.map(point)),
    trial: finding.trial ? tell(finding.trial) : null,
  };
}
