// `puzzle-engines tectonic …`

import type { Engine } from '../command.js';
import { generateVerb } from './generation.js';
import { explainVerb, gradeVerb, hintVerb } from '../digits/explaining.js';
import { checkVerb, convertVerb, countVerb, solveVerb } from '../digits/solving.js';

export const tectonic: Engine = {
  summary: 'Suguru at any size: solve, count, explain, grade and generate',
  verbs: {
    solve: solveVerb,
    count: countVerb,
    check: checkVerb,
    hint: hintVerb,
    explain: explainVerb,
    grade: gradeVerb,
    generate: generateVerb,
    convert: convertVerb,
  },
};
