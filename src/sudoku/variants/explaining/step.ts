// A step as users get it, and the constraints that it rests on.

import type { Budget } from '../../../core/budget.js';
import { pointAt } from '../../../core/cell.js';
import type { Task } from '../../../core/driver.js';
import { digitsOf, fullMask } from '../../../digits/bits.js';
import {
  cellOf,
  digitOf,
  type Candidates,
  type Mark,
} from '../../../digits/explaining/candidates.js';
import type { Finding } from '../../../digits/explaining/rule.js';
import type { StepOf } from '../../../digits/explaining/step.js';
import { layoutOf } from '../../houses.js';
import type { Part } from '../solving/parts.js';
import type { WorkInPieces } from '../solving/work.js';
import { houseOf, type CompiledVariant, type House } from './compiled.js';
import type { Evidence } from './evidence.js';
import type { Rule } from './rulebook.js';
import type { VariantFinding } from './rules/finder.js';

/**
 * One use of one {@link Rule}, or the correction of a player's mistake. It has the fields of Sudoku's
 * steps, and names the constraints that it rests on. It is plain JSON.
 *
 * @group Explaining
 */
export type Step = StepOf<Rule | 'wrong-digit' | 'missing-mark', House> & Evidence;

/** Two cells that can't hold the same digit. */
type PeerPair = readonly [number, number];

/** `state` must be as the rule saw it. The reasons are left out if the budget runs out. */
export function* evidenceOf(
  compiled: CompiledVariant,
  rule: string,
  finding: VariantFinding,
  state: Candidates,
  budget: Budget,
): Task<Evidence> {
  const { sum, housesTotal = null, houses = [] } = finding;
  const extraHouses = houses
    .map((house) => houseOf(compiled, house))
    .filter((it) => it.kind === 'extra');
  const constraints = [
    ...new Set([
      ...(finding.constraints ?? []),
      ...extraHouses.map(({ index }) => index),
      ...pairsReliedOn(compiled, rule, finding, state).flatMap((pair) => ownerOf(compiled, pair)),
    ]),
  ];
  const terms = sum?.cells.map((cell, i) => ({
    cell: pointAt(cell, compiled.shape.size),
    weight: sum.weights[i]!,
    digit: state.digits[cell]! || null,
  }));
  return {
    constraints,
    grounds: constraints.map((index) => compiled.constraints[index]!),
    sum: sum ? { terms: terms!, total: sum.total, housesTotal } : null,
    combinations: finding.combinations ?? [],
    combinationsLeft: finding.combinationsLeft ?? [],
    misses: [],
    premises: [],
    bounds: null,
    ...(finding.reasons && (yield* withinBudget(finding.reasons(state), budget))),
  };
}

function* withinBudget<Result>(
  work: WorkInPieces<Result>,
  budget: Budget,
): Task<Result | undefined> {
  while (!budget.isExhausted) {
    const { done, value } = work.next();
    if (done) return value;
    if (budget.spend(value)) yield;
  }
  return undefined;
}

/** The pairs of cells that must see each other for a finding to hold. */
function pairsReliedOn(
  compiled: CompiledVariant,
  rule: string,
  finding: Finding,
  state: Candidates,
): PeerPair[] {
  const { placements = [], eliminations = [], houses = [], cells = [], links = [] } = finding;
  const [placed] = placements;
  if (rule === 'naked-single') {
    const digits = digitsOf(fullMask(compiled.shape.size));
    return digits.flatMap((digit) => pairWithHolder(compiled, state, cellOf(placed!), digit));
  }
  if (rule === 'hidden-single') {
    return state.layout.houses[houses[0]!]!.filter((cell) => state.digits[cell] === 0).flatMap(
      (cell) => pairWithHolder(compiled, state, cell, digitOf(placed!)),
    );
  }
  if (finding.trial) {
    return links.flatMap(([from, to, kind]) => (kind === 'weak' ? pairsAmong([from], [to]) : []));
  }
  if (!REACHES_PEERS.test(rule) && !(rule.startsWith('naked') && houses.length === 0)) return [];
  const marks = finding.marks ?? state.marksIn(cells, finding.digits);
  return pairsAmong(marks, [...marks, ...eliminations]);
}

/** The rules whose patterns are joined by any peers, and not by houses alone. */
const REACHES_PEERS =
  /common-peer|required|skyscraper|kite|^(xy|xyz|w)-wing|finned|coloring|chain|als/;

function pairsAmong(marks: readonly Mark[], others: readonly Mark[]): PeerPair[] {
  return marks.flatMap((mark) =>
    others
      .filter((other) => digitOf(other) === digitOf(mark))
      .map((other): PeerPair => [cellOf(mark), cellOf(other)]),
  );
}

/** The cell with a peer that holds the digit, if it has one. Peers in the grid's own houses come first. */
function pairWithHolder(
  { layout }: CompiledVariant,
  { digits }: Candidates,
  cell: number,
  digit: number,
): PeerPair[] {
  const holder = layout.peers[cell]!.find((peer) => digits[peer] === digit);
  return holder === undefined ? [] : [[cell, holder]];
}

/** The constraint that makes two cells see each other, unless they do so without any, or not at all. */
function ownerOf({ shape, parts, peers }: CompiledVariant, [cell, other]: PeerPair): number[] {
  const { housesOf } = layoutOf(shape);
  const sharesHouse = housesOf[cell]!.some((house) => housesOf[other]!.includes(house));
  if (sharesHouse || !peers.sees(cell, other)) return [];
  const joins = ({ type, cells }: Part): boolean =>
    type === 'distinct' && cells.includes(cell) && cells.includes(other);
  return [parts.findIndex((own) => own.some(joins))];
}
