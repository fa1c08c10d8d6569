// The search of conflict-search.ts, state for state, on a board of up to 5×5. It keeps each line's
// code as tiles move, and so never reads a line, which makes it 1.7 times as fast.

import { exitsOf } from '../../moves.js';
import { codeOfTile, listConflictCosts, LONGEST_LINE } from '../line-codes.js';
import { blankOf, type Puzzle } from '../puzzle.js';
import type { RoundState } from './bounded-search.js';
import { endRun, MemorySearch, MOVES_LEFT, TOP_FRAME } from './memory-search.js';

// The parts of `memory`.
/** For each cell, where the shares of its tile start. */
const TILES = 4;
/** For each cell, a bit for each direction that stays on the board. */
const EXITS = 29;
/** The code of each column, and then of each row. */
const CODES = 54;
/** From a cell to the next in each direction. */
const STRIDES = 64;
/** A frame for each depth: the blank's cell, the directions not yet tried, and the estimate. */
const FRAMES = 68;
const BLANK = 0;
const UNTRIED = 1;
const ESTIMATE = 2;
const FRAME = 3;

// A *share* is what a tile on a given cell adds to the estimate of the columns, or to that of the rows.
// Its low bits hold how many lines the tile is from its home line. When that is 0, its high bits hold
// what the tile adds to the line's code (see ../line-codes.ts).
const DISTANCE_BITS = 3;
const DISTANCE = 7;
/** The shares of one tile are this far from the next tile's, and those in rows from those in columns. */
const TILE_STRIDE = 32;
const ROWS = 1024;
/** After a tile's shares comes the offset of its home line's code. */
const HOME_LINE = 31;

/** Room for 220 moves: no 24-puzzle needs more than 205 to a corner goal. */
const memory = /* @__PURE__ */ new Int32Array(728);
const shares = /* @__PURE__ */ new Int32Array(2048);
const conflictCosts = /* @__PURE__ */ new Uint8Array(32_768);
/** The shape that the two tables are for. */
let tableWidth = 0;
let tableHeight = 0;

export function hasShortLines({ width, height }: Puzzle): boolean {
  return Math.max(width, height) <= LONGEST_LINE;
}

export class CodedSearch extends MemorySearch {
  constructor(private readonly puzzle: Puzzle) {
    super(memory, { first: FRAMES, size: FRAME }, setUp(puzzle));
  }

  protected override firstMoves(blank: number): number {
    return this.state[EXITS + blank]!;
  }

  protected override loadTables(): void {
    fillTables(this.puzzle);
  }

  protected override run(quota: number): RoundState {
    return run(quota);
  }
}

function fillTables({ width, height }: Puzzle): void {
  if (width === tableWidth && height === tableHeight) return;
  tableWidth = width;
  tableHeight = height;
  conflictCosts.set(listConflictCosts(Math.max(width, height)));
  for (let tile = 0; tile < width * height; tile++) {
    const homeX = tile % width;
    const homeY = Math.floor(tile / width);
    const base = tile * TILE_STRIDE;
    shares[base + HOME_LINE] = CODES + homeX;
    shares[ROWS + base + HOME_LINE] = CODES + width + homeY;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cell = y * width + x;
        shares[base + cell] = Math.abs(x - homeX) || codeOfTile(y, homeY) << DISTANCE_BITS;
        shares[ROWS + base + cell] = Math.abs(y - homeY) || codeOfTile(x, homeX) << DISTANCE_BITS;
      }
    }
  }
}

/** Writes the start to `memory`, and returns its estimate. */
function setUp(puzzle: Puzzle): number {
  const { width, height, cells, blankHome } = puzzle;
  fillTables(puzzle);
  memory.fill(0);
  memory.set([-1, 1, width, -width], STRIDES);
  let estimate = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    memory[EXITS + cell] = exitsOf(cell, width, height);
    if (cells[cell] === blankHome) continue;
    memory[TILES + cell] = cells[cell]! * TILE_STRIDE;
    for (let base = memory[TILES + cell]!; base < 2 * ROWS; base += ROWS) {
      memory[shares[base + HOME_LINE]!]! += shares[base + cell]! >> DISTANCE_BITS;
      estimate += shares[base + cell]! & DISTANCE;
    }
  }
  for (let line = 0; line < width + height; line++) {
    estimate += conflictCosts[memory[CODES + line]!]!;
  }
  memory[FRAMES + BLANK] = blankOf(puzzle);
  memory[FRAMES + ESTIMATE] = estimate;
  return estimate;
}

function run(quota: number): RoundState {
  let frame = memory[TOP_FRAME]!;
  let movesLeft = memory[MOVES_LEFT]!;
  let blank = memory[frame + BLANK]!;
  let untried = memory[frame + UNTRIED]!;
  let visited = 0;
  let expanded = 0;
  let round: RoundState = 'paused';

  while (visited < quota) {
    if (untried === 0) {
      if (frame === FRAMES) {
        round = 'none';
        break;
      }
      frame -= FRAME;
      movesLeft++;
      const back = memory[frame + BLANK]!;
      slide(back, blank);
      blank = back;
      untried = memory[frame + UNTRIED]!;
      continue;
    }
    const direction = 31 - Math.clz32(untried & -untried);
    const to = blank + memory[STRIDES + direction]!;
    untried &= untried - 1;
    visited++;
    // A move to the left or right changes the estimate of columns alone, and any other that of rows.
    const base = memory[TILES + to]! + (direction >> 1) * ROWS;
    const before = shares[base + to]!;
    const after = shares[base + blank]!;
    const code = memory[shares[base + HOME_LINE]!]!;
    const costChange =
      conflictCosts[code + (after >> DISTANCE_BITS) - (before >> DISTANCE_BITS)]! -
      conflictCosts[code]!;
    const estimate =
      memory[frame + ESTIMATE]! + (after & DISTANCE) - (before & DISTANCE) + costChange;
    if (estimate >= movesLeft) continue;

    slide(to, blank);
    memory[frame + UNTRIED] = untried;
    frame += FRAME;
    movesLeft--;
    memory[frame + BLANK] = blank = to;
    memory[frame + ESTIMATE] = estimate;
    untried = memory[EXITS + to]! & ~(1 << (direction ^ 1));
    if (estimate === 0) {
      round = 'found';
      break;
    }
    expanded++;
  }
  memory[frame + UNTRIED] = untried;
  endRun(memory, frame, movesLeft, visited, expanded);
  return round;
}

function slide(from: number, to: number): void {
  const tile = memory[TILES + from]!;
  memory[TILES + to] = tile;
  recode(tile, from, to);
  recode(ROWS + tile, from, to);
}

function recode(base: number, from: number, to: number): void {
  const change = (shares[base + to]! >> DISTANCE_BITS) - (shares[base + from]! >> DISTANCE_BITS);
  memory[shares[base + HOME_LINE]!]! += change;
}
