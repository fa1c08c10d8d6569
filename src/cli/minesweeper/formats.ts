// Boards and positions on their way in and out: as text, MBF, JSON or a picture.

import { ParseError } from '../../index.js';
import {
  Board,
  format,
  formatMbf,
  parse,
  parseMbf,
  parsePosition,
  Position,
} from '../../minesweeper/index.js';
import { UsageError, type Invocation } from '../command.js';
import { readBytes, readText, report, write, type Report } from '../input.js';

type Value = Board | Position;

const STYLES = ['plain', 'numbers', 'mbf'] as const;

/** JSON says what it holds. Rows of text can't, so `textIs` does. */
export async function readValue(
  invocation: Invocation,
  textIs: 'board' | 'position',
): Promise<Value> {
  const { flags, file } = invocation;
  if (flags.has('mbf') || /\.mbf$/i.test(file)) return parseMbf(await readBytes(invocation));
  const text = await readText(invocation);
  const mines = flags.number('mines');
  if (!/^\s*\{\s*"/.test(text)) {
    return textIs === 'board' ? parse(text) : parsePosition(text, { mines });
  }
  const value = parseJson(text);
  if (mines === undefined || mines === value.mines) return value;
  throw new UsageError(`the input has ${value.mines} mines, but --mines says ${mines}`);
}

export async function readBoard(invocation: Invocation): Promise<Board> {
  const value = await readValue(invocation, 'board');
  if (value instanceof Board) return value;
  throw new UsageError('expected a board, which has the mines, but the input is a position');
}

export async function readPosition(invocation: Invocation): Promise<Position> {
  const value = await readValue(invocation, 'position');
  if (value instanceof Position) return value;
  throw new UsageError('expected a position, which a player sees, but the input is a board');
}

/** What `convert --json` or `generate --json` wrote. */
function parseJson(text: string): Value {
  let json: { readonly format?: unknown; readonly puzzle?: unknown };
  try {
    json = JSON.parse(text) as typeof json;
  } catch (error) {
    throw new ParseError((error as Error).message.replace(/\s+/g, ' '), 1);
  }
  if (json.format === 'minesweeper-position') return Position.fromJSON(json);
  return Board.fromJSON(json.puzzle ?? json);
}

/** Writes `value` in the style of `--style`, unless JSON or a picture is asked for. */
export async function writeValue(
  invocation: Invocation,
  value: Value,
  forms: Omit<Report, 'text'>,
): Promise<void> {
  const { flags, terminal } = invocation;
  const style = flags.choice<(typeof STYLES)[number]>('style') ?? 'plain';
  if (!STYLES.includes(style)) {
    throw new UsageError(`--style must be one of ${STYLES.join(', ')}, received "${style}"`);
  }
  if (style !== 'mbf')
    return report(invocation, { ...forms, text: () => format(value, { style }) });
  if (flags.has('json') || flags.has('svg')) {
    throw new UsageError('choose one of --style mbf, --json and --svg');
  }
  if (value instanceof Position) throw new UsageError('MBF holds a board, not a position');
  return write(terminal.stdout, formatMbf(value));
}
