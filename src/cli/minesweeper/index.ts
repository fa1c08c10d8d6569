// `puzzle-engines minesweeper …`

import type { EngineCommand } from '../command.js';
import { explainVerb, gradeVerb, hintVerb } from './explaining.js';
import { convertVerb } from './formats.js';
import { generateVerb } from './generation.js';
import { bestGuessVerb, probabilitiesVerb, solveVerb } from './solving.js';

export const minesweeper: EngineCommand = {
  summary: 'no-guess boards, hints and exact probabilities',
  verbs: {
    solve: solveVerb,
    hint: hintVerb,
    explain: explainVerb,
    grade: gradeVerb,
    probabilities: probabilitiesVerb,
    'best-guess': bestGuessVerb,
    generate: generateVerb,
    convert: convertVerb,
  },
};
