// `minesweeper generate`.

import type { Point } from '../../index.js';
import {
  format,
  generate,
  newGame,
  reveal,
  toSvg,
  type Board,
  type GenerateOptions,
  type Position,
} from '../../minesweeper/index.js';
import type { Invocation } from '../command.js';
import { generateVerbOf, type Make } from '../series.js';
import { nameCell, RULE, START_FLAG, STYLE_FLAG, writerOf } from './formats.js';

export const generateVerb = generateVerbOf({
  summary: 'Make boards that need no guess, or ordinary ones',
  flags: {
    preset: { value: 'NAME', help: 'beginner (the default), intermediate, expert or evil' },
    width: { value: 'N', help: 'columns' },
    height: { value: 'N', help: 'rows' },
    mines: { value: 'N', help: 'the exact number of mines' },
    ...START_FLAG,
    'max-rule': { value: RULE, help: 'the hardest rule that the board may need' },
    'min-rule': { value: RULE, help: 'the board needs this rule or a harder one' },
    method: {
      value: 'auto|uniform|repair|ordinary',
      help: 'how to find the board; ordinary may need a guess',
    },
    'first-click': {
      value: 'opening|safe',
      help: 'keep its neighbours free too (the default), or only that cell',
    },
    fallback: { value: 'none|ordinary', help: 'what to give when no board is found' },
    opening: { help: 'write what the player sees after the first click, and not the mines' },
    ...STYLE_FLAG,
  },
  prepare,
});

function prepare({ flags }: Invocation): Make {
  const options: GenerateOptions = {
    preset: flags.choice('preset'),
    width: flags.number('width'),
    height: flags.number('height'),
    mines: flags.number('mines'),
    start: flags.point('start'),
    maxRule: flags.choice('max-rule'),
    minRule: flags.choice('min-rule'),
    method: flags.choice('method'),
    firstClick: flags.choice('first-click'),
    fallback: flags.choice('fallback'),
    ...flags.budget(),
  };
  return (seed) => {
    const result = generate({ ...options, seed });
    const { puzzle, start, hardestRule } = result;
    const verdict = hardestRule
      ? `hardest rule ${hardestRule}`
      : 'an ordinary board that may need a guess';
    const shown = flags.has('opening') ? openingOf(puzzle, start) : puzzle;
    return {
      json: result,
      text: writerOf(shown, flags),
      extension: flags.choice('style') === 'mbf' ? 'mbf' : undefined,
      svg: (look) => toSvg(shown, { ...look, start }),
      answer: () => ({
        json: puzzle,
        text: () => format(puzzle, { style: 'numbers' }),
        svg: (look) => toSvg(puzzle, { ...look, start }),
      }),
      note: `start ${nameCell(start)}, ${verdict}`,
    };
  };
}

function openingOf(board: Board, start: Point): Position {
  return reveal(newGame({ board }), start).position;
}
