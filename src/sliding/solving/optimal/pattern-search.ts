// A round of IDA* on a 4×4 board, guided by three additive pattern databases. The board and its
// reflection in the diagonal are equally far from the goal, so both are looked up and the larger
// sum counts. test/bench/sliding.c is this same loop in C.

import { blankOf, type Puzzle } from '../puzzle.js';
import type { RoundState } from './bounded-search.js';
import { endRun, MemorySearch, MOVES_LEFT, TOP_FRAME } from './memory-search.js';
import { TABLE_SIZE } from './pattern-table.js';
import { BLANK_HOMES, type PatternTables } from './patterns.js';

// The parts of `memory`. Each read costs a bounds check, so what is read together is packed in one integer.
/** The tile on each cell, as two roles: one on the board, and above it one in the reflection. */
const TILES = 4;
/** An entry for each group, three for the board and three for its reflection. */
const ENTRIES = 20;
/** What each step from -4 to 4 cells is in the reflection, on either side of this offset. */
const MIRROR_STEPS = 30;
/** A frame for each depth: the blank's cell, the next edge, the two sums, and two entries to put back. */
const FRAMES = 36;
const BLANK = 0;
const EDGE = 1;
const SUM = 2;
const MIRROR_SUM = 3;
const OLD_ENTRY = 4;
const OLD_MIRROR_ENTRY = 5;
const FRAME = 6;

/**
 * A tile's *role* says where it counts. The high bits are the offset of its group's entry in `memory`,
 * and the low bits the position of its own four bits in the group's index.
 */
const SHIFT_BITS = 5;
const SHIFT = 31;
const ROLE_BITS = 10;
const ROLE = 1023;
/** A group's *entry* holds its index in the tables, and in the low bits the distance found there. */
const DISTANCE_BITS = 8;
const DISTANCE = 255;

/** Room for 96 moves. A goal with its blank in a corner takes at most 80, and any other a few more. */
const memory = /* @__PURE__ */ new Int32Array(612);
const edges = /* @__PURE__ */ new Int32Array(4096);

function transpose(cell: number): number {
  return ((cell & 3) << 2) | (cell >> 2);
}

function roleOf(entry: number, rank: number): number {
  return ((ENTRIES + entry) << SHIFT_BITS) | (4 * rank);
}

function entryOf(index: number, distance: number): number {
  return (index << DISTANCE_BITS) | distance;
}

/** Where each cell goes, under a symmetry of the square that takes the blank's home to `BLANK_HOMES`. */
export function orientationFor(blankHome: number): number[] {
  const flips = (blankHome & 2 ? 3 : 0) | (blankHome & 8 ? 12 : 0);
  const isUpright = BLANK_HOMES.includes(blankHome ^ flips);
  return Array.from({ length: 16 }, (_, cell) =>
    isUpright ? cell ^ flips : transpose(cell ^ flips),
  );
}

export class PatternSearch extends MemorySearch {
  constructor(
    puzzle: Puzzle,
    private readonly orientation: readonly number[],
    private readonly patterns: PatternTables,
  ) {
    super(memory, { first: FRAMES, size: FRAME }, setUp(puzzle, orientation, patterns));
  }

  protected override firstMoves(blank: number): number {
    return this.patterns.graph.starts[blank]!;
  }

  protected override loadTables(): void {
    edges.set(this.patterns.graph.edges);
  }

  protected override run(quota: number): RoundState {
    return run(this.patterns.distances, quota);
  }

  override solution(): number[] {
    return super.solution().map((cell) => this.orientation.indexOf(cell));
  }
}

