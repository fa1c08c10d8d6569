// `puzzle-engines variants …`

import type { ParsedPuzzle } from '../../sudoku/variants/index.js';
import type { Engine, Verb } from '../command.js';
import { explainingVerbs } from '../digits/explaining.js';
import { solvingVerbs } from '../digits/solving.js';
import { forEachPuzzle, type PuzzleVerb } from '../each.js';
import { withContradiction } from './contradiction.js';
import { convertVerb, PUZZLES, VARIANTS } from './formats.js';
import { generateVerb } from './generation.js';
import { withLikelyCause } from './likely-cause.js';

const { solve, count, check } = solvingVerbs(VARIANTS);
const { hint, explain, grade } = explainingVerbs(VARIANTS);

export const variants: Engine = {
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

function withReasons(verb: PuzzleVerb<ParsedPuzzle>): Verb {
  return forEachPuzzle(PUZZLES, withLikelyCause(withContradiction(verb)));
}
