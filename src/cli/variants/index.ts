// `puzzle-engines variants …`

import type { EngineCommand } from '../command.js';
import { explainingVerbs } from '../digits/explaining.js';
import { solvingVerbs } from '../digits/solving.js';
import { forEachPuzzle } from '../each.js';
import { convertVerb, PUZZLES, VARIANTS } from './formats.js';
import { generateVerb } from './generation.js';
import { withReasons } from './reasons.js';

const { solve, count, check } = solvingVerbs(VARIANTS);
const { hint, explain, grade } = explainingVerbs(VARIANTS);

export const variants: EngineCommand = {
  summary: 'Killer and other variant Sudokus: solve, explain, grade and generate',
  verbs: {
    solve: withReasons(solve),
    count: withReasons(count),
    check: withReasons(check),
    hint: withReasons(hint),
    explain: withReasons(explain),
    grade: withReasons(grade),
    generate: generateVerb,
    convert: forEachPuzzle(PUZZLES, convertVerb),
  },
};
