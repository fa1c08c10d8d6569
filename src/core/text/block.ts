// The block that starts at a line, as one form sees it. Its lines are found only as the form asks for them.

import type { Block, BlockLine, Form } from './form.js';
import { isBlank } from './lines.js';
import { isFigures, isNote, isRule, widthOf, withoutNote } from './notes.js';
import { continues, type LineQueue, type QueuedLine } from './queue.js';

/** Where the reader has got to. */
export interface ReadContext {
  readonly queue: LineQueue;
  /** Those that the option `style` leaves. */
  readonly forms: readonly Form[];
  /** With what the tags above say. */
  readonly options: object;
  /** The index in the queue of the line to read. */
  readonly start: number;
  readonly titles: readonly BlockLine[];
}

export class QueuedBlock implements Block {
  readonly first: BlockLine;
  readonly titles: readonly BlockLine[];
  below: BlockLine | undefined;
  readonly #form: Form;
  readonly #context: ReadContext;
  readonly #lines: QueuedLine[];
  /** The index of each line in the queue. */
  readonly #indexes: number[];
  #takenCount = 1;
  #hasEnded = false;

  constructor(form: Form, context: ReadContext) {
    this.first = context.queue.at(context.start)!;
    this.titles = context.titles;
    this.#form = form;
    this.#context = context;
    this.#lines = [this.first];
    this.#indexes = [context.start];
  }

  get taken(): QueuedLine[] {
    return this.#lines.slice(0, this.#takenCount);
  }

  /** The index in the queue after the lines that were taken. */
  get end(): number {
    return this.#indexes[this.#takenCount - 1]! + 1;
  }

  at(index: number): BlockLine | undefined {
    while (this.#lines.length <= index && !this.#hasEnded) this.#addLine();
    return this.#lines[index];
  }

  linesWhile(test: (line: BlockLine, count: number) => boolean, start = 0): BlockLine[] {
    let end = start;
    while (this.at(end) && test(this.at(end)!, end - start)) end++;
    return this.#lines.slice(start, end);
  }

  take(count: number): BlockLine[] {
    this.at(count - 1);
    this.#takenCount = Math.max(1, Math.min(count, this.#lines.length));
    return this.taken;
  }

  /** Frames and comments that only another form wants are passed over. */
  #addLine(): void {
    let isAfterGap = false;
    for (let index = this.#indexes.at(-1)! + 1; !this.#hasEnded; index++) {
      const line = this.#context.queue.at(index);
      const isText = line && !(line.stored ?? line.fault ?? line.tags);
      const row = isText && this.#asRow(line);
      if (row) {
        this.#lines.push(isAfterGap ? { ...row, isAfterGap } : row);
        this.#indexes.push(index);
        return;
      }
      this.#hasEnded = !isText || !(isBlank(line) || isRule(line));
      if (this.#hasEnded) this.below = line;
      else isAfterGap ||= line!.isAfterGap || isBlank(line!);
    }
  }

  /** A line that the form does not accept is still its row if it has a note after it, or is damaged. */
  #asRow(line: QueuedLine): QueuedLine | undefined {
    const form = this.#form;
    const { forms, options } = this.#context;
    if (continues(form, line, options)) return line;
    if (!form.cells) return undefined;
    const above = this.#lines.at(-1)!;
    const isRow = (start: BlockLine): boolean =>
      widthOf(start) === widthOf(above) &&
      (isFigures(start) ? form.claims(start, options) : continues(form, start, options));
    const row = withoutNote(line, isRow);
    if (row !== line) return row;
    if (forms.some((other) => other.claims(line, options))) return undefined;
    return line.damage || !isNoteTo(line, form, above) ? line : undefined;
  }
}

/** Whether a line is a title or a note to a form, perhaps next to one of its rows. */
export function isNoteTo(line: BlockLine, form: Form, row?: BlockLine): boolean {
  return isNote(line, form.cells, form.knowsHeight ? undefined : row);
}
