// The 9×9 kernel: a depth-first search over a stack of frames. This file and those that it imports
// are both TypeScript and AssemblyScript, so they keep to functions, integers and plain loops.

import { deduce, SOLVED, STUCK } from './deduce.js';
import { guess } from './guess.js';
import { readInt, writeInt, type Int } from './machine.js';
import { FINISHED, FIRST_FRAME, FOUND, FRAME_BYTES, PAUSED, TOP } from './memory.js';

/**
 * Visits up to `allowance` frames. Returns how many it did, times 4, plus what stopped it. A solution
 * is left in the frame above the top one.
 */
export function advance(allowance: Int): Int {
  let frame = readInt(TOP);
  let visits = 0;
  let event = PAUSED;
  while (event === PAUSED && visits < allowance && frame >= FIRST_FRAME) {
    visits++;
    const outcome = deduce(frame);
    if (outcome === STUCK) guess(frame);
    if (outcome === SOLVED) event = FOUND;
    frame += outcome === STUCK ? FRAME_BYTES : -FRAME_BYTES;
  }
  writeInt(TOP, frame);
  return 4 * visits + (event === PAUSED && frame < FIRST_FRAME ? FINISHED : event);
}
