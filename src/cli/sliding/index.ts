// `puzzle-engines sliding …`

import { format, generate, toSvg } from '../../sliding/index.js';
import { SUCCESS, type Engine, type Invocation } from '../command.js';
import { BUDGET_FLAGS, LOCALE_FLAG, OUTPUT_FLAGS, SEED_FLAG, type FlagSpecs } from '../flags.js';
import { report, writeLine } from '../input.js';
import { forEachBoard, GOAL_FLAG, PARSE_FLAGS, readBoards, readGoal } from './formats.js';
import { checkBoard, hintBoard } from './explaining.js';
import { solveBoard } from './solving.js';

const STYLE_FLAG: FlagSpecs = {
  style: { value: 'rows|aligned|slashes|line|n-puzzle', help: 'how the board is written' },
};
const NOTATION_FLAG: FlagSpecs = {
  notation: { value: 'blank|tiles|numbers', help: 'moves as DRR (the default), UL2 or 4 7 8' },
};

export const sliding: Engine = {
  summary: 'the 15-puzzle at any size: shuffles, shortest solutions, queue and stack search',
  verbs: {
    solve: {
      summary: 'Find the moves from each board of a file to the goal',
      readsFile: true,
      flags: {
        strategy: {
          value: 'NAME[,NAME…]',
          help: 'auto (the default), optimal, fast, queue or stack; several are compared',
        },
        steps: { help: 'show every board from the start to the goal' },
        ...GOAL_FLAG,
        ...PARSE_FLAGS,
        ...NOTATION_FLAG,
        ...BUDGET_FLAGS,
        ...OUTPUT_FLAGS,
      },
      run: forEachBoard(solveBoard),
    },
    generate: {
      summary: 'Make a shuffled board that can be solved',
      readsFile: false,
      flags: {
        width: { value: 'N', help: 'columns; as many as the rows, or else 4' },
        height: { value: 'N', help: 'rows; as many as the columns by default' },
        distance: { value: 'N', help: 'the exact length of the shortest solution' },
        ...GOAL_FLAG,
        ...SEED_FLAG,
        ...STYLE_FLAG,
        ...BUDGET_FLAGS,
        ...OUTPUT_FLAGS,
      },
      run: runGenerate,
    },
    check: {
      summary: 'Say whether a board can reach the goal, or whether given moves take it there',
      readsFile: true,
      flags: {
        moves: { value: 'MOVES', help: 'a solution to check' },
        ...NOTATION_FLAG,
        ...GOAL_FLAG,
        ...PARSE_FLAGS,
        ...OUTPUT_FLAGS,
      },
      run: forEachBoard(checkBoard),
    },
    hint: {
      summary: 'Give the next move, and say why',
      readsFile: true,
      flags: { ...LOCALE_FLAG, ...GOAL_FLAG, ...PARSE_FLAGS, ...BUDGET_FLAGS, ...OUTPUT_FLAGS },
      run: forEachBoard(hintBoard),
    },
    convert: {
      summary: 'Write each board of a file in another form',
      readsFile: true,
      flags: { ...STYLE_FLAG, ...PARSE_FLAGS, ...OUTPUT_FLAGS },
      run: runConvert,
    },
  },
};

async function runGenerate(invocation: Invocation): Promise<number> {
  const { flags, terminal } = invocation;
  const width = flags.number('width');
  const result = generate({
    width,
    height: flags.number('height'),
    distance: flags.number('distance'),
    goal: readGoal(flags, width),
    seed: flags.text('seed'),
    ...flags.budget(),
  });
  await report(invocation, {
    json: result,
    text: () => format(result.puzzle, { style: flags.choice('style') }),
    svg: () => toSvg(result.puzzle),
  });
  if (!flags.has('json')) await writeLine(terminal.stderr, `seed ${result.seed}`);
  return SUCCESS;
}

async function runConvert(invocation: Invocation): Promise<number> {
  const boards = await readBoards(invocation);
  for (const [i, board] of boards.entries()) {
    await report(invocation, {
      json: board,
      text: () => {
        const text = format(board, { style: invocation.flags.choice('style') });
        return i > 0 && text.includes('\n') ? `\n${text}` : text;
      },
      svg: () => toSvg(board),
    });
  }
  return SUCCESS;
}
