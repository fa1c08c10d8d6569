// The verbs that advise a player on a position.

import {
  describe,
  hint,
  probabilities,
  toSvg,
  type Position,
  type ProbabilityRows,
} from '../../minesweeper/index.js';
import { exitCodeOf, type Invocation, type Verb } from '../command.js';
import { BUDGET_FLAGS, LOCALE_FLAG, OUTPUT_FLAGS, type FlagSpecs } from '../flags.js';
import { report, type Report } from '../input.js';
import { readPosition } from './formats.js';
import { MINES_FLAG, place } from './options.js';

const FLAGS: FlagSpecs = { ...MINES_FLAG, ...BUDGET_FLAGS, ...OUTPUT_FLAGS };

const VERDICTS = {
  stuck: 'stuck: no cell is certainly safe',
  unsolvable: 'unsolvable: no layout of mines fits this position',
  exhausted: 'exhausted: the budget ran out',
};

export const hintVerb: Verb = {
  summary: 'Find a safe cell in a position, and say why',
  readsFile: true,
  flags: { ...LOCALE_FLAG, ...FLAGS },
  run: runHint,
};

export const probabilitiesVerb: Verb = {
  summary: 'Give the chance of a mine under each covered cell of a position',
  readsFile: true,
  flags: FLAGS,
  run: runProbabilities,
};

function refusal(result: { readonly status: keyof typeof VERDICTS }, position: Position): Report {
  return { json: result, text: () => VERDICTS[result.status], svg: () => toSvg(position) };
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
    await report(invocation, refusal(result, position));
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
    await report(invocation, refusal(result, position));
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
