// A search whose loop runs on one constant array, its *memory*. V8 compiles the address and length of
// such an array into the loop, which is then 1.5 times as fast as on an object's arrays. A search copies
// its state in and out at each pause, so two searches can take turns. V8 does not do this for an import
// or an export, so the array, and all else that a loop reads, must be private to the loop's file.

import type { BoundedSearch, RoundState } from './bounded-search.js';

/** The first four integers: the deepest frame, the bound less the moves made, and the latest counts. */
export const TOP_FRAME = 0;
export const MOVES_LEFT = 1;
const VISITED = 2;
const EXPANDED = 3;

/** A frame for each depth starts with the blank's cell, and the moves still to try from there. */
export interface Frames {
  readonly first: number;
  readonly size: number;
}

/** In a long first call V8 compiles the loop alone, without the constants, and may keep that code. */
const STATES_PER_RUN = 128;

export abstract class MemorySearch implements BoundedSearch {
  visited = 0;
  expanded = 0;
  protected readonly state: Int32Array;

  /** Takes over the start that is in `memory`. */
  constructor(
    private readonly memory: Int32Array,
    private readonly frames: Frames,
    readonly estimate: number,
  ) {
    this.state = memory.slice();
    this.state[TOP_FRAME] = frames.first;
  }

  /** The moves to try from the start, in the form that a frame holds them. */
  protected abstract firstMoves(blank: number): number;

  /** Another search may have used the constant tables since the last pause. */
  protected abstract loadTables(): void;

  /**
   * Continues the search in the memory for at most `quota` states. Its loop must touch no object,
   * because V8 drops compiled code when it collects the last object of a shape that the code knows.
   */
  protected abstract run(quota: number): RoundState;

  begin(bound: number): void {
    const { state, frames } = this;
    state[MOVES_LEFT] = bound;
    state[frames.first + 1] = this.firstMoves(state[frames.first]!);
  }

  advance(quota: number): RoundState {
    const { memory } = this;
    this.loadTables();
    memory.set(this.state);
    memory[VISITED] = memory[EXPANDED] = 0;
    let round: RoundState = 'paused';
    while (round === 'paused' && memory[VISITED] < quota) {
      round = this.run(Math.min(STATES_PER_RUN, quota - memory[VISITED]));
    }
    this.state.set(memory);
    this.visited = memory[VISITED];
    this.expanded = memory[EXPANDED];
    return round;
  }

  solution(): number[] {
    const { state, frames } = this;
    const trail: number[] = [];
    for (let frame = frames.first; frame <= state[TOP_FRAME]!; frame += frames.size) {
      trail.push(state[frame]!);
    }
    return trail;
  }
}

/** Notes where a run has stopped, and adds its work to the counts. */
export function endRun(
  memory: Int32Array,
  frame: number,
  movesLeft: number,
  visited: number,
  expanded: number,
): void {
  memory[TOP_FRAME] = frame;
  memory[MOVES_LEFT] = movesLeft;
  memory[VISITED]! += visited;
  memory[EXPANDED]! += expanded;
}
