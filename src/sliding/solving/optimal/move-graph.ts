// The moves worth trying on a 4×4 board, as an automaton (Taylor and Korf, 1993).
//
// Different sequences of moves can have the same effect: going round a square of four cells six
// moves one way is the same as six the other. Of such sequences only the shortest, and then the first
// in the order of moves, is needed. A state of the automaton is the blank's cell with as many of the
// last moves as still matter, and it has no edge for a move that would complete a needless sequence.

import type { Task } from '../../../core/driver.js';
import { MOVES, neighbourTable, OFF_BOARD } from '../../moves.js';

export interface MoveGraph {
  /** A state is a run of edges that ends with -1. An edge is `16 * next state + cell`. */
  readonly edges: Int32Array;
  /** The state before any move, for each cell of the blank. */
  readonly starts: readonly number[];
}

const NO_EDGE = -1;
/** This saves 27% of the states. Ten would save 36%, and take five times as long to build. */
const LONGEST_SEQUENCE = 8;
const BLANK = '_';

interface Sequence {
  /** What the moves make of a board on which each tile is named after its first cell. */
  readonly board: string;
  readonly blank: number;
  readonly parent: Sequence | null;
  /** The same without its first move. */
  readonly suffix: Sequence | null;
  /** The sequence after each further move, null if that is needless. Empty at the greatest length. */
  readonly next: (Sequence | null)[];
  /** Whether its first move bears on what may follow. */
  matters: boolean;
  state: number;
}

function emptySequence(blank: number): Sequence {
  const tiles = '0123456789abcdef';
  const board = tiles.slice(0, blank) + BLANK + tiles.slice(blank + 1);
  return { board, blank, parent: null, suffix: null, next: [], matters: true, state: 0 };
}

function markAsMattering(sequence: Sequence): void {
  sequence.matters = true;
  if (sequence.parent) markAsMattering(sequence.parent);
}

function* listSequences(empties: readonly Sequence[]): Task<Sequence[]> {
  const neighbours = neighbourTable(4, 4);
  // A board lacks the tile of the blank's first cell, so those of different starts never meet.
  const boards = new Set(empties.map(({ board }) => board));
  const sequences = [...empties];

  function extend(parent: Sequence, direction: number): Sequence | null {
    const blank = neighbours[4 * parent.blank + direction]!;
    if (blank === OFF_BOARD) return null;
    const suffix = parent.suffix ? parent.suffix.next[direction] : empties[blank];
    if (!suffix) return null;
    const filled = parent.board.replace(BLANK, parent.board[blank]!);
    const board = filled.slice(0, blank) + BLANK + filled.slice(blank + 1);
    if (boards.has(board)) {
      markAsMattering(parent);
      return null;
    }
    boards.add(board);
    const sequence = { board, blank, parent, suffix, next: [], matters: false, state: 0 };
    sequences.push(sequence);
    return sequence;
  }

  let firstOfLength = 0;
  for (let length = 0; length < LONGEST_SEQUENCE; length++) {
    const parents = sequences.slice(firstOfLength);
    firstOfLength = sequences.length;
    for (const [i, parent] of parents.entries()) {
      parent.next.push(...MOVES.map((_, direction) => extend(parent, direction)));
      if (i % 256 === 0) yield;
    }
  }
  return sequences;
}

export function* buildMoveGraph(): Task<MoveGraph> {
  const empties = Array.from({ length: 16 }, (_, blank) => emptySequence(blank));
  const states = (yield* listSequences(empties)).filter(({ matters }) => matters);
  let size = 0;
  for (const sequence of states) {
    sequence.state = size;
    size += sequence.next.filter(Boolean).length + 1;
  }
  const edges = new Int32Array(size).fill(NO_EDGE);
  for (const { next, state } of states) {
    let edge = state;
    for (let target of next) {
      if (!target) continue;
      while (!target.matters) target = target.suffix!;
      edges[edge++] = 16 * target.state + target.blank;
    }
  }
  return { edges, starts: empties.map(({ state }) => state) };
}
