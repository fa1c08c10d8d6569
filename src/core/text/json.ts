// The library's own JSON in a text: compact or indented, one value or many, alone or in a result.

import { show } from '../check.js';
import { ParseError } from '../errors.js';
import type { Stored } from '../stored.js';
import type { Grammar } from './form.js';
import { isComment, unquote, type Line } from './lines.js';

const OPENS_OBJECT = /\{(?:\s*"|[\s,;]*$)/m;
/** A spreadsheet puts quotes around a field, and doubles those in it. */
const QUOTED_JSON = /^"\s*[[{]|""\w+"":/;
const OTHER_SEPARATOR = /(?<=["\d\]])[;\t]/g;
/** It also ends each row in separators, of which JSON has one comma or none. */
const PADDING = /(?<![\s,;]) *[,;\t][\s,;]*$/gm;
const SPARE_COMMA = /(?<=[[{]),$|,(?=\n\s*[\]}])/gm;
const STRING_OR_BRACE = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}]/g;
/** A list may have links or lines of cells beside its stored values. */
const MAY_BE_PUZZLE = /[^\s,;"]{16}/;
/** Another stored value, or a long word that no JSON has outside its quotes. */
const NEXT_PUZZLE = /^"?\{"+format"|^[^\s"{}[\]]{9}[^"{}[\]]*$/;
const DEEPEST = 3;

/** A line of text, or one that stands for a stored value or for a fault. */
export interface JsonLine extends Line {
  readonly stored?: Stored;
  readonly fault?: ParseError;
}

/** Passes lines through, and replaces those of our own JSON by one for each stored value. */
export class JsonFinder {
  #lines: Line[] = [];
  #texts: string[] = [];
  #depth = 0;
  #isQuoted = false;

  get isIdle(): boolean {
    return this.#lines.length === 0;
  }

  read(line: Line): JsonLine[] {
    if (this.isIdle && (!OPENS_OBJECT.test(line.text) || isComment(line))) return [line];
    // In a file with a value on each line, one that is cut short must not swallow the others.
    if (this.#lines.length === 1 && NEXT_PUZZLE.test(line.text)) {
      return [...this.end(), ...this.read(line)];
    }
    this.#isQuoted ||= QUOTED_JSON.test(line.text);
    const text =
      this.#isQuoted && /^"|""/.test(line.text)
        ? unquote(line.text.replace(OTHER_SEPARATOR, ','))
        : line.text;
    this.#lines.push(line);
    this.#texts.push(text);
    for (const [piece] of text.matchAll(STRING_OR_BRACE)) {
      if (piece.length === 1) this.#depth += piece === '{' ? 1 : -1;
    }
    return this.#depth > 0 ? [] : this.end();
  }

  end(): JsonLine[] {
    const lines = this.#lines.splice(0);
    this.#depth = 0;
    this.#isQuoted = false;
    const json = this.#texts.splice(0).join('\n').replace(PADDING, ',').replace(SPARE_COMMA, '');
    if (!json.includes('"format"')) return lines;
    const place = { number: lines[0]!.number, text: '{}' };
    const start = json.search(OPENS_OBJECT);
    const end = json.lastIndexOf('}') + 1;
    try {
      const items = JSON.parse(
        `[${json.slice(start, end > start ? end : undefined)}]`,
      ) as unknown[];
      const entries = [json.slice(0, start), ...items, json.slice(end)].flatMap(
        (item): JsonLine[] => {
          if (typeof item !== 'string')
            return storedIn(item, DEEPEST).map((stored) => ({ ...place, stored }));
          return MAY_BE_PUZZLE.test(item) ? [{ ...place, text: item }] : [];
        },
      );
      return entries.some(({ stored }) => stored) ? entries : lines;
    } catch {
      const cause = "this JSON is cut short or damaged, so it can't be restored";
      return [{ ...place, fault: new ParseError(cause, place.number) }];
    }
  }
}

/** Of what `generate` gives, the puzzle counts and not its solution. */
function storedIn(json: unknown, depth: number): Stored[] {
  if (typeof json !== 'object' || json === null || depth === 0) return [];
  const { format, version, puzzle } = json as Partial<Stored>;
  if (typeof format === 'string' && (version ?? !puzzle)) return [json as Stored];
  return (puzzle ? [puzzle] : Object.values(json)).flatMap((part) => storedIn(part, depth - 1));
}

/** The value, or the error of `fromJSON` with a place. That error names the JSON of another engine. */
export function restore(stored: Stored, line: number, type: Grammar['type']): unknown {
  try {
    return type.fromJSON(stored);
  } catch (error) {
    const cause = `this ${show(stored.format)} JSON can't be restored here: ${(error as Error).message}`;
    const advice = stored.format.endsWith('-game') ? '. Game.fromJSON reads a game' : '';
    return new ParseError(cause + advice, line);
  }
}
