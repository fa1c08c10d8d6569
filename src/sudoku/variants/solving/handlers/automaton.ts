// Cells whose digits an automaton must accept. A candidate stays while it is on some path from the
// first state to the last.

import type { Automaton } from '../../automaton.js';
import type { Cells } from '../../../../digits/cells.js';
import type { Handler, HandlerMarks } from './handler.js';

/** The states are numbered through all the tables. An edge has every digit between its two states. */
interface StateGraph {
  readonly sources: number[];
  readonly targets: number[];
  readonly digits: number[];
  /** By cell, its first edge; and then the count of edges. */
  readonly starts: number[];
  /** By state, how far the run in hand has got with it. */
  readonly progress: Uint8Array;
}

const REACHED = 1;
const ON_A_PATH = 2;

const graphs = new WeakMap<Automaton, StateGraph>();

export class AutomatonHandler implements Handler {
  readonly cells: Cells;
  readonly cost: number;
  readonly isThorough: boolean;
  private readonly graph: StateGraph;

  constructor(cells: Cells, automaton: Automaton) {
    if (!graphs.has(automaton)) graphs.set(automaton, graphOf(automaton));
    this.cells = cells;
    this.graph = graphs.get(automaton)!;
    this.cost = cells.length + (this.graph.digits.length >> 3);
    this.isThorough = new Set(cells).size === cells.length;
  }

  narrow(marks: HandlerMarks): boolean {
    const { cells } = this;
    const { sources, targets, digits, starts, progress } = this.graph;
    const { masks } = marks;
    progress.fill(0);
    progress[0] = REACHED;
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]!]!;
      for (let edge = starts[i]!; edge < starts[i + 1]!; edge++) {
        if ((digits[edge]! & mask) !== 0) progress[targets[edge]!]! |= progress[sources[edge]!]!;
      }
    }
    progress[progress.length - 1] = ON_A_PATH;
    for (let i = cells.length - 1; i >= 0; i--) {
      const mask = masks[cells[i]!]!;
      let possible = 0;
      for (let edge = starts[i]!; edge < starts[i + 1]!; edge++) {
        if (progress[targets[edge]!] !== ON_A_PATH || progress[sources[edge]!] === 0) continue;
        if ((digits[edge]! & mask) === 0) continue;
        progress[sources[edge]!] = ON_A_PATH;
        possible |= digits[edge]!;
      }
      if (!marks.keep(cells[i]!, possible)) return false;
    }
    return true;
  }
}

function graphOf(automaton: Automaton): StateGraph {
  const sources: number[] = [];
  const targets: number[] = [];
  const digits: number[] = [];
  const starts = [0];
  let state = 0;
  for (const table of automaton) {
    const lastOfTable = state + table.length - 1;
    for (const row of table) {
      const first = targets.length;
      for (let bit = 0; bit < row.length; bit++) {
        if (row[bit] === 0) continue;
        const edge = targets.indexOf(lastOfTable + row[bit]!, first);
        if (edge >= 0) {
          digits[edge]! |= 1 << bit;
          continue;
        }
        sources.push(state);
        targets.push(lastOfTable + row[bit]!);
        digits.push(1 << bit);
      }
      state++;
    }
    starts.push(digits.length);
  }
  return { sources, targets, digits, starts, progress: new Uint8Array(state + 1) };
}
