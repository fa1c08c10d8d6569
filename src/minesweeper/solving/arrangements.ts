// Every arrangement of mines that fits some numbers, without listing them one by one.
//
// Sweep the cells in order. Two half-made arrangements that have given the same mines to every
// unfinished number have the same futures, so they share a node. The result is a layered graph, a
// binary decision diagram, with a path for each arrangement. A long thin frontier, which has
// exponentially many arrangements, has only a few nodes for each cell.

import type { Budget } from '../../core/budget.js';
import type { Task } from '../../core/driver.js';
import type { NumberConstraint } from './components.js';
import { sweep, type Touch } from './sweep.js';

export interface Arrangements {
  /** Layer i decides `cells[i]`. */
  readonly cells: readonly number[];
  /** The first node of each layer, then the node where every path ends. Node 0 starts them all. */
  readonly layers: readonly number[];
  /** Entry `2 * node` is the next node if the cell is safe, and the entry after it if it is a mine. */
  readonly edges: readonly number[];
  /** For each cell, `CAN_BE_SAFE | CAN_BE_MINE`. All 0 if nothing fits. */
  readonly outcomes: readonly number[];
}

export const NO_EDGE = -1;
export const CAN_BE_SAFE = 1;
export const CAN_BE_MINE = 2;

export function isCertain(outcome: number): boolean {
  return outcome === CAN_BE_SAFE || outcome === CAN_BE_MINE;
}

// A node's state is the running count of each unfinished number, packed into small integers.
const WORD_BITS = 28;
const NARROW_SLOT_BITS = 4;
/** Only a graph has numbers that need these. */
const WIDE_SLOT_BITS = 7;
const STEPS_PER_NODE = 4;

/** The arrangements of components, taken together. */
export function* arrange(
  parts: readonly (readonly NumberConstraint[])[],
  budget: Budget,
): Task<Arrangements> {
  const isLarge = ({ need }: NumberConstraint): boolean => need >> NARROW_SLOT_BITS > 0;
  const slotBits = parts.some((part) => part.some(isLarge)) ? WIDE_SLOT_BITS : NARROW_SLOT_BITS;
  const cells: number[] = [];
  const layers = [0];
  const edges: number[] = [];
  let stateSize = 1;
  let states = [0];
  for (const constraints of parts) {
    for (const next of sweep(constraints)) {
      if (!next || budget.spend((states.length + 1) * STEPS_PER_NODE)) yield;
      if (!next) continue;
      for (const { slot } of next.touches) {
        if (slot * slotBits >= stateSize * WORD_BITS) states = widen(states, stateSize++);
      }
      states = addLayer(states, stateSize, slotBits, next.touches, edges);
      cells.push(next.cell);
      layers.push(edges.length / 2);
    }
  }
  return { cells, layers, edges, outcomes: cutDeadEnds(layers, edges) };
}

/** The same states, each with one more word. */
function widen(states: readonly number[], stateSize: number): number[] {
  return states.flatMap((word, i) => ((i + 1) % stateSize === 0 ? [word, 0] : word));
}

/** Appends the edges that leave `states`, and returns the states that they reach. */
function addLayer(
  states: readonly number[],
  stateSize: number,
  slotBits: number,
  touches: readonly Touch[],
  edges: number[],
): number[] {
  const nodes = states.length / stateSize;
  const firstChild = edges.length / 2 + nodes;
  const children: number[] = [];
  const table = emptyTable(nodes);
  for (let from = 0; from < states.length; from += stateSize) {
    for (let mine = 0; mine <= 1; mine++) {
      const to = children.length;
      for (let i = 0; i < stateSize; i++) children.push(states[from + i]!);
      const fits = advance(children, to, slotBits, touches, mine);
      const twin = fits ? intern(children, to, table) : null;
      if (twin !== to) for (let i = 0; i < stateSize; i++) children.pop();
      edges.push(twin === null ? NO_EDGE : firstChild + twin / stateSize);
    }
  }
  return children;
}

