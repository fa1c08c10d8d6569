// How the command reads and writes sliding boards and their goal, and `convert`.

import { ParseError } from '../../index.js';
import {
  format,
  isSolvable,
  parse,
  parseEach,
  toSvg,
  type Goal,
  type SlidingBoard,
} from '../../sliding/index.js';
import { oneIfDrawn, type PuzzleVerb, type InputReader } from '../each.js';
import { SUCCESS, UsageError } from '../exit.js';
import { OUTPUT_FLAGS, type Flags, type FlagSpecs } from '../flags.js';
import { readText } from '../input.js';

export const STYLE_FLAG: FlagSpecs = {
  style: { value: 'rows|aligned|slashes|line|n-puzzle', help: 'how the board is written' },
};

export const GOAL_FLAG: FlagSpecs = {
  goal: {
    value: 'GOAL',
    help: 'blank-last (the default), blank-first, snail, or a board such as 123/804/765',
  },
};

/** A goal with a digit in it is a board, and any other is a name. */
export function readGoal(flags: Flags, width: number | undefined): Goal {
  const text = flags.text('goal') ?? '';
  if (!/\d/.test(text)) return flags.choice('goal') ?? 'blank-last';
  try {
    return parse(text, { width: /[/\n\]]/.test(text) ? undefined : width });
  } catch (error) {
    throw error instanceof ParseError ? new UsageError(`--goal: ${error.cause}`) : error;
  }
}

/** No file says its goal, so a board that can't reach the default one may be meant for another. */
export function noteOnGoal({ board, line }: ParsedBoard, flags: Flags): string | undefined {
  if (flags.has('goal') || isSolvable(board)) return undefined;
  const others = (['snail', 'blank-first'] as const).filter((goal) => isSolvable(board, goal));
  if (others.length === 0) return undefined;
  return `puzzle-engines: line ${line}: the goal tried is blank-last; this board can reach --goal ${others.join(' or ')}`;
}

export interface ParsedBoard {
  readonly board: SlidingBoard;
  readonly line: number;
  readonly isFirst: boolean;
}

export const BOARDS: InputReader<ParsedBoard> = {
  flags: {
    width: { value: 'N', help: 'the columns of a board on one line, unless it is square' },
    skip: { value: 'N', help: 'how many other numbers stand before the tiles on each line' },
  },
  read: async (invocation) => {
    const { flags } = invocation;
    const options = { width: flags.number('width'), skip: flags.number('skip') };
    const items = oneIfDrawn(parseEach(await readText(invocation), options), flags);
    let count = 0;
    return Array.from(items, (item) =>
      item instanceof ParseError
        ? item
        : { board: item.puzzle, line: item.line, isFirst: count++ === 0 },
    );
  },
};

export const convertVerb: PuzzleVerb<ParsedBoard> = {
  summary: 'Write each board of a file in another form',
  flags: { ...STYLE_FLAG, ...OUTPUT_FLAGS },
  answer: ({ board, isFirst }, flags) => ({
    exitCode: SUCCESS,
    json: board,
    text: () => {
      const text = format(board, { style: flags.choice('style') });
      return !isFirst && text.includes('\n') ? `\n${text}` : text;
    },
    svg: (look) => toSvg(board, look),
  }),
};
