// The block that starts at a line, as one form sees it. Its lines are found only as the form asks for them.

import type { ParseError } from '../errors.js';
import type { Block, BlockLine, Form } from './form.js';
import { isBlank } from './lines.js';
import { isFigures, isNote, isRule, widthOf, withoutNote } from './notes.js';
import { continues, type LineQueue, type QueuedLine } from './queue.js';

interface Claim<Value, Options> {
  readonly form: Form<Value, Options>;
  /** The forms whose lines end the block. */
  readonly others: readonly Form<Value, Options>[];
  readonly options: Options;
}

export class QueuedBlock<Value, Options> implements Block {
  readonly first: BlockLine;
  readonly titles: readonly BlockLine[];
  below: BlockLine | undefined;
  readonly #queue: LineQueue<Value, Options>;
  readonly #claim: Claim<Value, Options>;
  readonly #lines: QueuedLine<Value, Options>[];
  /** The place of each line in the queue. */
  readonly #places: number[];
  #takenCount = 1;
  #hasEnded = false;

  constructor(
    queue: LineQueue<Value, Options>,
    start: number,
    titles: readonly BlockLine[],
    claim: Claim<Value, Options>,
  ) {
    this.first = queue.at(start)!;
    this.titles = titles;
    this.#queue = queue;
    this.#claim = claim;
    this.#lines = [this.first];
    this.#places = [start];
  }

  /** The place in the queue after the lines that were taken. */
  get end(): number {
    return this.#places[this.#takenCount - 1]! + 1;
  }

  /** What a spreadsheet did to a line that was taken. */
  get damage(): ParseError | undefined {
    return this.#lines.slice(0, this.#takenCount).find((line) => line.damage)?.damage;
  }

  at(index: number): BlockLine | undefined {
    while (this.#lines.length <= index && !this.#hasEnded) this.#addLine();
    return this.#lines[index];
  }

  take(count: number): BlockLine[] {
    this.at(count - 1);
    this.#takenCount = Math.max(1, Math.min(count, this.#lines.length));
    return this.#lines.slice(0, this.#takenCount);
  }

  /** Frames and comments that only another form wants are passed over. */
  #addLine(): void {
    const { form, options } = this.#claim;
    let isAfterGap = false;
    for (let place = this.#places.at(-1)! + 1; ; place++) {
      const line = this.#queue.at(place);
      const isText = line && !(line.stored ?? line.fault ?? line.tags);
      const own = isText && (continues(form, line, options) ? line : this.#asRow(line));
      if (own) {
        this.#lines.push(isAfterGap ? { ...own, isAfterGap } : own);
        this.#places.push(place);
        return;
      }
      if (!isText || !(isBlank(line) || isRule(line))) {
        this.below = line;
        this.#hasEnded = true;
        return;
      }
      isAfterGap ||= line.isAfterGap || isBlank(line);
    }
  }

  /** A line that the form does not accept is still its row if it has a note after it, or is damaged. */
  #asRow(line: QueuedLine<Value, Options>): QueuedLine<Value, Options> | undefined {
    const { form, others, options } = this.#claim;
    if (!form.cells) return undefined;
    const above = this.#lines.at(-1)!;
    const isRow = (start: BlockLine): boolean =>
      widthOf(start) === widthOf(above) &&
      (isFigures(start) ? form.claims(start, options) : continues(form, start, options));
    const row = withoutNote(line, isRow);
    if (row !== line) return row;
    if (others.some((other) => other.claims(line, options))) return undefined;
    return line.damage || !isNoteTo(line, form, above) ? line : undefined;
  }
}

/** Whether a line is a title or a note to a form, perhaps next to one of its rows. */
export function isNoteTo(
  line: BlockLine,
  form: Pick<Form<unknown>, 'cells' | 'knowsHeight'>,
  row?: BlockLine,
): boolean {
  return isNote(line, form.cells, form.knowsHeight ? undefined : row);
}
