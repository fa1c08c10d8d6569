// A step as users get it, and the constraints that it rests on.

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
import { pointAt } from '../../shape.js';
import { houseOf, type Board, type House } from './board.js';
import type { Evidence } from './evidence.js';
import type { Rule } from './rulebook.js';
import type { VariantFinding } from './rules/search.js';

/**
 * One use of one {@link Rule}, or the correction of a player's mistake. It has the fields of Sudoku's
 * steps, and names the constraints that it rests on. It is plain JSON.
 *
 * @group Explaining
 */
export type Step = StepOf<Rule | 'wrong-digit' | 'missing-mark', House> & Evidence;

/** Two cells that can't hold the same digit. */
type Sight = readonly [number, number];

/** `state` must be as the rule saw it. */
export function evidenceOf(
  board: Board,
  rule: string,
  finding: VariantFinding,
  state: Candidates,
): Evidence {
  const { sum, housesTotal = null, houses = [] } = finding;
  const extraHouses = houses
    .map((house) => houseOf(board, house))
    .filter((it) => it.kind === 'extra');
  const constraints = [
    ...new Set([
      ...(finding.constraints ?? []),
      ...extraHouses.map(({ index }) => index),
      ...sightsOf(board, rule, finding, state).flatMap((sight) => ownerOf(board, sight)),
    ]),
  ];
  const terms = sum?.cells.map((cell, i) => ({
    cell: pointAt(cell, board.shape.size),
    weight: sum.weights[i]!,
    digit: state.digits[cell]! || null,
  }));
  return {
    constraints,
    grounds: constraints.map((index) => board.constraints[index]!),
    sum: sum ? { terms: terms!, total: sum.total, housesTotal } : null,
    combinations: finding.combinations ?? [],
    combinationsLeft: [],
    misses: [],
    premises: [],
    bounds: null,
    ...finding.reasons?.(state),
  };
}

/** The pairs of cells whose seeing each other a finding relies on. */
function sightsOf(board: Board, rule: string, finding: Finding, state: Candidates): Sight[] {
  const { placements = [], eliminations = [], houses = [], cells = [], links = [] } = finding;
  const [placed] = placements;
  if (rule === 'naked-single') {
    const others = Array.from({ length: board.shape.size }, (_, i) => i + 1);
    return others.flatMap((digit) => hiderOf(board, state, cellOf(placed!), digit));
  }
  if (rule === 'hidden-single') {
    return state.layout.houses[houses[0]!]!.filter((cell) => state.digits[cell] === 0).flatMap(
      (cell) => hiderOf(board, state, cell, digitOf(placed!)),
    );
  }
  if (finding.trial) {
    return links.flatMap(([from, to, kind]) => (kind === 'weak' ? sightsAmong([from], [to]) : []));
  }
  if (!REACHES_PEERS.test(rule) && !(rule.startsWith('naked') && houses.length === 0)) return [];
  const marks = finding.marks ?? state.marksIn(cells, finding.digits);
  return sightsAmong(marks, [...marks, ...eliminations]);
}

/** The rules whose patterns are joined by any peers, and not by houses alone. */
const REACHES_PEERS =
  /common-peer|required|skyscraper|kite|^(xy|xyz|w)-wing|finned|coloring|chain|als/;

function sightsAmong(marks: readonly Mark[], others: readonly Mark[]): Sight[] {
  return marks.flatMap((mark) =>
    others
      .filter((other) => digitOf(other) === digitOf(mark))
      .map((other): Sight => [cellOf(mark), cellOf(other)]),
  );
}

/** The placed digit that a cell sees. Those of the grid's own houses are the first of its peers. */
function hiderOf({ layout }: Board, { digits }: Candidates, cell: number, digit: number): Sight[] {
  const holder = layout.peers[cell]!.find((peer) => digits[peer] === digit);
  return holder === undefined ? [] : [[cell, holder]];
}

/** The constraint that makes two cells see each other, unless they do so without any, or not at all. */
function ownerOf({ shape, parts, peers }: Board, [cell, other]: Sight): number[] {
  if (!peers.sees(cell, other) || layoutOf(shape).sees(cell, other)) return [];
  const joins = ({ type, cells }: Part): boolean =>
    type === 'distinct' && cells.includes(cell) && cells.includes(other);
  return [parts.findIndex((own) => own.some(joins))];
}
