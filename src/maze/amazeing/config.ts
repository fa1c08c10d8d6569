// The configuration file of A-Maze-ing: `KEY=VALUE` lines.

import { Cell } from '../../core/cell.js';
import { show } from '../../core/check.js';
import { ParseError } from '../../core/errors.js';
import { isBlank, isComment, readLines, unquote } from '../../core/text/lines.js';
import { isNearMiss } from '../../core/options.js';
import type { Seed } from '../../core/random.js';
import { MAX_SIDE } from '../codes.js';
import { faultOfEnd, sameEnds } from '../ends.js';
import { findAlgorithm, knownAlgorithms, type Algorithm } from '../generation/names.js';
import type { Mask } from '../mask.js';
import { Pattern42 } from './pattern42.js';

/**
 * An A-Maze-ing configuration. It can be given to {@link generate} as it is.
 *
 * @group Reading and writing
 */
export interface Config {
  /** `WIDTH`. */
  readonly width: number;
  /** `HEIGHT`. */
  readonly height: number;
  /** `ENTRY`. */
  readonly entry: Cell;
  /** `EXIT`. */
  readonly exit: Cell;
  /** `OUTPUT_FILE`. */
  readonly outputFile: string;
  /** `PERFECT`. */
  readonly perfect: boolean;
  /** `SEED`, unless it is missing or empty. */
  readonly seed: Seed | undefined;
  /** `ALGORITHM` under its own name, or the default. */
  readonly algorithm: Algorithm;
  /** The 42 for this size, which is empty if the grid is too small for it. */
  readonly pattern: Mask;
}

interface ConfigLine {
  readonly key: string;
  readonly value: string;
  readonly line: number;
  readonly column: number;
}

const REQUIRED = ['WIDTH', 'HEIGHT', 'ENTRY', 'EXIT', 'OUTPUT_FILE', 'PERFECT'];
const OPTIONAL = ['SEED', 'ALGORITHM'];
const LONGEST_VALUE = 4096;

/**
 * Reads an A-Maze-ing configuration. Keys, booleans and algorithms ignore letter case, spaces and
 * quotes around a value are dropped, the last of two equal keys wins, and other keys are ignored.
 * The time grows with the text.
 *
 * @throws `ParseError` with the line and the cause: a missing or misspelt key, a value of the wrong
 * kind, an unknown algorithm, or an entry or exit outside the grid, inside the 42 or equal to the other.
 * @throws `RangeError` past 10,000×10,000.
 * @example
 * ```ts
 * import { generate, parseConfig } from 'puzzle-engines/maze';
 *
 * const config = parseConfig('WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\nOUTPUT_FILE=maze.txt\nPERFECT=True');
 * config.outputFile; // → 'maze.txt'
 * generate(config).puzzle.pattern.count; // → 18
 * ```
 * @group Reading and writing
 */
export function parseConfig(text: string): Config {
  const settings = readSettings(text);
  const setting = (key: string): ConfigLine => settings.get(key)!;
  const width = readSide(setting('WIDTH'), 'columns');
  const height = readSide(setting('HEIGHT'), 'rows');
  const pattern = Pattern42.forSize(width, height);
  const entry = readEnd(setting('ENTRY'), pattern);
  const exit = readEnd(setting('EXIT'), pattern);
  if (exit.equals(entry)) throw fault(setting('EXIT'), sameEnds('exit', exit));
  if (setting('OUTPUT_FILE').value === '') {
    throw unexpectedValue(setting('OUTPUT_FILE'), 'a file name');
  }
  return {
    width,
    height,
    entry,
    exit,
    outputFile: setting('OUTPUT_FILE').value,
    perfect: readBoolean(setting('PERFECT')),
    seed: readSeed(settings.get('SEED')?.value ?? ''),
    algorithm: readAlgorithm(settings.get('ALGORITHM')),
    pattern,
  };
}

