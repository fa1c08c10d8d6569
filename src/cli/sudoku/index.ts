// `puzzle-engines sudoku …`

import type { EngineCommand } from '../command.js';
import { explainingVerbs } from '../digits/explaining.js';
import { forEachPuzzle } from '../each.js';
import { ONE_PUZZLE, SUDOKU } from './formats.js';
import { generateVerb } from './generation.js';
import { streamed } from './streaming/stream.js';

const JOBS_FLAG = { jobs: { value: 'N', help: 'worker threads; the answers keep their order' } };

const { hint, explain } = explainingVerbs(SUDOKU);

export const sudoku: EngineCommand = {
  summary: 'solve, check, count, explain, grade, generate and convert, from 4×4 to 25×25',
  verbs: {
    solve: streamed('solve', JOBS_FLAG),
    check: streamed('check', JOBS_FLAG),
    count: streamed('count', JOBS_FLAG),
    hint: forEachPuzzle(ONE_PUZZLE, hint),
    explain: forEachPuzzle(ONE_PUZZLE, explain),
    grade: streamed('grade', JOBS_FLAG),
    generate: generateVerb,
    convert: streamed('convert'),
  },
};
