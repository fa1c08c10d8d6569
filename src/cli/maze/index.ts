// `puzzle-engines maze …`

import type { EngineCommand } from '../command.js';
import { convertVerb } from './formats.js';
import { generateVerb, runVerb } from './generation.js';
import { auditVerb, solveVerb } from './solving.js';

export const maze: EngineCommand = {
  summary: 'generate, solve, draw and audit mazes',
  verbs: {
    generate: generateVerb,
    solve: solveVerb,
    audit: auditVerb,
    convert: convertVerb,
    run: runVerb,
  },
};
