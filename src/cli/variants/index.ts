// `puzzle-engines variants …`

import type { Engine } from '../command.js';
import { explainingVerbs } from '../digits/explaining.js';
import { solvingVerbs } from '../digits/solving.js';
import { forEachPuzzle } from '../each.js';
import { convertVerb, PUZZLES, VARIANTS } from './formats.js';
import { generateVerb } from './generation.js';

const { solve, count, check } = solvingVerbs(VARIANTS);
const { hint, explain, grade } = explainingVerbs(VARIANTS);

export const variants: Engine = {
  summary: 'Killer and other variant Sudokus: solve, explain, grade and generate',
  verbs: {
    solve: forEachPuzzle(PUZZLES, solve),
    count: forEachPuzzle(PUZZLES, count),
    check: forEachPuzzle(PUZZLES, check),
    hint: forEachPuzzle(PUZZLES, hint),
    explain: forEachPuzzle(PUZZLES, explain),
    grade: forEachPuzzle(PUZZLES, grade),
    generate: generateVerb,
    convert: forEachPuzzle(PUZZLES, convertVerb),
  },
};
