// The boards of a verb's input, and their goal.

import { ParseError } from '../../index.js';
import { parse, parseAll, type Goal, type SlidingBoard } from '../../sliding/index.js';
import { SUCCESS, UsageError, type Invocation } from '../command.js';
import type { Flags, FlagSpecs } from '../flags.js';
import { readText } from '../input.js';

export const PARSE_FLAGS: FlagSpecs = {
  width: { value: 'N', help: 'the columns of a board on one line, unless it is square' },
  skip: { value: 'N', help: 'how many other numbers stand before the tiles on each line' },
};
export const GOAL_FLAG: FlagSpecs = {
  goal: {
    value: 'GOAL',
    help: 'blank-last (the default), blank-first, snail, or a board such as 123/804/765',
  },
};

/** A name has no digit, and a board has. */
export function readGoal(flags: Flags, width: number | undefined): Goal {
  const text = flags.text('goal') ?? '';
  if (!/\d/.test(text)) return flags.choice('goal') ?? 'blank-last';
  try {
    return parse(text, { width: /[/\n\]]/.test(text) ? undefined : width });
  } catch (error) {
    throw error instanceof ParseError ? new UsageError(`--goal: ${error.cause}`) : error;
  }
}

export async function readBoards(invocation: Invocation): Promise<SlidingBoard[]> {
  const { flags } = invocation;
  const options = { width: flags.number('width'), skip: flags.number('skip') };
  const boards = parseAll(await readText(invocation), options);
  if (boards.length === 0) throw new UsageError('the input holds no puzzle');
  if (boards.length > 1 && flags.has('svg')) {
    throw new UsageError(`--svg draws one puzzle, but the input holds ${boards.length}`);
  }
  return boards;
}

/** A verb that answers each board in turn, and ends with the worst of their exit codes. */
export function forEachBoard(
  answer: (invocation: Invocation, board: SlidingBoard, goal: Goal) => Promise<number>,
): (invocation: Invocation) => Promise<number> {
  return async (invocation) => {
    let code = SUCCESS;
    for (const board of await readBoards(invocation)) {
      const goal = readGoal(invocation.flags, board.width);
      code = Math.max(code, await answer(invocation, board, goal));
    }
    return code;
  };
}
