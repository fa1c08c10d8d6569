// `puzzle-engines tectonic …`

import type { ParsedPuzzle } from '../../tectonic/index.js';
import type { EngineCommand, Verb } from '../command.js';
import { explainingVerbs } from '../digits/explaining.js';
import { solvingVerbs } from '../digits/solving.js';
import { forEachPuzzle, type PuzzleVerb } from '../each.js';
import { convertVerb, PUZZLES, TECTONIC } from './formats.js';
import { generateVerb } from './generation.js';

const { solve, count, check } = solvingVerbs(TECTONIC);
const { hint, explain, grade } = explainingVerbs(TECTONIC);

/** A saved game may hold mistakes, so these verbs take its clues alone. */
function forCluesAlone({ flags, answer }: PuzzleVerb<ParsedPuzzle>, summary: string): Verb {
  return forEachPuzzle(PUZZLES, {
    summary,
    flags,
    answer: (item, given) => answer({ ...item, puzzle: item.puzzle.restart() }, given),
  });
}

export const tectonic: EngineCommand = {
  summary: 'Suguru at any size: solve, count, explain, grade and generate',
  verbs: {
    solve: forCluesAlone(solve, 'Solve the clues of each puzzle of a file, and prove it unique'),
    count: forCluesAlone(count, 'Count the solutions of the clues of each puzzle of a file'),
    check: forEachPuzzle(PUZZLES, check),
    hint: forEachPuzzle(PUZZLES, hint),
    explain: forEachPuzzle(PUZZLES, explain),
    grade: forEachPuzzle(PUZZLES, grade),
    generate: generateVerb,
    convert: forEachPuzzle(PUZZLES, convertVerb),
  },
};
