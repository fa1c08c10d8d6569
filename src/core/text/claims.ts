// Asks which forms claim a line, has each read the block that starts there, and picks the outcome.

import { show } from '../check.js';
import { ParseError } from '../errors.js';
import { isNoteTo, QueuedBlock, type ReadContext } from './block.js';
import type { BlockLine, Form, ReadError } from './form.js';
import { restore } from './json.js';
import { isBlank } from './lines.js';
import { isRule, widthOf } from './notes.js';
import { fieldsOf } from './token.js';

/** How many titles in a row may look like cells: a number, a date and a size, say. */
export const MOST_TITLES = 3;
const SMALL_NUMBERS = /^[\s"]*\d{1,3}(?:[\s,;"]+\d{1,3})?[\s,;"]*$/;

/** What one block holds. */
export interface BlockResult {
  /** Values and faults. */
  readonly items: readonly unknown[];
  /** The number of its first line, which is below any title in figures. */
  readonly line: number;
  /** The index in the queue of the line after it. */
  readonly end: number;
  readonly form?: Form;
  /** Whether it is only small numbers, which are a title if a puzzle follows them, and else a fault. */
  readonly mayBeTitle?: boolean;
}

/** There is no block at a title or a note. */
export function readBlock(context: ReadContext): BlockResult | undefined {
  const { queue, forms, options, start } = context;
  const line = queue.at(start)!;
  const { stored, fault } = line;
  if (fault) return oneLine(context, fault);
  if (stored) return oneLine(context, restore(stored, line.number, queue.grammar.type));

  const all = queue.grammar.forms.filter((form) => form.claims(line, options));
  const particular = all.filter((form) => !form.isGeneral);
  const claimants = (particular.length > 0 ? particular : all).filter((it) => forms.includes(it));
  const result = readAsAny(claimants, context);
  if (result) return faultOf(result) && result.form?.cells ? retryAsTitle(result, context) : result;
  if (claimants.length > 0 || all.every((form) => form.cells)) return readUnclaimed(context);
  return oneLine(context, inNoForm('this line is in another style', forms, line));
}

export function oneLine({ queue, start }: ReadContext, item: unknown): BlockResult {
  return { items: [item], line: queue.at(start)!.number, end: start + 1 };
}

/** The fault of a line, or of a whole text, that no form reads. */
export function inNoForm(cause: string, forms: readonly Form[], line?: BlockLine): ParseError {
  const names = forms.flatMap(({ name }) => name ?? []).join('; ');
  const expected = names ? `${names}; or JSON` : 'JSON';
  const found = line ? show((line.text || line.raw).trim()) : 'none';
  return new ParseError(`${cause}: expected ${expected}, found ${found}`, line?.number ?? 1);
}

/** A first row that is mistyped belongs to the rows under it, whose form can name the fault. */
function readUnclaimed(context: ReadContext): BlockResult | undefined {
  const { queue, forms, options, start } = context;
  const [line, next] = [queue.at(start)!, queue.at(start + 1)];
  const claims = (form: Form, it?: BlockLine): boolean => !!it && form.claims(it, options);
  const below = forms.filter((form) => form.cells && claims(form, next));
  const isAbovePicture = (form: Form): boolean =>
    claims(form, next) || (!!next && isBlank(next) && claims(form, queue.at(start + 2)));
  const isTitle =
    forms.some((form) => form.isPicture && isAbovePicture(form)) ||
    (below.length > 0
      ? below.every((form) => isNoteTo(line, form, next))
      : forms.every((form) => isNoteTo(line, form)));
  if (isTitle && !line.damage) return undefined;
  const result = readAsAny(below, context);
  if (result && faultOf(result)) return result;
  return oneLine(context, line.damage ?? inNoForm('no form claims this line', forms, line));
}

/** A line such as `2026` may be a row or a title. It failed as a row, so the block is read without it. */
function retryAsTitle(failed: BlockResult, context: ReadContext): BlockResult | undefined {
  const { queue, start, titles } = context;
  const [line, next] = [queue.at(start)!, queue.at(start + 1)];
  const isWholeText = !next && line.number === 1;
  if (isWholeText || start >= MOST_TITLES || isBlank(line) || isRule(line)) return failed;
  if (line.damage || !isNoteTo(line, failed.form!, next)) return failed;
  const asTitle = SMALL_NUMBERS.test(line.text) ? { ...failed, mayBeTitle: true } : undefined;
  if (!next || failed.end === start + 1) return asTitle;

  const rest = readBlock({ ...context, start: start + 1, titles: [...titles, line] });
  if (rest && !faultOf(rest)) return rest;
  // Neither way reads, so the fault to report is that of the more likely one.
  const width = widthOf(line);
  const isLikeRow =
    width === widthOf(next) || (width > 1 && width === fieldsOf(next, width + 1).length);
  const progress = progressOf(failed);
  if (rest && !rest.mayBeTitle) {
    return isLikeRow || progress < line.number || progress > progressOf(rest) ? failed : rest;
  }
  const isAdjacent = !next.isAfterGap && !isBlank(next);
  return isAdjacent && (isLikeRow || progress > line.number) ? failed : (rest ?? asTitle);
}

/** A form that reads the block wins over one that fails. If all fail, the one that got furthest counts. */
function readAsAny(forms: readonly Form[], context: ReadContext): BlockResult | undefined {
  const [best, ...others] = forms
    .map((form) => readAs(form, context))
    .filter(({ items }) => items.length > 0)
    .sort((a, b) => progressOf(b) - progressOf(a));
  const rival = others.find(
    (other) => !faultOf(other) && JSON.stringify(other.items) !== JSON.stringify(best!.items),
  );
  if (!best || !rival) return best;
  const styles = [best, rival].map(({ form }) => show(form!.styles[0])).join(' and ');
  const cause = `the styles ${styles} read this differently: give the option style`;
  return { items: [new ParseError(cause, best.line)], line: best.line, end: best.end };
}

function readAs(form: Form, context: ReadContext): BlockResult {
  const block = new QueuedBlock(form, context);
  const read = attempt(() => form.read(block, context.options));
  const items = Array.isArray(read) ? read : [read];
  const result = { items, form, line: block.first.number, end: block.end };
  const damage = block.taken.find((line) => line.damage)?.damage;
  if (!damage || items.length === 0) return result;
  // Where the form refuses the very field that a spreadsheet damaged, its message is the more exact.
  const fault = faultOf(result) as Partial<ParseError> | undefined;
  const isNamed = fault?.line === damage.line && fault.column === damage.column;
  return isNamed ? result : { ...result, items: [damage] };
}

function faultOf({ items }: BlockResult): Error | undefined {
  return items.find((item) => item instanceof Error);
}

/** The line that a form got to. Passing a limit ranks above any other fault, and success above all. */
function progressOf(result: BlockResult): number {
  const fault = faultOf(result);
  if (fault instanceof ParseError) return fault.line;
  return Number.MAX_SAFE_INTEGER - (fault ? 1 : 0);
}

/** The result, or the fault in its place. */
export function attempt<Result>(read: () => Result): Result | ReadError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ParseError || error instanceof RangeError) return error;
    throw error;
  }
}
