// Asks which forms claim a line, has each read the block that starts there, and picks the outcome.

import { show } from '../check.js';
import { ParseError } from '../errors.js';
import { isNoteTo, QueuedBlock } from './block.js';
import type { BlockLine, Form, Grammar } from './form.js';
import { restore } from './json.js';
import { isBlank } from './lines.js';
import { isRule, widthOf } from './notes.js';
import type { LineQueue } from './queue.js';
import { fieldsOf } from './token.js';

/** How many titles in a row may look like cells: a number, a date and a size, say. */
export const MOST_TITLES = 3;
const SMALL_NUMBERS = /^[\s"]*\d{1,3}(?:[\s,;"]+\d{1,3})?[\s,;"]*$/;

/** A `RangeError` is a limit that was passed. */
export type Fault = ParseError | RangeError;

/** What one block holds. */
export interface Reading<Value> {
  readonly results: readonly (Value | Fault)[];
  /** The number of its first line, which is below any title in figures. */
  readonly line: number;
  /** The place in the queue of the line after it. */
  readonly end: number;
  readonly form?: Omit<Form<Value>, 'claims' | 'continues' | 'read'>;
}

export class BlockReader<Value, Options> {
  /** Small numbers that were passed over. Unless a puzzle follows, they are all that is left of one. */
  doubt: Reading<Value> | undefined;
  readonly #grammar: Grammar<Value, Options>;
  /** Those that the option `style` leaves. */
  readonly #forms: readonly Form<Value, Options>[];
  readonly #queue: LineQueue<Value, Options>;

  constructor(
    grammar: Grammar<Value, Options>,
    forms: readonly Form<Value, Options>[],
    queue: LineQueue<Value, Options>,
  ) {
    this.#grammar = grammar;
    this.#forms = forms;
    this.#queue = queue;
  }

  /** Reads the block at a place in the queue. There is none at a title or a note. */
  read(start: number, titles: readonly BlockLine[], options: Options): Reading<Value> | undefined {
    const line = this.#queue.at(start)!;
    const alone = (result: Value | Fault): Reading<Value> => ({
      results: [result],
      line: line.number,
      end: start + 1,
    });
    if (line.fault) return alone(line.fault);
    const { stored, number, text } = line;
    if (stored)
      return alone(attempt(() => restore({ stored, number, text }, this.#grammar.fromJSON)));

    const all = this.#grammar.forms.filter((form) => form.claims(line, options));
    const particular = all.filter((form) => !form.isGeneral);
    const claimants = (particular.length > 0 ? particular : all).filter((form) =>
      this.#forms.includes(form),
    );
    const claimed = this.#readAs(claimants, start, titles, options);
    if (claimed && !(faultOf(claimed) && claimed.form?.cells)) return claimed;
    if (claimants.length === 0 && all.some((form) => !form.cells)) {
      return alone(this.unclaimed('this line is in another style', line));
    }
    return claimed
      ? this.#readAgainIfTitle(claimed, start, titles, options)
      : this.#readUnclaimed(start, titles, options);
  }

  /** A first row that is mistyped belongs to the rows under it, whose form can name the fault. */
  #readUnclaimed(
    start: number,
    titles: readonly BlockLine[],
    options: Options,
  ): Reading<Value> | undefined {
    const [line, next] = [this.#queue.at(start)!, this.#queue.at(start + 1)];
    const below = this.#forms.filter((form) => form.cells && next && form.claims(next, options));
    const isAbovePicture = this.#forms.some(
      (it) => it.isPicture && next && it.claims(next, options),
    );
    const isTitle =
      below.length > 0
        ? below.every((form) => isNoteTo(line, form, next))
        : isAbovePicture || this.#forms.every((form) => isNoteTo(line, form));
    if (isTitle && !line.damage) return undefined;
    const reading = this.#readAs(below, start, titles, options);
    if (reading && faultOf(reading)) return reading;
    const fault = line.damage ?? this.unclaimed('no form claims this line', line);
    return { results: [fault], line: line.number, end: start + 1 };
  }

  /** The fault of a line, or of a whole text, that is in no form. */
  unclaimed(cause: string, line: BlockLine | undefined): ParseError {
    const names = this.#forms.flatMap(({ name }) => name ?? []).join('; ');
    const expected = names ? `${names}; or JSON` : 'JSON';
    const found = line ? show((line.text || line.raw).trim()) : 'none';
    return new ParseError(`${cause}: expected ${expected}, found ${found}`, line?.number ?? 1);
  }

  /** A line such as `2026` may be a row or a title. It failed as a row, so the block is read without it. */
  #readAgainIfTitle(
    failed: Reading<Value>,
    start: number,
    titles: readonly BlockLine[],
    options: Options,
  ): Reading<Value> | undefined {
    const [line, next] = [this.#queue.at(start)!, this.#queue.at(start + 1)];
    const isWholeText = !next && line.number === 1;
    if (isWholeText || start >= MOST_TITLES || line.damage || isBlank(line) || isRule(line))
      return failed;
    if (!isNoteTo(line, failed.form!, next)) return failed;

    const hadRows = failed.end > start + 1;
    const rest = hadRows ? this.read(start + 1, [...titles, line], options) : undefined;
    if (rest && !faultOf(rest)) return rest;
    // Neither way reads, so the fault to report is that of the more likely one.
    const width = widthOf(line);
    const isLikeRow =
      hadRows &&
      (width === widthOf(next!) || (width > 1 && width === fieldsOf(next!, width + 1).length));
    const progress = progressOf(failed);
    if (rest)
      return isLikeRow || progress < line.number || progress > progressOf(rest) ? failed : rest;
    if (hadRows && !next!.isAfterGap && (isLikeRow || progress > line.number)) return failed;
    if (SMALL_NUMBERS.test(line.text)) this.doubt ??= failed;
    return undefined;
  }

  /** A form that reads the block wins over one that fails. If all fail, the one that got furthest speaks. */
  #readAs(
    forms: readonly Form<Value, Options>[],
    start: number,
    titles: readonly BlockLine[],
    options: Options,
  ): Reading<Value> | undefined {
    const [best, ...others] = forms
      .map((form) => this.#readForm(form, start, titles, options))
      .filter(({ results }) => results.length > 0)
      .sort((a, b) => progressOf(b) - progressOf(a));
    const rival = others.find(
      (other) => !faultOf(other) && JSON.stringify(other.results) !== JSON.stringify(best!.results),
    );
    if (!best || !rival) return best;
    const styles = [best, rival].map(({ form }) => show(form!.styles[0])).join(' and ');
    const cause = `the styles ${styles} read this differently: give the option style`;
    return { results: [new ParseError(cause, best.line)], line: best.line, end: best.end };
  }

  #readForm(
    form: Form<Value, Options>,
    start: number,
    titles: readonly BlockLine[],
    options: Options,
  ): Reading<Value> {
    const block = new QueuedBlock(this.#queue, start, titles, {
      form,
      others: this.#forms,
      options,
    });
    const read = attempt(() => form.read(block, options));
    const results = Array.isArray(read) ? read : [read];
    const reading = { results, form, line: block.first.number, end: block.end };
    // The form's own word on a field that a spreadsheet damaged is the more exact.
    const { damage } = block;
    const fault = faultOf(reading);
    const isAtDamage =
      fault instanceof ParseError && fault.line === damage?.line && fault.column === damage.column;
    const isNamed = !damage || results.length === 0 || isAtDamage;
    return isNamed ? reading : { ...reading, results: [damage] };
  }
}

function faultOf({ results }: Reading<unknown>): Fault | undefined {
  return results.find((result) => result instanceof Error);
}

/** The line that a reading got to. Passing a limit ranks above any other fault, and success above all. */
function progressOf(reading: Reading<unknown>): number {
  const fault = faultOf(reading);
  if (fault instanceof ParseError) return fault.line;
  return Number.MAX_SAFE_INTEGER - (fault ? 1 : 0);
}

/** The result, or the fault in its place. */
export function attempt<Result>(read: () => Result): Result | Fault {
  try {
    return read();
  } catch (error) {
    if (error instanceof ParseError || error instanceof RangeError) return error;
    throw error;
  }
}
