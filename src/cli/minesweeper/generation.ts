// `minesweeper generate`, on the square grid or on a tiling.

import * as square from '../../minesweeper/index.js';
import * as tiled from '../../minesweeper/tilings/index.js';
import type { Tiling } from '../../tilings/index.js';
import type { Invocation } from '../command.js';
import { DIFFICULTY_FLAG, type Flags } from '../flags.js';
import { generateVerbOf, type MakePuzzle } from '../series.js';
import { readTiling, storedForm, TILING_FLAGS } from '../tilings.js';
import { nameCell, RULE, START_FLAG, STYLE_FLAG, writerOf } from './formats.js';

/** About the share of an intermediate board. */
const USUAL_DENSITY = 0.15;

export const generateVerb = generateVerbOf({
  summary: 'Make boards that need no guess, or ordinary ones',
  flags: {
    preset: { value: 'NAME', help: 'beginner (the default), intermediate, expert or evil' },
    width: { value: 'N', help: 'columns' },
    height: { value: 'N', help: 'rows' },
    mines: { value: 'N', help: 'the exact number of mines' },
    ...START_FLAG,
    ...TILING_FLAGS,
    ...DIFFICULTY_FLAG,
    rating: { value: 'N|MIN-MAX', help: 'the rating, such as 30-35 or 100-' },
    bbbv: { value: 'N|MIN-MAX', help: 'the 3BV, such as 120-150' },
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

async function prepare(invocation: Invocation): Promise<MakePuzzle> {
  const tiling = await readTiling(invocation, { width: 9, height: 9, rings: 6 });
  return tiling ? prepareOnTiling(tiling, invocation.flags) : prepareOnSquares(invocation.flags);
}

function prepareOnSquares(flags: Flags): MakePuzzle {
  const options: square.GenerateOptions = {
    preset: flags.choice('preset'),
    width: flags.number('width'),
    height: flags.number('height'),
    mines: flags.number('mines'),
    start: flags.point('start'),
    ...commonOptions(flags),
  };
  return async (seed) => {
    const result = await square.generateAsync({ ...options, seed });
    const { puzzle: board, start } = result;
    const shown = flags.has('opening')
      ? square.reveal(square.newGame({ board }), start).position
      : board;
    return {
      json: result,
      text: writerOf(shown, flags),
      extension: flags.choice('style') === 'mbf' ? 'mbf' : undefined,
      svg: (look) => square.toSvg(shown, { ...look, start }),
      answer: () => ({
        json: board,
        text: () => square.format(board, { style: 'numbers' }),
        svg: (look) => square.toSvg(board, { ...look, start }),
      }),
      note: noteOn(nameCell(start), result.hardestRule),
    };
  };
}

function prepareOnTiling(tiling: Tiling, flags: Flags): MakePuzzle {
  flags.refuse(['preset', 'style'], '--tiling');
  const options: tiled.GenerateOptions = {
    tiling,
    mines: flags.number('mines') ?? Math.floor(USUAL_DENSITY * tiling.cellCount),
    start: flags.number('start'),
    ...commonOptions(flags),
  };
  return async (seed) => {
    const result = await tiled.generateAsync({ ...options, seed });
    const { puzzle: board, start } = result;
    const shown = flags.has('opening')
      ? tiled.reveal(tiled.newGame({ board }), start).position
      : board;
    return {
      json: result,
      ...storedForm(shown),
      svg: (look) => tiled.toSvg(shown, { ...look, start }),
      answer: () => ({
        json: board,
        ...storedForm(board),
        svg: (look) => tiled.toSvg(board, { ...look, start }),
      }),
      note: noteOn(String(start), result.hardestRule),
    };
  };
}

function commonOptions(flags: Flags): Omit<tiled.GenerateOptions, 'tiling' | 'mines' | 'start'> {
  return {
    difficulty: flags.choice('difficulty'),
    rating: flags.range('rating'),
    bbbv: flags.range('bbbv'),
    maxRule: flags.choice('max-rule'),
    minRule: flags.choice('min-rule'),
    method: flags.choice('method'),
    firstClick: flags.choice('first-click'),
    fallback: flags.choice('fallback'),
    ...flags.budget(),
  };
}

function noteOn(start: string, hardestRule: string | null): string {
  const verdict = hardestRule
    ? `hardest rule ${hardestRule}`
    : 'an ordinary board that may need a guess';
  return `start ${start}, ${verdict}`;
}
