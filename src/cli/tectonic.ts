// `puzzle-engines tectonic …`

import type { Point } from '../index.js';
import {
  apply,
  conflicts,
  describe,
  explain,
  format,
  generate,
  grade,
  hint,
  isSolved,
  parse,
  parseAll,
  parseGame,
  solve,
  toSvg,
  type Conflict,
  type Step,
  type Tectonic,
} from '../tectonic/index.js';
import {
  exitCodeOf,
  SUCCESS,
  UsageError,
  type Engine,
  type Invocation,
  type Verb,
} from './command.js';
import {
  BUDGET_FLAGS,
  LOCALE_FLAG,
  OUTPUT_FLAGS,
  SEED_FLAG,
  type Flags,
  type FlagSpecs,
} from './flags.js';
import { readText, report, writeLine, type Report } from './io.js';

const STYLE_FLAG: FlagSpecs = {
  style: { value: 'txt|krazydad|puzzlink', help: 'the form to write; txt by default' },
};
const PICTURE_FLAGS: FlagSpecs = {
  ...OUTPUT_FLAGS,
  'tint-zones': { help: 'colour the zones of a picture' },
};
const SIZE_FLAGS: FlagSpecs = {
  width: { value: 'N', help: "the columns of Krazydad's clues;zones" },
  height: { value: 'N', help: 'or its rows' },
};

const VERDICTS = {
  stuck: 'stuck: the grid is already solved',
  multiple: 'multiple: there are several solutions',
  unsolvable: 'unsolvable: there is no solution',
  exhausted: 'exhausted: the budget ran out',
};

/** What a verb says of one grid. The picture shows that grid, unless `drawn` is another. */
interface Answer extends Omit<Report, 'svg'> {
  readonly status: string;
  readonly drawn?: Tectonic;
  readonly step?: Step;
}

export const tectonic: Engine = {
  summary: 'Suguru at any size: solve, explain, grade and generate',
  verbs: {
    solve: onEachGrid(
      'Solve the clues, and prove the solution unique',
      { ...STYLE_FLAG, ...BUDGET_FLAGS },
      runSolve,
    ),
    check: onEachGrid(
      'List the broken rules, or say whether the grid has one solution as it stands',
      BUDGET_FLAGS,
      runCheck,
    ),
    hint: onEachGrid(
      'Give the next step of a puzzle or a saved game',
      { ...LOCALE_FLAG, ...BUDGET_FLAGS },
      runHint,
    ),
    explain: onEachGrid(
      'Give every step to the solution',
      { ...LOCALE_FLAG, ...BUDGET_FLAGS },
      runExplain,
    ),
    grade: onEachGrid('Say how hard a puzzle is', BUDGET_FLAGS, runGrade),
    generate: {
      summary: 'Make a puzzle with one solution',
      readsFile: false,
      flags: {
        width: { value: 'N', help: 'columns; 9 by default' },
        height: { value: 'N', help: 'rows; as many as columns by default' },
        'max-zone': { value: 'N', help: 'the cells of a full zone; 5 by default' },
        layout: {
          value: 'FILE',
          help: 'set clues for the zones of this file, or of - for standard input',
        },
        difficulty: { value: 'LEVEL', help: 'easy, medium, hard, expert or extreme' },
        output: { value: 'puzzle|full|blank', help: 'a puzzle, a full grid, or zones alone' },
        ...SEED_FLAG,
        ...STYLE_FLAG,
        ...BUDGET_FLAGS,
        ...PICTURE_FLAGS,
      },
      run: runGenerate,
    },
    convert: onEachGrid('Write puzzles or a saved game in another form', STYLE_FLAG, runConvert),
  },
};

/** A verb that answers for each puzzle of a file, and exits with the worst of their codes. */
function onEachGrid(
  summary: string,
  ownFlags: FlagSpecs,
  answer: (grid: Tectonic, flags: Flags) => Answer,
): Verb {
  const run = async (invocation: Invocation): Promise<number> => {
    const { flags } = invocation;
    const input = await readText(invocation);
    const size = { width: flags.number('width'), height: flags.number('height') };
    const puzzles = parseAll(input, size);
    if (puzzles.length > 1 && flags.has('svg')) {
      throw new UsageError(`--svg draws one puzzle, but the input has ${puzzles.length}`);
    }
    let code = SUCCESS;
    for (const grid of puzzles.length > 1 ? puzzles : [parseGame(input, size)]) {
      const { status, json, text, drawn = grid, step } = answer(grid, flags);
      const svg = (): string => toSvg(drawn, { step, tintZones: flags.has('tint-zones') });
      await report(invocation, { json, text, svg });
      code = Math.max(code, exitCodeOf({ status }));
    }
    return code;
  };
  return { summary, readsFile: true, flags: { ...ownFlags, ...SIZE_FLAGS, ...PICTURE_FLAGS }, run };
}

