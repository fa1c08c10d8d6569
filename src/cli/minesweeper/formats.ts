// How the command reads and writes boards and positions, and `convert`.

import { Cell, type Point } from '../../index.js';
import {
  Board,
  format,
  formatMbf,
  parse,
  parseMbf,
  parsePosition,
  Position,
  toSvg,
} from '../../minesweeper/index.js';
import { TilingBoard } from '../../minesweeper/tilings/index.js';
import type { Invocation } from '../command.js';
import { forEachPuzzle, type InputReader } from '../each.js';
import { SUCCESS, UsageError } from '../exit.js';
import { OUTPUT_FLAGS, type Flags, type FlagSpecs } from '../flags.js';
import { readBytes, readText } from '../input.js';
import type { Report } from '../output.js';
import { storedPuzzle } from '../tilings.js';

type BoardOrPosition = Board | Position;
type TextOrMbf = string | Uint8Array;

const STORED_START = /"start":\s*\{\s*"x":\s*(\d+),\s*"y":\s*(\d+)/;

const STYLES = ['plain', 'numbers', 'mbf', 'mine'] as const;

export const RULE = 'single|pair|frontier|count';

export const START_FLAG: FlagSpecs = {
  start: { value: 'X,Y', help: 'the first click, from 0,0; the centre by default' },
};

export const STYLE_FLAG: FlagSpecs = {
  style: {
    value: 'plain|numbers|mbf|mine',
    help: 'safe cells as dots (the default) or numbers, binary MBF, or a .mine file',
  },
};

const MBF_FLAG: FlagSpecs = {
  mbf: { help: 'read the binary MBF format; implied by a name that ends in .mbf' },
};

const MINES_FLAG: FlagSpecs = {
  mines: { value: 'N', help: 'the total of mines, unless the first line is WIDTHxHEIGHTxMINES' },
};

/** A board and its first click: that of `--start`, or of what `generate --json` wrote, or the centre. */
export interface StartedBoard {
  readonly board: Board;
  readonly start: Cell;
}

export const BOARDS: InputReader<StartedBoard> = {
  flags: MBF_FLAG,
  read: async (invocation) => [startedBoardIn(await readSource(invocation), invocation.flags)],
};

export const BOARDS_ON_ANY_TILING: InputReader<
  StartedBoard | { board: TilingBoard; start: number }
> = {
  flags: MBF_FLAG,
  read: async (invocation) => {
    const source = await readSource(invocation);
    const stored = typeof source === 'string' && storedPuzzle(source, 'minesweeper-tiling-board');
    if (!stored) return [startedBoardIn(source, invocation.flags)];
    const start = invocation.flags.number('start') ?? stored.start;
    if (typeof start === 'number') return [{ board: TilingBoard.fromJSON(stored.puzzle), start }];
    throw new UsageError('give --start, the number of the cell that is clicked first');
  },
};

export function isOnSquares(started: { board: unknown }): started is StartedBoard {
  return started.board instanceof Board;
}

function startedBoardIn(source: TextOrMbf, flags: Flags): StartedBoard {
  const board = valueIn(source, flags, 'board');
  if (!(board instanceof Board)) {
    throw new UsageError('expected a board, which has the mines, but the input is a position');
  }
  const [, x = board.width >> 1, y = board.height >> 1] =
    (typeof source === 'string' ? STORED_START.exec(source) : null) ?? [];
  return { board, start: Cell.fromJSON(flags.point('start') ?? { x: Number(x), y: Number(y) }) };
}

export const POSITIONS: InputReader<Position> = {
  flags: MINES_FLAG,
  read: async (invocation) => {
    const value = valueIn(await readSource(invocation), invocation.flags, 'position');
    if (value instanceof Position) return [value];
    throw new UsageError('expected a position, which a player sees, but the input is a board');
  },
};

const BOARDS_OR_POSITIONS: InputReader<BoardOrPosition> = {
  flags: {
    position: { help: 'read a position; implied by --mines, or a name that ends in .mine' },
    ...MINES_FLAG,
    ...MBF_FLAG,
  },
  read: async (invocation) => {
    const { flags, file } = invocation;
    const isPosition = flags.has('position') || flags.has('mines') || /\.mine$/i.test(file);
    return [valueIn(await readSource(invocation), flags, isPosition ? 'position' : 'board')];
  },
};

export const convertVerb = forEachPuzzle(BOARDS_OR_POSITIONS, {
  summary: 'Write a board or a position in another form',
  flags: { ...STYLE_FLAG, ...OUTPUT_FLAGS },
  answer: (value, flags) => ({
    exitCode: SUCCESS,
    json: value,
    text: writerOf(value, flags),
    svg: (look) => toSvg(value, look),
  }),
});

function readSource(invocation: Invocation): Promise<TextOrMbf> {
  const { flags, file } = invocation;
  return flags.has('mbf') || /\.mbf$/i.test(file) ? readBytes(invocation) : readText(invocation);
}

/** JSON says what it holds. Rows of text can't, so `textIs` does. */
function valueIn(text: TextOrMbf, flags: Flags, textIs: 'board' | 'position'): BoardOrPosition {
  if (typeof text !== 'string') return parseMbf(text);
  const mines = flags.number('mines');
  const storedAs = /"minesweeper-(board|position)"/.exec(text)?.[1];
  if (!storedAs) return textIs === 'board' ? parse(text) : parsePosition(text, { mines });
  const value = storedAs === 'board' ? parse(text) : parsePosition(text);
  if (mines === undefined || mines === value.mines) return value;
  throw new UsageError(`the input has ${value.mines} mines, but --mines says ${mines}`);
}

/** Checks `--style`, and gives the function that writes `value` in it. */
export function writerOf(value: BoardOrPosition, flags: Flags): Report['text'] {
  const style = flags.choice<(typeof STYLES)[number]>('style') ?? 'plain';
  if (!STYLES.includes(style)) {
    throw new UsageError(`--style must be one of ${STYLES.join(', ')}, received "${style}"`);
  }
  if (style !== 'mbf') return () => format(value, { style });
  if (flags.has('json') || flags.has('svg')) {
    throw new UsageError('choose one of --style mbf, --json and --svg');
  }
  if (value instanceof Position) throw new UsageError('MBF holds a board, not a position');
  return () => formatMbf(value);
}

/** A cell as `--start` takes it. */
export function nameCell({ x, y }: Point): string {
  return new Cell(x, y).toString();
}