/** Writes the start to `memory`, and returns its estimate. */
function setUp(puzzle: Puzzle, orientation: readonly number[], patterns: PatternTables): number {
  memory.fill(0);
  const blankHome = orientation[puzzle.blankHome]!;
  // A goal with the blank off the diagonal is not its own reflection.
  const reflect = transpose(blankHome) === blankHome ? transpose : (cell: number) => cell;
  const cellOf: number[] = [];
  puzzle.cells.forEach((tile, cell) => {
    cellOf[orientation[tile]!] = orientation[cell]!;
  });
  memory[FRAMES + BLANK] = orientation[blankOf(puzzle)]!;
  for (const step of [1, 4]) {
    memory[MIRROR_STEPS + step] = reflect(step);
    memory[MIRROR_STEPS - step] = -reflect(step);
  }

  patterns.groups.forEach((group, i) => {
    let index = i * TABLE_SIZE;
    let mirrorIndex = index;
    group.forEach((tile, rank) => {
      const twin = reflect(tile);
      memory[TILES + cellOf[tile]!]! |= roleOf(i, rank);
      memory[TILES + cellOf[twin]!]! |= roleOf(3 + i, rank) << ROLE_BITS;
      index += cellOf[tile]! << (4 * rank);
      mirrorIndex += reflect(cellOf[twin]!) << (4 * rank);
    });
    memory[ENTRIES + i] = entryOf(index, patterns.distances[index]!);
    memory[ENTRIES + 3 + i] = entryOf(mirrorIndex, patterns.distances[mirrorIndex]!);
    memory[FRAMES + SUM]! += patterns.distances[index]!;
    memory[FRAMES + MIRROR_SUM]! += patterns.distances[mirrorIndex]!;
  });
  return Math.max(memory[FRAMES + SUM]!, memory[FRAMES + MIRROR_SUM]!);
}

function run(distances: Uint8Array, quota: number): RoundState {
  let frame = memory[TOP_FRAME]!;
  let movesLeft = memory[MOVES_LEFT]!;
  let blank = memory[frame + BLANK]!;
  let edge = memory[frame + EDGE]!;
  let visited = 0;
  let expanded = 0;
  let round: RoundState = 'paused';

  while (visited < quota) {
    const target = edges[edge++]!;
    if (target < 0) {
      if (frame === FRAMES) {
        round = 'none';
        break;
      }
      frame -= FRAME;
      movesLeft++;
      const back = memory[frame + BLANK]!;
      const tile = memory[TILES + back]!;
      memory[TILES + blank] = tile;
      memory[(tile & ROLE) >> SHIFT_BITS] = memory[frame + OLD_ENTRY]!;
      memory[tile >> (ROLE_BITS + SHIFT_BITS)] = memory[frame + OLD_MIRROR_ENTRY]!;
      blank = back;
      edge = memory[frame + EDGE]!;
      continue;
    }

    // Nothing is written until both sums pass, since most states fail one.
    visited++;
    const to = target & 15;
    const tile = memory[TILES + to]!;
    const step = blank - to;
    const slot = (tile & ROLE) >> SHIFT_BITS;
    const entry = memory[slot]!;
    const index = (entry >> DISTANCE_BITS) + (step << (tile & SHIFT));
    const distance = distances[index]!;
    const sum = memory[frame + SUM]! - (entry & DISTANCE) + distance;
    if (sum >= movesLeft) continue;

    const mirrorRole = tile >> ROLE_BITS;
    const mirrorSlot = mirrorRole >> SHIFT_BITS;
    const mirrorEntry = memory[mirrorSlot]!;
    const mirrorStep = memory[MIRROR_STEPS + step]!;
    const mirrorIndex = (mirrorEntry >> DISTANCE_BITS) + (mirrorStep << (mirrorRole & SHIFT));
    const mirrorDistance = distances[mirrorIndex]!;
    const mirrorSum = memory[frame + MIRROR_SUM]! - (mirrorEntry & DISTANCE) + mirrorDistance;
    if (mirrorSum >= movesLeft) continue;

    memory[TILES + blank] = tile;
    memory[slot] = entryOf(index, distance);
    memory[mirrorSlot] = entryOf(mirrorIndex, mirrorDistance);
    memory[frame + OLD_ENTRY] = entry;
    memory[frame + OLD_MIRROR_ENTRY] = mirrorEntry;
    memory[frame + EDGE] = edge;
    frame += FRAME;
    movesLeft--;
    memory[frame + BLANK] = blank = to;
    memory[frame + SUM] = sum;
    memory[frame + MIRROR_SUM] = mirrorSum;
    edge = target >> 4;
    if (sum === 0) {
      round = 'found';
      break;
    }
    expanded++;
  }
  memory[frame + EDGE] = edge;
  endRun(memory, frame, movesLeft, visited, expanded);
  return round;
}
