// `puzzle-engines minesweeper …`

import type { Engine } from '../command.js';
import { explainVerb, hintVerb } from './explaining.js';
import { convertVerb } from './formats.js';
import { generateVerb } from './generation.js';
import { probabilitiesVerb, solveVerb } from './solving.js';

export const minesweeper: Engine = {
  summary: 'no-guess boards, hints and exact probabilities',
  verbs: {
    solve: solveVerb,
    hint: hintVerb,
    explain: explainVerb,
    probabilities: probabilitiesVerb,
    generate: generateVerb,
    convert: convertVerb,
  },
};
