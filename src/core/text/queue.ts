// The lines that the reader has yet to use, without their wrappings. They are split off the text only
// as they are asked for, and those that hold nothing are not kept.

import { ParseError } from '../errors.js';
import type { BlockLine, Form, Grammar } from './form.js';
import { JsonFinder, type Entry } from './json.js';
import { cleanLine, isBlank, splitLines, type Line } from './lines.js';
import { isRule } from './notes.js';
import { Unwrapper } from './unwrap.js';

const BATCH = 64;

/** Thrown on looking past the text that has come. The reader starts that block again with the next piece. */
export class TextRanOut extends Error {}

export interface QueuedLine<Value, Options> extends BlockLine, Omit<Entry, 'fault'> {
  /** What the grammar's shortcut read. */
  readonly value?: Value;
  readonly tags?: Options | undefined;
  /** Why nothing on the line can be read. */
  readonly fault?: ParseError | RangeError;
  /** What a spreadsheet did to the line, which may be a row among others. */
  readonly damage?: ParseError | undefined;
}

export class LineQueue<Value, Options> {
  /** Whether a frame or a row of separators was passed over though it is too long for a row. */
  hasPassedLongLine = false;
  readonly #grammar: Grammar<Value, Options>;
  readonly #options: Options;
  readonly #json = new JsonFinder();
  readonly #unwrapper: Unwrapper;
  readonly #lines: QueuedLine<Value, Options>[] = [];
  /** How many of the lines are used. They go in batches, since shifting each slows a long list. */
  #usedCount = 0;
  #source: Iterator<Line, void> = splitLines('');
  #isLastPiece = false;
  #lastNumber = 0;
  /** The last line that was kept, or a frame right under it. */
  #lastFilled = 0;

  constructor(grammar: Grammar<Value, Options>, options: Options) {
    this.#grammar = grammar;
    this.#options = options;
    this.#unwrapper = new Unwrapper(signOf(grammar.forms));
  }

  /** Takes whole lines. All those that came before must have been seen. */
  add(text: string, isLast: boolean): void {
    this.#source = splitLines(text, this.#lastNumber + 1);
    this.#isLastPiece = isLast;
  }

  /** Undefined past the end of the text. */
  at(index: number): QueuedLine<Value, Options> | undefined {
    while (this.#lines.length <= this.#usedCount + index) {
      const line = this.#source.next().value;
      if (line) this.#read(line);
      else if (!this.#isLastPiece) throw new TextRanOut();
      else if (this.#json.isIdle) return undefined;
      else for (const entry of this.#json.end()) this.#unwrap(entry);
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
    const value = this.#json.isIdle ? this.#grammar.shortcut?.(text) : undefined;
    if (value) {
      this.#lines.push({ number, text, raw: text, comment: '', isAfterGap: false, value });
      return;
    }
    const line = { number, text: cleanLine(text), raw: cleanLine(text, () => '') };
    for (const entry of this.#json.read(line)) this.#unwrap(entry);
  }

  #unwrap(entry: Entry & { readonly raw?: string }): void {
    const { forms, longestLine, tooLong } = this.#grammar;
    const { number, raw = entry.text } = entry;
    const isAfterGap = number > this.#lastFilled + 1;
    const line = { raw, isAfterGap, comment: '', ...this.#contentOf(entry) };
    const isEmpty = isBlank(line);
    if (!line.tags && !line.fault && (isEmpty || isRule(line))) {
      const isWanted = (form: Form<Value, Options>): boolean =>
        form.claims(line, this.#options) || continues(form, line, this.#options);
      if (raw.length > longestLine || !forms.some(isWanted)) {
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

  #contentOf(entry: Entry): Line & Partial<QueuedLine<Value, Options>> {
    if (entry.stored ?? entry.fault) return entry;
    try {
      const whole = { number: entry.number, text: entry.text.trimEnd() };
      const [untagged, tags] = this.#grammar.takeTags?.(whole) ?? [whole];
      const { text, comment = '', damage } = this.#unwrapper.read(untagged);
      return { number: entry.number, text: text.trimEnd(), comment, tags, damage };
    } catch (error) {
      if (error instanceof ParseError) return { ...entry, fault: error };
      throw error;
    }
  }
}

export function continues<Options>(
  form: Form<unknown, Options>,
  line: BlockLine,
  options: Options,
): boolean {
  return form.continues ? form.continues(line, options) : form.claims(line, options);
}

/** Finds a good part of any form that is written on one line. Letter case changes nothing. */
function signOf(forms: readonly Pick<Form<unknown>, 'sign'>[]): RegExp | undefined {
  const sources = forms.flatMap(({ sign }) => sign?.source ?? []);
  return sources.length > 0 ? new RegExp(sources.join('|'), 'i') : undefined;
}
