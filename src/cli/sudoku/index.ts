// `puzzle-engines sudoku …`

import { format, generate, toSvg } from '../../sudoku/index.js';
import type { Engine, Invocation } from '../command.js';
import { BUDGET_FLAGS, OUTPUT_FLAGS, SEED_FLAG } from '../flags.js';
import { COUNT_FLAG, readCount, writeSeries } from '../series.js';
import { SHAPE_FLAGS, shapeOptions, STYLE_FLAG, SYMBOLS_FLAG, symbolsOf } from './formats.js';
import { explainVerb, hintVerb } from './human.js';
import { checkVerb, convertVerb, countVerb, gradeVerb, solveVerb } from './verbs.js';

export const sudoku: Engine = {
  summary: 'solve, check, count, explain, grade, generate and convert, from 4×4 to 25×25',
  verbs: {
    solve: solveVerb,
    check: checkVerb,
    count: countVerb,
    hint: hintVerb,
    explain: explainVerb,
    grade: gradeVerb,
    generate: {
      summary: 'Make puzzles with one solution',
      readsFile: false,
      flags: {
        ...SEED_FLAG,
        difficulty: { value: 'NAME', help: 'easy, medium, hard, expert or extreme' },
        symmetry: { value: 'NAME', help: 'none (the default), rotational, mirror or diagonal' },
        ...COUNT_FLAG,
        ...SHAPE_FLAGS,
        ...STYLE_FLAG,
        ...SYMBOLS_FLAG,
        ...BUDGET_FLAGS,
        ...OUTPUT_FLAGS,
      },
      run: runGenerate,
    },
    convert: convertVerb,
  },
};

function runGenerate(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  const count = readCount(flags);
  const options = { ...shapeOptions(flags), ...flags.budget() };
  const symbols = symbolsOf(flags, 'symbols');
  return writeSeries(invocation, count, (seed, isFirst) => {
    const result = generate({
      ...options,
      seed,
      symmetry: flags.choice('symmetry'),
      difficulty: flags.choice('difficulty'),
    });
    return {
      json: result,
      text: () => {
        const text = format(result.puzzle, { style: flags.choice('style'), symbols });
        return !isFirst && text.includes('\n') ? `\n${text}` : text;
      },
      svg: () => toSvg(result.puzzle, { symbols }),
    };
  });
}