/** Moves the state at `at` past a cell. False if a number gets too many mines, or can't get enough. */
function advance(
  states: number[],
  at: number,
  slotBits: number,
  touches: readonly Touch[],
  mine: number,
): boolean {
  for (const { slot, need, cellsAhead } of touches) {
    const bit = slot * slotBits;
    const word = at + ((bit / WORD_BITS) | 0);
    const shift = bit % WORD_BITS;
    const placed = ((states[word]! >> shift) & ((1 << slotBits) - 1)) + mine;
    if (placed > need || placed + cellsAhead < need) return false;
    // A finished number leaves its slot at 0 for the next.
    states[word]! += (cellsAhead > 0 ? mine : mine - need) << shift;
  }
  return true;
}

/** Looks up the last state, which starts at `at`. Returns where it first stood: `at` if it is new. */
function intern(states: readonly number[], at: number, table: Int32Array): number {
  const size = states.length - at;
  let hash = 0;
  for (let i = 0; i < size; i++) hash = Math.imul(hash ^ states[at + i]!, 0x9e3779b1);
  const mask = table.length - 1;
  for (let bucket = hash >>> Math.clz32(mask); ; bucket = (bucket + 1) & mask) {
    const other = table[bucket]! - 1;
    if (other < 0) {
      table[bucket] = at + 1;
      return at;
    }
    let same = 0;
    while (same < size && states[other + same] === states[at + same]) same++;
    if (same === size) return other;
  }
}

// Small hash tables by their size in bits. One is used within a layer only, never across a pause.
const keptTables: Int32Array[] = [];
const LARGEST_KEPT_TABLE = 10;

function emptyTable(parents: number): Int32Array {
  const bits = 34 - Math.clz32(parents);
  if (bits > LARGEST_KEPT_TABLE) return new Int32Array(2 ** bits);
  return (keptTables[bits] ??= new Int32Array(2 ** bits)).fill(0);
}

/** Removes the edges that lead to no complete arrangement, and sees what is left in each layer. */
function cutDeadEnds(layers: readonly number[], edges: number[]): number[] {
  const outcomes: number[] = [];
  for (let layer = layers.length - 2; layer >= 0; layer--) {
    let outcome = 0;
    for (let edge = 2 * layers[layer]!; edge < 2 * layers[layer + 1]!; edge++) {
      const child = edges[edge]!;
      if (child === NO_EDGE) continue;
      const isDeadEnd =
        2 * child < edges.length &&
        edges[2 * child] === NO_EDGE &&
        edges[2 * child + 1] === NO_EDGE;
      if (isDeadEnd) edges[edge] = NO_EDGE;
      else outcome |= edge & 1 ? CAN_BE_MINE : CAN_BE_SAFE;
    }
    outcomes.push(outcome);
  }
  return outcomes.reverse();
}

/** The fewest and the most mines on the way from each node to the end. */
export interface MineRanges {
  readonly fewest: Int32Array;
  /** Less than `fewest` at a dead end. */
  readonly most: Int32Array;
}

export function mineRanges({ edges }: Arrangements): MineRanges {
  const end = edges.length / 2;
  const fewest = new Int32Array(end + 1).fill(end, 0, end);
  const most = new Int32Array(end + 1).fill(-1, 0, end);
  for (let edge = edges.length - 1; edge >= 0; edge--) {
    const child = edges[edge]!;
    if (child === NO_EDGE) continue;
    const node = edge >> 1;
    fewest[node] = Math.min(fewest[node]!, fewest[child]! + (edge & 1));
    most[node] = Math.max(most[node]!, most[child]! + (edge & 1));
  }
  return { fewest, most };
}

/** How many more mines than its node's fewest a path must have if it takes this edge. */
export function surplusOf(edge: number, child: number, fewest: Int32Array): number {
  return (edge & 1) + fewest[child]! - fewest[edge >> 1]!;
}
