// `puzzle-engines sliding …`

import type { EngineCommand } from '../command.js';
import { forEachPuzzle } from '../each.js';
import { hintVerb } from './explaining.js';
import { BOARDS, convertVerb } from './formats.js';
import { generateVerb } from './generation.js';
import { checkVerb, solveVerb } from './solving.js';

export const sliding: EngineCommand = {
  summary: 'the 15-puzzle at any size: shuffles, shortest solutions, queue and stack search',
  verbs: {
    solve: forEachPuzzle(BOARDS, solveVerb),
    generate: generateVerb,
    check: forEachPuzzle(BOARDS, checkVerb),
    hint: forEachPuzzle(BOARDS, hintVerb),
    convert: forEachPuzzle(BOARDS, convertVerb),
  },
};
