// `puzzle-engines sudoku …`

import { format, generate, toSvg } from '../sudoku/index.js';
import { SUCCESS, UsageError, type Engine, type Invocation } from './command.js';
import { BUDGET_FLAGS, OUTPUT_FLAGS, SEED_FLAG } from './flags.js';
import { report, writeLine } from './io.js';
import {
  SHAPE_FLAGS,
  shapeOptions,
  STYLE_FLAG,
  SYMBOLS_FLAG,
  symbolsOf,
} from './sudoku/options.js';
import { explainVerb, hintVerb } from './sudoku/human.js';
import { checkVerb, convertVerb, countVerb, gradeVerb, solveVerb } from './sudoku/verbs.js';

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
        count: { value: 'N', help: 'how many; their seeds are SEED, SEED-2, SEED-3 and so on' },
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

async function runGenerate(invocation: Invocation): Promise<number> {
  const { flags, terminal } = invocation;
  const count = flags.number('count') ?? 1;
  if (!Number.isSafeInteger(count) || count < 1) {
    throw new UsageError(`--count must be an integer, 1 or more, received ${count}`);
  }
  if (count > 1 && flags.has('svg'))
    throw new UsageError('--svg draws one puzzle, so --count must be 1');
  const options = { ...shapeOptions(flags), ...flags.budget() };
  const symbols = symbolsOf(flags, 'symbols');
  let firstSeed = flags.text('seed');
  for (let number = 1; number <= count; number++) {
    const seed = number === 1 ? firstSeed : `${firstSeed!}-${number}`;
    const result = generate({
      ...options,
      seed,
      symmetry: flags.choice('symmetry'),
      difficulty: flags.choice('difficulty'),
    });
    firstSeed ??= String(result.seed);
    await report(invocation, {
      json: result,
      text: () => {
        const text = format(result.puzzle, { style: flags.choice('style'), symbols });
        return number > 1 && text.includes('\n') ? `\n${text}` : text;
      },
      svg: () => toSvg(result.puzzle, { symbols }),
    });
  }
  if (!flags.has('json')) await writeLine(terminal.stderr, `seed ${firstSeed!}`);
  return SUCCESS;
}
