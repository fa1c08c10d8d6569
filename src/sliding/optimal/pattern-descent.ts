// A round of IDA* on a 4×4 board, guided by three additive pattern databases. The board and its
// reflection in the diagonal are equally far from the goal, so both are looked up and the larger
// sum counts. test/bench/sliding.c is this same loop in C.

import { blankOf, type Puzzle } from '../search/puzzle.js';
import type { Descent, Ending } from './descent.js';
import { TABLE_SIZE } from './pattern-table.js';
import { BLANK_HOMES, type Patterns } from './patterns.js';

/** No 15-puzzle needs more than 80 moves to a corner goal, and no goal is far from one. */
const DEEPEST = 96;

// The state of a search is one array, with its parts at these offsets.
/** The tile on each cell. */
const TILES = 0;
/** Where each group is in its table: three for the board, and three for its reflection. */
const INDEXES = 16;
/** The deepest frame; the bound less the moves made; and the counts since the last pause. */
const TOP_FRAME = 22;
const MOVES_LEFT = 23;
const VISITED = 24;
const EXPANDED = 25;
/** For each tile: the entry of `INDEXES` that it bears on, and where its four bits are in that. */
const SLOTS = 32;
const SHIFTS = 48;
const MIRROR_SLOTS = 64;
const MIRROR_SHIFTS = 80;
/** The reflection of each cell. */
const MIRROR = 96;
/** A frame for each depth: the blank's cell, the next edge to try, and the two sums. */
const FRAMES = 112;
const BLANK = 0;
const EDGE = 1;
const SUM = 2;
const MIRROR_SUM = 3;
const FRAME = 4;
const STATE_SIZE = FRAMES + FRAME * DEEPEST;

// The loop runs on these two constants, whose address and length V8 compiles in: 1.6 times as fast as
// on an object's arrays. A search copies itself in and out at each pause, so no two share anything.
const memory = /* @__PURE__ */ new Int32Array(STATE_SIZE);
const edges = /* @__PURE__ */ new Int32Array(4096);
/** In a long first call V8 compiles the loop alone, without those constants, and may keep that code. */
const STATES_PER_RUN = 128;

function transpose(cell: number): number {
  return ((cell & 3) << 2) | (cell >> 2);
}

/** Where each cell goes, under a symmetry of the square that takes the blank's home to `BLANK_HOMES`. */
export function orientationFor(blankHome: number): number[] {
  const flips = (blankHome & 2 ? 3 : 0) | (blankHome & 8 ? 12 : 0);
  const isUpright = BLANK_HOMES.includes(blankHome ^ flips);
  return Array.from({ length: 16 }, (_, cell) =>
    isUpright ? cell ^ flips : transpose(cell ^ flips),
  );
}

export class PatternDescent implements Descent {
  readonly estimate: number;
  visited = 0;
  expanded = 0;
  private readonly patterns: Patterns;
  private readonly orientation: readonly number[];
  private readonly state: Int32Array;

  constructor(puzzle: Puzzle, orientation: readonly number[], patterns: Patterns) {
    this.patterns = patterns;
    this.orientation = orientation;
    memory.fill(0);
    memory[TOP_FRAME] = FRAMES;
    const blankHome = orientation[puzzle.blankHome]!;
    // A goal with the blank off the diagonal is not its own reflection.
    const reflect = transpose(blankHome) === blankHome ? transpose : (cell: number) => cell;
    const cellOf: number[] = [];
    puzzle.cells.forEach((tile, cell) => {
      memory[TILES + orientation[cell]!] = orientation[tile]!;
      memory[MIRROR + cell] = reflect(cell);
      cellOf[orientation[tile]!] = orientation[cell]!;
    });
    memory[FRAMES + BLANK] = orientation[blankOf(puzzle)]!;

    patterns.groups.forEach((group, i) => {
      let index = i * TABLE_SIZE;
      let mirrorIndex = index;
      group.forEach((tile, rank) => {
        const twin = reflect(tile);
        memory[SLOTS + tile] = INDEXES + i;
        memory[MIRROR_SLOTS + twin] = INDEXES + 3 + i;
        memory[SHIFTS + tile] = memory[MIRROR_SHIFTS + twin] = 4 * rank;
        index += cellOf[tile]! << (4 * rank);
        mirrorIndex += reflect(cellOf[twin]!) << (4 * rank);
      });
      memory[INDEXES + i] = index;
      memory[INDEXES + 3 + i] = mirrorIndex;
      memory[FRAMES + SUM]! += patterns.distances[index]!;
      memory[FRAMES + MIRROR_SUM]! += patterns.distances[mirrorIndex]!;
    });
    this.state = memory.slice();
    this.estimate = Math.max(memory[FRAMES + SUM]!, memory[FRAMES + MIRROR_SUM]!);
  }

