// `puzzle-engines tectonic …`

import type { Engine } from './command.js';
import { generateVerb } from './tectonic/generate.js';
import { explainVerb, gradeVerb, hintVerb } from './tectonic/human.js';
import { checkVerb, convertVerb, countVerb, solveVerb } from './tectonic/verbs.js';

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
