// `puzzle-engines maze …`

import { algorithms } from '../../maze/index.js';
import type { Engine } from '../command.js';
import { BUDGET_FLAGS, JSON_FLAG, OUTPUT_FLAGS, SEED_FLAG } from '../flags.js';
import { runAudit, runConvert, runSolve } from './solving.js';
import { runConfig, runGenerate } from './generation.js';
import { PICTURE_FLAGS, SHADE_FLAG, TILED_FLAG } from './formats.js';

export const maze: Engine = {
  summary: 'generate, solve, draw and audit mazes',
  verbs: {
    generate: {
      summary: 'Make a maze',
      readsFile: false,
      flags: {
        width: { value: 'N', help: 'columns; as many as the rows, or else 20' },
        height: { value: 'N', help: 'rows; as many as the columns, or else 15' },
        ...SEED_FLAG,
        algorithm: { value: 'NAME', help: algorithms.join(', ') },
        bias: { value: '0..1', help: 'for growing-tree, the chance of taking the newest cell' },
        pattern: { value: '42|FILE', help: 'cells to leave out: the 42, or text art of X and .' },
        braid: { value: '0..1', help: 'the share of dead ends to remove' },
        perfect: { value: 'true|false', help: 'false makes a Pac-Man board' },
        entry: { value: 'X,Y', help: 'where the maze starts, from 0,0' },
        exit: { value: 'X,Y', help: 'where it ends' },
        ends: { value: 'corners|farthest', help: 'where an entry or exit that is not given goes' },
        ...BUDGET_FLAGS,
        ...PICTURE_FLAGS,
        ...TILED_FLAG,
      },
      run: runGenerate,
    },
    solve: {
      summary: 'Find a shortest path',
      readsFile: true,
      flags: {
        from: { value: 'X,Y', help: 'where to start; the entry by default' },
        to: { value: 'X,Y', help: 'where to go; the exit or the nearest goal by default' },
        style: { value: 'box|ascii|tiles', help: 'draw the maze with the path' },
        ...SHADE_FLAG,
        ...BUDGET_FLAGS,
        ...OUTPUT_FLAGS,
      },
      run: runSolve,
    },
    audit: {
      summary: 'List everything that is wrong with an A-Maze-ing file',
      readsFile: true,
      flags: JSON_FLAG,
      run: runAudit,
    },
    convert: {
      summary: 'Write a maze in another format',
      readsFile: true,
      flags: { ...PICTURE_FLAGS, ...TILED_FLAG },
      run: runConvert,
    },
    run: {
      summary: 'Draw the maze of an A-Maze-ing configuration, and write its OUTPUT_FILE',
      readsFile: true,
      flags: { ...BUDGET_FLAGS, ...PICTURE_FLAGS },
      run: runConfig,
    },
  },
};
