// Generation, wall by wall.

import { DIRECTIONS } from '../../core/direction.js';
import { runSync } from '../../core/driver.js';
import type { WallEdit } from '../edits.js';
import { mazeOf, type Maze } from '../maze.js';
import { finish } from '../work.js';
import { LOG_CELL_SHIFT, LOG_CLOSES } from './carver.js';
import { generateJob, startingGrid, type Generated } from './generate.js';
import { resolveRequest, type GenerateOptions } from './request.js';

/**
 * What {@link generate} gives, and how it got there.
 *
 * @group Generating
 */
export interface GenerateTrace extends Generated {
  /** The maze before the first step: all closed or, for `'recursive-division'`, all open. */
  readonly start: Maze;
  /** Each wall that changes, in order. It is lazy, and can be iterated again. */
  readonly steps: Iterable<WallEdit>;
  /** How many steps there are. */
  readonly stepCount: number;
}

/**
 * Generates a maze step by step, to animate it. It gives the maze of {@link generate}, with each wall
 * that was opened or closed on the way. There is about one step for each cell, and it is kept as
 * one number.
 *
 * @throws What {@link generate} throws.
 * @example
 * ```ts
 * import { traceGenerate } from 'puzzle-engines/maze';
 *
 * const { start, steps, stepCount, puzzle } = traceGenerate({ width: 4, height: 3 });
 * stepCount; // → 11
 * start.withWalls(steps).equals(puzzle); // → true
 * ```
 * @group Generating
 */
export function traceGenerate(options: GenerateOptions = {}): GenerateTrace {
  const request = resolveRequest(options);
  const log: number[] = [];
  const generated = runSync(generateJob(request, options, log));
  const grid = finish(startingGrid(request));
  const steps = {
    *[Symbol.iterator](): Iterator<WallEdit> {
      for (const entry of log) {
        const cell = grid.cellAt(entry >> LOG_CELL_SHIFT);
        yield { cell, direction: DIRECTIONS[entry & 3]!, open: !(entry & LOG_CLOSES) };
      }
    },
  };
  return {
    ...generated,
    start: mazeOf(finish(grid.toMaze()), generated.puzzle),
    steps,
    stepCount: log.length,
  };
}
