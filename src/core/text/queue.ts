// The lines that the reader has yet to use, without their markup and comments. They are split off the
// text only as they are asked for, and those that hold nothing are not kept.

import { ParseError } from '../errors.js';
import type { BlockLine, Form, Grammar, ReadError } from './form.js';
import { JsonFinder, type JsonLine } from './json.js';
import { cleanLine, isBlank, splitLines, type Line } from './lines.js';
import { isRule } from './notes.js';
import { Unwrapper } from './unwrap.js';

const BATCH = 64;

/** Thrown on looking past the text that has come. The reader starts that block again with the next piece. */
export class TextRanOut extends Error {}

export interface QueuedLine extends BlockLine, Pick<JsonLine, 'stored'> {
  /** What the grammar's shortcut read. */
  readonly value?: unknown;
  readonly tags?: object | undefined;
  /** Why nothing on the line can be read. */
  readonly fault?: ReadError;
  /** What a spreadsheet did to the line, which may be a row among others. */
  readonly damage?: ParseError | undefined;
}

export class LineQueue {
  readonly grammar: Grammar;
  /** Whether a frame or a row of separators was passed over though it is too long for a row. */
  hasPassedLongLine = false;
  readonly #options: object;
  readonly #json = new JsonFinder();
  readonly #unwrapper: Unwrapper;
  readonly #lines: QueuedLine[] = [];
  /** How many of the lines are used. They go in batches, since shifting each slows a long list. */
  #usedCount = 0;
  #source: Iterator<Line, void> = splitLines('');
  #isLastPiece = false;
  #lastNumber = 0;
  /** The last line that was kept, or a frame right under it. */
  #lastFilled = 0;

  constructor(grammar: Grammar, options: object) {
    this.grammar = grammar;
    this.#options = options;
    this.#unwrapper = new Unwrapper(grammar.forms.flatMap(({ locator }) => locator ?? []));
  }

  /** Takes whole lines. All those that came before must have been seen. */
  add(text: string, isLast: boolean): void {
    this.#source = splitLines(text, this.#lastNumber + 1);
    this.#isLastPiece = isLast;
  }

  /** Undefined past the end of the text. */
  at(index: number): QueuedLine | undefined {
    while (this.#lines.length <= this.#usedCount + index) {
      const line = this.#source.next().value;
      if (line) this.#read(line);
      else if (!this.#isLastPiece) throw new TextRanOut();
      else if (this.#json.isIdle) return undefined;
      else for (const rest of this.#json.end()) this.#keep(rest);
    }
    return this.#lines[this.#usedCount + index];
  }

  drop(count: number): void {
    this.#usedCount += count;
    if (this.#usedCount < BATCH) return;
    this.#lines.splice(0, this.#usedCount);
    this.#usedCount = 0;
  }

  #read({ text, number }: Line): void {
    this.#lastNumber = number;
    if (text === '') return;
    const value = this.#json.isIdle ? this.grammar.shortcut?.(text) : undefined;
    if (value) {
      this.#lines.push({ number, text, raw: text, comment: '', isAfterGap: false, value });
      return;
    }
    const line = { number, text: cleanLine(text), raw: cleanLine(text, () => '') };
    for (const found of this.#json.read(line)) this.#keep(found);
  }

  /** An empty line, a comment or a frame is kept only if some form wants it. */
  #keep(found: JsonLine & { readonly raw?: string }): void {
    const { forms, longestLine = Infinity, tooLong } = this.grammar;
    const { number, raw = found.text } = found;
    const isAfterGap = number > this.#lastFilled + 1;
    const line = { raw, isAfterGap, comment: '', ...this.#unwrap(found) };
    const isEmpty = isBlank(line);
    if (!line.tags && !line.fault && (isEmpty || isRule(line))) {
      if (raw.length > longestLine || !forms.some((it) => continues(it, line, this.#options))) {
        this.hasPassedLongLine ||= line.text.length > longestLine;
        if (!isEmpty && !isAfterGap) this.#lastFilled = number;
        return;
      }
    }
    this.#lastFilled = number;
    const isTooLong =
      line.text.length > longestLine &&
      !forms.some((form) => form.hasLongLines && form.claims(line, this.#options));
    this.#lines.push(isTooLong ? { ...line, text: '{}', fault: new RangeError(tooLong) } : line);
  }

  #unwrap(line: JsonLine): Line & Partial<QueuedLine> {
    if (line.stored ?? line.fault) return line;
    try {
      const whole = { number: line.number, text: line.text.trimEnd() };
      const [untagged, tags] = this.grammar.takeTags?.(whole) ?? [whole];
      const { text, comment = '', damage } = this.#unwrapper.read(untagged);
      return { number: line.number, text: text.trimEnd(), comment, tags, damage };
    } catch (error) {
      if (error instanceof ParseError) return { ...line, fault: error };
      throw error;
    }
  }
}

export function continues(form: Form, line: BlockLine, options: object): boolean {
  return form.continues ? form.continues(line, options) : form.claims(line, options);
}
