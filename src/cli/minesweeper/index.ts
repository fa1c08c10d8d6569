// `puzzle-engines minesweeper …`

import { toSvg } from '../../minesweeper/index.js';
import { SUCCESS, type Engine, type Invocation } from '../command.js';
import { OUTPUT_FLAGS } from '../flags.js';
import { explainVerb, solveVerb } from './solving.js';
import { readValue, writeValue } from './formats.js';
import { generateVerb } from './generation.js';
import { MBF_FLAG, MINES_FLAG, STYLE_FLAG } from './options.js';
import { hintVerb, probabilitiesVerb } from './explaining.js';

export const minesweeper: Engine = {
  summary: 'no-guess boards, hints and exact probabilities',
  verbs: {
    solve: solveVerb,
    hint: hintVerb,
    explain: explainVerb,
    probabilities: probabilitiesVerb,
    generate: generateVerb,
    convert: {
      summary: 'Write a board or a position in another form',
      readsFile: true,
      flags: {
        position: { help: 'read a position; implied by --mines, or a name that ends in .mine' },
        ...MINES_FLAG,
        ...MBF_FLAG,
        ...STYLE_FLAG,
        ...OUTPUT_FLAGS,
      },
      run: runConvert,
    },
  },
};

async function runConvert(invocation: Invocation): Promise<number> {
  const { flags, file } = invocation;
  const isPosition = flags.has('position') || flags.has('mines') || /\.mine$/i.test(file);
  const value = await readValue(invocation, isPosition ? 'position' : 'board');
  await writeValue(invocation, value, { json: value, svg: () => toSvg(value) });
  return SUCCESS;
}