  begin(bound: number): void {
    this.state[MOVES_LEFT] = bound;
    this.state[FRAMES + EDGE] = this.patterns.graph.starts[this.state[FRAMES + BLANK]!]!;
  }

  advance(quota: number): Ending {
    memory.set(this.state);
    edges.set(this.patterns.graph.edges);
    memory[VISITED] = memory[EXPANDED] = 0;
    let ending: Ending = 'paused';
    while (ending === 'paused' && memory[VISITED] < quota) {
      ending = run(this.patterns.distances, Math.min(STATES_PER_RUN, quota - memory[VISITED]));
    }
    this.state.set(memory);
    this.visited = memory[VISITED];
    this.expanded = memory[EXPANDED];
    return ending;
  }

  solution(): number[] {
    const trail: number[] = [];
    for (let frame = FRAMES; frame <= this.state[TOP_FRAME]!; frame += FRAME) {
      trail.push(this.orientation.indexOf(this.state[frame + BLANK]!));
    }
    return trail;
  }
}

/**
 * Takes the search in `memory` on for at most `quota` states. It touches no object, because V8 drops
 * compiled code when it collects the last object of a shape that the code knows.
 */
function run(distances: Uint8Array, quota: number): Ending {
  let frame = memory[TOP_FRAME]!;
  let movesLeft = memory[MOVES_LEFT]!;
  let blank = memory[frame + BLANK]!;
  let edge = memory[frame + EDGE]!;
  let visited = 0;
  let expanded = 0;
  let ending: Ending = 'paused';

  while (visited < quota) {
    const target = edges[edge++]!;
    if (target < 0) {
      if (frame === FRAMES) {
        ending = 'none';
        break;
      }
      frame -= FRAME;
      movesLeft++;
      const back = memory[frame + BLANK]!;
      const tile = memory[TILES + back]!;
      const mirrorStep = memory[MIRROR + blank]! - memory[MIRROR + back]!;
      memory[TILES + blank] = tile;
      memory[memory[SLOTS + tile]!]! += (blank - back) << memory[SHIFTS + tile]!;
      memory[memory[MIRROR_SLOTS + tile]!]! += mirrorStep << memory[MIRROR_SHIFTS + tile]!;
      blank = back;
      edge = memory[frame + EDGE]!;
      continue;
    }

    // Nothing is written until both sums pass, since most states fail one.
    visited++;
    const to = target & 15;
    const tile = memory[TILES + to]!;
    const slot = memory[SLOTS + tile]!;
    const index = memory[slot]!;
    const nextIndex = index + ((blank - to) << memory[SHIFTS + tile]!);
    const sum = memory[frame + SUM]! - distances[index]! + distances[nextIndex]!;
    if (sum >= movesLeft) continue;

    const mirrorSlot = memory[MIRROR_SLOTS + tile]!;
    const mirrorIndex = memory[mirrorSlot]!;
    const mirrorStep = memory[MIRROR + blank]! - memory[MIRROR + to]!;
    const nextMirrorIndex = mirrorIndex + (mirrorStep << memory[MIRROR_SHIFTS + tile]!);
    const mirrorSum =
      memory[frame + MIRROR_SUM]! - distances[mirrorIndex]! + distances[nextMirrorIndex]!;
    if (mirrorSum >= movesLeft) continue;

    memory[TILES + blank] = tile;
    memory[slot] = nextIndex;
    memory[mirrorSlot] = nextMirrorIndex;
    memory[frame + EDGE] = edge;
    frame += FRAME;
    movesLeft--;
    memory[frame + BLANK] = blank = to;
    memory[frame + SUM] = sum;
    memory[frame + MIRROR_SUM] = mirrorSum;
    edge = target >> 4;
    if (sum === 0) {
      ending = 'found';
      break;
    }
    expanded++;
  }
  memory[frame + EDGE] = edge;
  memory[TOP_FRAME] = frame;
  memory[MOVES_LEFT] = movesLeft;
  memory[VISITED]! += visited;
  memory[EXPANDED]! += expanded;
  return ending;
}
