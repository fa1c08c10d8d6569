// `puzzle-engines variants …`

import type { Engine } from '../command.js';
import { explainingVerbs } from '../digits/explaining.js';
import { solvingVerbs } from '../digits/solving.js';
import { forEachPuzzle } from '../each.js';
import { convertVerb, PUZZLES, VARIANTS } from './formats.js';
import { generateVerb } from './generation.js';
import { withLikelyCause } from './likely-cause.js';

const { solve, count, check } = solvingVerbs(VARIANTS);
const { hint, explain, grade } = explainingVerbs(VARIANTS);

export const variants: Engine = {
  summary: 'Killer and other variant Sudokus: solve, explain, grade and generate',
  verbs: {
    solve: forEachPuzzle(PUZZLES, withLikelyCause(solve)),
    count: forEachPuzzle(PUZZLES, withLikelyCause(count)),
    check: forEachPuzzle(PUZZLES, withLikelyCause(check)),
    hint: forEachPuzzle(PUZZLES, withLikelyCause(hint)),
    explain: forEachPuzzle(PUZZLES, withLikelyCause(explain)),
    grade: forEachPuzzle(PUZZLES, withLikelyCause(grade)),
    generate: generateVerb,
    convert: forEachPuzzle(PUZZLES, convertVerb),
  },
};
