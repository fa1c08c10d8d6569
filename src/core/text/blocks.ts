// Finds the block that starts at a line, and has the forms that claim it read it.

import { show } from '../check.js';
import { ParseError } from '../errors.js';
import type { Block, BlockLine, Form, Grammar } from './form.js';
import { restore } from './json.js';
import { isBlank } from './lines.js';
import { isNote, isRule, widthOf, withoutNote } from './notes.js';
import { continues, type LineQueue } from './queue.js';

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
    const next = this.#queue.at(start + 1);
    if (claimed) {
      const mayBeTitle =
        (next ?? line.number > 1) && start < MOST_TITLES && !isBlank(line) && !isRule(line);
      if (!mayBeTitle || line.damage || !this.#isNote(line, claimed.form, next)) return claimed;
      const reading = this.#readUnderTitle(claimed, start, titles, options);
      if (!reading && SMALL_NUMBERS.test(line.text)) this.doubt ??= claimed;
      return reading;
    }

    // A first row that is mistyped belongs to the rows under it, whose form can name the fault.
    const below = this.#forms.filter((form) => form.cells && next && form.claims(next, options));
    const isTitle = (below.length > 0 ? below : this.#forms).every((form) =>
      this.#isNote(line, form, below.length > 0 ? next : undefined),
    );
    if (isTitle && !line.damage) return undefined;
    const reading = this.#readAs(below, start, titles, options);
    if (reading && faultOf(reading)) return reading;
    return alone(line.damage ?? this.unclaimed('no form claims this line', line));
  }

  /** The fault of a line, or of a whole text, that is in no form. */
  unclaimed(cause: string, line: BlockLine | undefined): ParseError {
    const names = this.#forms.flatMap(({ name }) => name ?? []).join('; ');
    const expected = names ? `${names}; or JSON` : 'JSON';
    const found = line ? show(line.text.trim()) : 'none';
    return new ParseError(`${cause}: expected ${expected}, found ${found}`, line?.number ?? 1);
  }

  #isNote(line: BlockLine, form: Reading<Value>['form'], row: BlockLine | undefined): boolean {
    return isNote(line, form?.cells, form?.knowsHeight ? undefined : row);
  }

  /** A line such as `2026` may be a row or a title. It failed as a row, so the block is read without it. */
  #readUnderTitle(
    failed: Reading<Value>,
    start: number,
    titles: readonly BlockLine[],
    options: Options,
  ): Reading<Value> | undefined {
    if (failed.end === start + 1) return undefined;
    const title = this.#queue.at(start)!;
    const rest = this.read(start + 1, [...titles, title], options);
    const isLikeRow = widthOf(title) === widthOf(this.#queue.at(start + 1)!);
    if (!rest) return isLikeRow || progressOf(failed) > title.number ? failed : undefined;
    if (!faultOf(rest)) return rest;
    const isStoppedByTitle =
      progressOf(failed) >= title.number && progressOf(failed) <= progressOf(rest);
    return isStoppedByTitle && !isLikeRow ? rest : failed;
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
    const first = this.#queue.at(start)!;
    const lines: BlockLine[] = [first];
    const places = [start];
    let taken = 1;
    let place = start + 1;
    let below: BlockLine | undefined;
    let isAfterGap = false;
    const at = (index: number): BlockLine | undefined => {
      for (; lines.length <= index && !below && this.#queue.at(place); place++) {
        const line = this.#asPartOf(form, place, lines.at(-1)!, options);
        if (line === 'end') below = this.#queue.at(place);
        else if (line === 'nothing') isAfterGap ||= this.#isGap(place);
        else {
          places[lines.push(isAfterGap ? { ...line, isAfterGap } : line) - 1] = place;
          isAfterGap = false;
        }
      }
      return lines[index];
    };
    const block: Block = {
      first,
      titles,
      at,
      get below() {
        return below;
      },
      take(count) {
        at(count - 1);
        taken = Math.max(1, Math.min(count, lines.length));
        return lines.slice(0, taken);
      },
    };
    const read = attempt(() => form.read(block, options));
    const results = Array.isArray(read) ? read : [read];
    const reading = { results, form, line: first.number, end: places[taken - 1]! + 1 };
    // The form's own word on a field that a spreadsheet damaged is the more exact.
    const damage = places.slice(0, taken).flatMap((i) => this.#queue.at(i)!.damage ?? [])[0];
    const isNamed = !damage || results.length === 0 || progressOf(reading) === damage.line;
    return isNamed ? reading : { ...reading, results: [damage] };
  }

  #isGap(place: number): boolean {
    const line = this.#queue.at(place)!;
    return line.isAfterGap || isBlank(line);
  }

  /** What the line at a place in the queue is to the block above it, whose last line is `above`. */
  #asPartOf(
    form: Form<Value, Options>,
    place: number,
    above: BlockLine,
    options: Options,
  ): BlockLine | 'nothing' | 'end' {
    const line = this.#queue.at(place)!;
    if (line.stored ?? line.fault ?? line.tags) return 'end';
    if (continues(form, line, options)) return line;
    if (isBlank(line) || isRule(line)) return 'nothing';
    const isRow = (row: BlockLine): boolean =>
      widthOf(row) === widthOf(above) && continues(form, row, options);
    const row = form.cells ? withoutNote(line, isRow) : line;
    if (row !== line) return row;
    if (!form.cells || this.#forms.some((other) => other.claims(line, options))) return 'end';
    return line.damage || !this.#isNote(line, form, above) ? line : 'end';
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
