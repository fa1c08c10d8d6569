// `puzzle-engines minesweeper …`

import type { Point } from '../index.js';
import {
  describe,
  format,
  formatMbf,
  generate,
  hint,
  parse,
  parseMbf,
  parsePosition,
  probabilities,
  solve,
  toSvg,
  type Position,
  type ProbabilityRows,
} from '../minesweeper/index.js';
import { exitCodeOf, SUCCESS, UsageError, type Engine, type Invocation } from './command.js';
import { BUDGET_FLAGS, LOCALE_FLAG, OUTPUT_FLAGS, SEED_FLAG, type FlagSpecs } from './flags.js';
import { readBytes, readText, report, write, writeLine } from './io.js';

const RULE = 'single|pair|frontier|count';
const START_FLAG: FlagSpecs = {
  start: { value: 'X,Y', help: 'the first click, from 0,0; the centre by default' },
};
const POSITION_FLAGS: FlagSpecs = {
  mines: { value: 'N', help: 'the total of mines, unless the first line is WIDTHxHEIGHTxMINES' },
  ...BUDGET_FLAGS,
  ...OUTPUT_FLAGS,
};

const VERDICTS = {
  stuck: 'stuck: no cell is certainly safe',
  unsolvable: 'unsolvable: no layout of mines fits this position',
  exhausted: 'exhausted: the budget ran out',
};

export const minesweeper: Engine = {
  summary: 'no-guess boards, hints and exact probabilities',
  verbs: {
    generate: {
      summary: 'Make a board that needs no guess',
      readsFile: false,
      flags: {
        preset: { value: 'NAME', help: 'beginner (the default), intermediate, expert or evil' },
        width: { value: 'N', help: 'columns' },
        height: { value: 'N', help: 'rows' },
        mines: { value: 'N', help: 'the exact number of mines' },
        ...START_FLAG,
        ...SEED_FLAG,
        'max-rule': { value: RULE, help: 'the hardest rule that the board may need' },
        'min-rule': { value: RULE, help: 'the board needs this rule or a harder one' },
        method: { value: 'auto|uniform|repair', help: 'how to find the board' },
        fallback: { value: 'none|ordinary', help: 'what to give when the budget runs out' },
        style: { value: 'plain|numbers', help: 'how safe cells are written' },
        mbf: { help: 'write the binary MBF format' },
        ...BUDGET_FLAGS,
        ...OUTPUT_FLAGS,
      },
      run: runGenerate,
    },
    solve: {
      summary: 'Say whether logic alone clears a board',
      readsFile: true,
      flags: {
        ...START_FLAG,
        'max-rule': { value: RULE, help: 'the hardest rule to use' },
        mbf: { help: 'read the binary MBF format; implied by a name that ends in .mbf' },
        ...BUDGET_FLAGS,
        ...OUTPUT_FLAGS,
      },
      run: runSolve,
    },
    hint: {
      summary: 'Find a safe cell in a position, and say why',
      readsFile: true,
      flags: { ...LOCALE_FLAG, ...POSITION_FLAGS },
      run: runHint,
    },
    probabilities: {
      summary: 'Give the chance of a mine under each covered cell of a position',
      readsFile: true,
      flags: POSITION_FLAGS,
      run: runProbabilities,
    },
  },
};

const place = ({ x, y }: Point): string => `${x},${y}`;

async function runGenerate(invocation: Invocation): Promise<number> {
  const { flags, terminal } = invocation;
  if (flags.has('mbf') && (flags.has('json') || flags.has('svg'))) {
    throw new UsageError('choose one of --mbf, --json and --svg');
  }
  const result = generate({
    preset: flags.choice('preset'),
    width: flags.number('width'),
    height: flags.number('height'),
    mines: flags.number('mines'),
    start: flags.point('start'),
    seed: flags.text('seed'),
    maxRule: flags.choice('max-rule'),
    minRule: flags.choice('min-rule'),
    method: flags.choice('method'),
    fallback: flags.choice('fallback'),
    ...flags.budget(),
  });
  const { puzzle, seed, start, hardestRule } = result;
  if (flags.has('mbf')) {
    await write(terminal.stdout, formatMbf(puzzle));
  } else {
    await report(invocation, {
      json: result,
      text: () => format(puzzle, { style: flags.choice('style') }),
      svg: () => toSvg(puzzle, { start }),
    });
  }
  if (!flags.has('json')) {
    const verdict = hardestRule
      ? `hardest rule ${hardestRule}`
      : 'an ordinary board that may need a guess';
    await writeLine(terminal.stderr, `seed ${seed}, start ${place(start)}, ${verdict}`);
  }
  return SUCCESS;
}

async function runSolve(invocation: Invocation): Promise<number> {
  const { flags, file } = invocation;
  const isMbf = flags.has('mbf') || /\.mbf$/i.test(file);
  const board = isMbf ? parseMbf(await readBytes(invocation)) : parse(await readText(invocation));
  const start = flags.point('start') ?? { x: board.width >> 1, y: board.height >> 1 };
  const result = solve(board, start, { maxRule: flags.choice('max-rule'), ...flags.budget() });
  const { status, hardestRule, safeCellsLeft } = result;
  const detail = hardestRule ? `hardest rule ${hardestRule}` : `safe cells left ${safeCellsLeft}`;
  await report(invocation, {
    json: result,
    text: () => `${status} from ${place(start)}, ${detail}`,
    svg: () => toSvg(board, { start }),
  });
  return exitCodeOf(result);
}

async function readPosition(invocation: Invocation): Promise<Position> {
  return parsePosition(await readText(invocation), { mines: invocation.flags.number('mines') });
}

async function runHint(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  const position = await readPosition(invocation);
  const result = hint(position, flags.budget());
  if (result.status === 'solved') {
    const { step, wrongFlags } = result;
    const sentence = describe(step, { locale: flags.choice('locale') });
    const lines = [`safe ${place(step.cell)}, rule ${step.rule}`, sentence];
    if (wrongFlags.length > 0) lines.push(`wrong flags ${wrongFlags.map(place).join(' ')}`);
    await report(invocation, {
      json: { ...result, sentence },
      text: () => lines.join('\n'),
      svg: () => toSvg(position, { step, title: sentence }),
    });
  } else {
    await report(invocation, {
      json: result,
      text: () => VERDICTS[result.status],
      svg: () => toSvg(position),
    });
  }
  return exitCodeOf(result);
}

async function runProbabilities(invocation: Invocation): Promise<number> {
  const position = await readPosition(invocation);
  const result = probabilities(position, invocation.flags.budget());
  if (result.status === 'solved') {
    const { rows, safest } = result;
    const advice = safest ? `\nsafest ${place(safest.cell)}, ${percent(safest.probability)}` : '';
    await report(invocation, {
      json: result,
      text: () => probabilityTable(position, rows) + advice,
      svg: () => toSvg(position, { probabilities: rows }),
    });
  } else {
    await report(invocation, {
      json: result,
      text: () => VERDICTS[result.status],
      svg: () => toSvg(position),
    });
  }
  return exitCodeOf(result);
}

/** Only a certain cell has no decimal. */
function percent(probability: number): string {
  return `${(probability * 100).toFixed(Number.isInteger(probability) ? 0 : 1)}%`;
}

function probabilityTable(position: Position, rows: ProbabilityRows): string {
  const entry = (probability: number | null, x: number, y: number): string =>
    (probability === null ? position.rows[y]![x]! : percent(probability)).padStart(6);
  return rows
    .map((row, y) => row.map((probability, x) => entry(probability, x, y)).join(' '))
    .join('\n');
}