function write(grid: Tectonic, flags: Flags): string {
  return format(grid, { style: flags.choice('style') });
}

function say(step: Step, flags: Flags): string {
  return describe(step, { locale: flags.choice('locale') });
}

function refusal(result: { readonly status: keyof typeof VERDICTS }): Answer {
  return { status: result.status, json: result, text: () => VERDICTS[result.status] };
}

function runSolve(grid: Tectonic, flags: Flags): Answer {
  const result = solve(grid.restart(), flags.budget());
  if (result.status !== 'solved') return refusal(result);
  const { status, solution } = result;
  return { status, json: result, text: () => write(solution, flags), drawn: solution };
}

function runCheck(grid: Tectonic, flags: Flags): Answer {
  const found = conflicts(grid);
  const { status } = solve(grid, flags.budget());
  const json = { status, isSolved: isSolved(grid), conflicts: found };
  const text = (): string => {
    if (found.length > 0) return found.map(describeConflict).join('\n');
    if (status !== 'solved') return VERDICTS[status];
    return json.isSolved ? 'solved: the grid is full and right' : 'no conflict, and one solution';
  };
  return { status, json, text };
}

function describeConflict({ rule, digit, cells }: Conflict): string {
  const name = ({ x, y }: Point): string => `R${y + 1}C${x + 1}`;
  const fault = {
    repeated: 'is repeated in a zone',
    'too-large': 'is too large for its zone',
    touching: `touches another ${digit}`,
  };
  return `conflict: ${digit} ${fault[rule]} at ${cells.map(name).join(', ')}`;
}

function runHint(grid: Tectonic, flags: Flags): Answer {
  const result = hint(grid, flags.budget());
  if (result.status !== 'solved') return refusal(result);
  const { status, step } = result;
  const sentence = say(step, flags);
  return { status, json: { ...result, sentence }, text: () => sentence, step };
}

function runExplain(grid: Tectonic, flags: Flags): Answer {
  const { status, steps } = explain(grid, flags.budget());
  const sentences = steps.map((step) => say(step, flags));
  const lines = sentences.map((sentence, i) => `${i + 1}. ${sentence}`);
  lines.push(status === 'solved' ? status : VERDICTS[status]);
  const drawn = flags.has('svg') ? steps.reduce(apply, grid) : grid;
  return { status, json: { status, steps, sentences }, text: () => lines.join('\n'), drawn };
}

function runGrade(grid: Tectonic, flags: Flags): Answer {
  const result = grade(grid, flags.budget());
  if (result.status !== 'solved') return refusal(result);
  const { status, difficulty, rating, hardestRule } = result;
  const text = `${difficulty}, rating ${rating.toFixed(1)}, hardest rule ${hardestRule}`;
  return { status, json: result, text: () => text };
}

function runConvert(grid: Tectonic, flags: Flags): Answer {
  return { status: 'solved', json: grid, text: () => write(grid, flags) };
}

async function runGenerate(invocation: Invocation): Promise<number> {
  const { flags, terminal } = invocation;
  const file = flags.text('layout');
  const result = generate({
    width: flags.number('width'),
    height: flags.number('height'),
    maxZone: flags.number('max-zone'),
    layout: file === undefined ? undefined : parse(await readText({ ...invocation, file })),
    difficulty: flags.choice('difficulty'),
    output: flags.choice('output'),
    seed: flags.text('seed'),
    ...flags.budget(),
  });
  const { puzzle, seed, difficulty } = result;
  await report(invocation, {
    json: result,
    text: () => write(puzzle, flags),
    svg: () => toSvg(puzzle, { tintZones: flags.has('tint-zones') }),
  });
  if (!flags.has('json')) {
    await writeLine(terminal.stderr, `seed ${seed}${difficulty ? `, ${difficulty}` : ''}`);
  }
  return SUCCESS;
}