function readSettings(text: string): Map<string, ConfigLine> {
  const known = [...REQUIRED, ...OPTIONAL];
  const settings = new Map<string, ConfigLine>();
  /** By optional key, the error for a line that seems to mean it. */
  const misspelt = new Map<string, ParseError>();
  let lastLine = 1;
  for (const whole of readLines(text)) {
    if (isBlank(whole) || isComment(whole) || /^\s*(;|\[.*\]$)/.test(whole.text)) continue;
    const line = { ...whole, text: unwrapped(whole.text) };
    lastLine = line.number;
    const equals = line.text.indexOf('=');
    const name = (equals < 0 ? /^\s*\w*/.exec(line.text)![0] : line.text.slice(0, equals)).trim();
    const key = name.toUpperCase();
    // Above the first setting, other text is a title.
    if (equals < 0 && (settings.size > 0 || known.includes(key))) {
      throw new ParseError(`expected KEY=VALUE, found ${show(line.text.trim())}`, line.number);
    }
    if (!known.includes(key)) {
      const meant = OPTIONAL.find((each) => isNearMiss(key.toLowerCase(), each.toLowerCase()));
      if (meant && equals >= 0 && !misspelt.has(meant)) {
        misspelt.set(
          meant,
          new ParseError(`unknown key ${show(name)}: did you mean ${meant}?`, line.number),
        );
      }
      continue;
    }
    const written = line.text.slice(equals + 1);
    const column = line.text.length - written.trimStart().length + 1;
    if (written.length > LONGEST_VALUE) {
      throw new ParseError(
        `${key} is longer than ${LONGEST_VALUE} characters`,
        line.number,
        column,
      );
    }
    settings.set(key, { key, value: bareValue(written), line: line.number, column });
  }
  for (const [key, error] of misspelt) if (!settings.has(key)) throw error;
  const missing = REQUIRED.filter((key) => !settings.has(key));
  if (missing.length === 0) return settings;
  const cause = `missing ${missing.length > 1 ? 'keys' : 'key'}: ${missing.join(', ')}`;
  throw new ParseError(cause, lastLine);
}

/** Without what a shell script or a spreadsheet puts around a setting. The columns stay true. */
function unwrapped(text: string): string {
  let end = text.length;
  while (end > 0 && ',;'.includes(text[end - 1]!)) end--;
  return text
    .slice(0, end)
    .replace(/^".*"$/, (fields) => ` ${unquote(fields)}`)
    .replace(/^\s*export\s/i, (word) => ' '.repeat(word.length));
}

/** Without its quotes, and without a comment after it. */
function bareValue(written: string): string {
  const quoted = /^\s*["'“‘](.*?)["'”’]\s*(#.*)?$/.exec(written);
  return (quoted?.[1] ?? written.replace(/\s#.*/, '')).trim();
}

function fault({ line, column }: ConfigLine, cause: string): ParseError {
  return new ParseError(cause, line, column);
}

function unexpectedValue(setting: ConfigLine, expected: string): ParseError {
  return fault(setting, `${setting.key} must be ${expected}, found ${show(setting.value)}`);
}

function readSide(setting: ConfigLine, what: string): number {
  const { key, value, line } = setting;
  if (!/^\+?\d+$/.test(value) || Number(value) === 0) {
    throw unexpectedValue(setting, 'an integer from 1');
  }
  if (Number(value) <= MAX_SIDE) return Number(value);
  throw new RangeError(
    `line ${line}: ${key} is ${show(value)}, but a maze has at most ${MAX_SIDE} ${what}`,
  );
}

function readEnd(setting: ConfigLine, pattern: Mask): Cell {
  const match = /^[([]?\s*(-?\d{1,15})(?:\s*[,;]\s*|\s+)(-?\d{1,15})\s*[)\]]?$/.exec(setting.value);
  if (!match) throw unexpectedValue(setting, 'a cell as x,y');
  const cell = new Cell(Number(match[1]), Number(match[2]));
  const cause = faultOfEnd(setting.key, cell, pattern, (point) => pattern.has(point));
  if (cause) throw fault(setting, cause.replace('the pattern', 'the 42 pattern'));
  return cell;
}

function readBoolean(setting: ConfigLine): boolean {
  if (/^(true|yes|1)$/i.test(setting.value)) return true;
  if (/^(false|no|0)$/i.test(setting.value)) return false;
  throw unexpectedValue(setting, 'True or False');
}

function readSeed(value: string): Seed | undefined {
  if (value === '') return undefined;
  const number = Number(value);
  return Number.isSafeInteger(number) && String(number) === value ? number : value;
}

function readAlgorithm(setting: ConfigLine | undefined): Algorithm {
  if (!setting?.value) return 'backtracker';
  const algorithm = findAlgorithm(setting.value);
  if (algorithm) return algorithm;
  throw unexpectedValue(setting, knownAlgorithms());
}
