// Every form of a variant is written on one line. A line may hold several, as a JSON array of links
// does, and a mail program may break one over several lines.

import { show } from '../../../core/check.js';
import { ParseError } from '../../../core/errors.js';
import type { Block, BlockLine, Form } from '../../../core/text/form.js';
import { unescapeAddress } from '../../../core/text/unwrap.js';
import type { Variant } from '../variant.js';

/** One way to write a variant. One with no name is only there to be refused. */
export interface InlineForm {
  readonly name?: string;
  readonly styles: readonly string[];
  /** Matches all of it, or what is left of it. */
  readonly pattern: RegExp;
  /** Whether it has no start to know it by, so that it may also be a piece of another. */
  readonly hasNoPrefix?: boolean;
  /** Undefined if the match is only a word. A `RangeError` or a `TypeError` is a fault of the text. */
  read(match: string, line: BlockLine): Variant | undefined;
}

/** A fault that the next lines may mend. */
export class CutShort extends RangeError {}

const MOST_PIECES = 400;
/** How often the pieces are joined and read. Each time can be slow. */
const MOST_TRIES = 3;
/** Between the address and the text of one link, in Markdown, a forum's tags or HTML. */
const WITHIN_LINK = /^\S*(?:\]\(|\]http|"[^<>]*>)/;

/** The one form that finds them all. Of two that start in one place, the first counts. */
export function formOf(
  forms: readonly InlineForm[],
): Form<Variant, { style?: string | undefined }> {
  return {
    name: forms.flatMap(({ name }) => name ?? []).join('; '),
    styles: forms.flatMap(({ styles }) => styles),
    locator:
      /\bV\d-\w{5}|(?:load|bd|\?id)=|\/fpuz|\.app\/|\/sudoku\/|\sN4I|3x3:|\dj?x?k\w{0,8}:|[<>^]\S{0,3}[<^]/,
    claims: (line) => forms.some(({ pattern }) => pattern.test(contentOf(line))),
    continues: () => true,
    read: (block, { style }) => readLine(block, forms, style),
  };
}

/** A payload may have `//` in it, and may be escaped as an address or as a JSON string. */
function contentOf({ raw, comment }: BlockLine): string {
  const line = raw.trimEnd();
  const hasComment = /^(?:#|\/\/(?:\s|3x3|http|N4I))/.test(comment) && line.endsWith(comment);
  const content = hasComment ? line.slice(0, -comment.length) : line;
  return unescapeAddress(content.replace(/\\u00([2-7][\da-f])/gi, '%$1')).replaceAll('\\/', '/');
}

function readLine(
  block: Block,
  forms: readonly InlineForm[],
  style: string | undefined,
): (Variant | ParseError)[] {
  const line = block.first;
  const text = contentOf(line);
  const matches = forms
    .flatMap((form) => {
      const all = text.matchAll(new RegExp(form.pattern, `g${form.pattern.flags}`));
      return Array.from(all, ({ 0: found, index }) => ({ form, found, index }));
    })
    .sort((a, b) => a.index - b.index);
  const results: (Variant | ParseError)[] = [];
  let end = 0;
  for (const { form, found, index } of matches) {
    if (index < end) continue;
    let result =
      style && form.name && !form.styles.includes(style)
        ? new RangeError(`expected the style ${show(style)}, found ${form.name}`)
        : readMatch(form, found, line);
    if (result instanceof CutShort && index + found.length === text.length) {
      result = readPieces(block, form, found, forms) ?? result;
    }
    if (!result) continue;
    if (result instanceof Error) {
      results.push(new ParseError(result.message, line.number, index + 1));
    } else if (!(WITHIN_LINK.test(text.slice(end, index)) && result.equals(results.at(-1)))) {
      results.push(result);
    }
    end = index + found.length;
  }
  return results;
}

/** Joins the lines below to a cut one, up to a piece that is shorter than the one above, or the last. */
function readPieces(
  block: Block,
  form: InlineForm,
  start: string,
  forms: readonly InlineForm[],
): Variant | Error | undefined {
  const isPiece = (line: BlockLine, i: number): boolean => {
    const text = contentOf(line).trim();
    if (text === '' || i >= MOST_PIECES || line.number !== block.first.number + i) return false;
    return i === 0 || !forms.some((it) => !it.hasNoPrefix && it.pattern.test(text));
  };
  const lines = block.linesWhile(isPiece);
  const mayBeLast = (line: BlockLine, i: number): boolean =>
    i > 0 && (i === lines.length - 1 || line.raw.length < lines[i - 1]!.raw.length);
  for (const last of lines.filter(mayBeLast).slice(0, MOST_TRIES)) {
    const count = lines.indexOf(last) + 1;
    const pieces = lines.slice(1, count).map((line) => contentOf(line).trim());
    const joined = start + pieces.join('');
    const result = readMatch(form, form.pattern.exec(joined)?.[0] ?? joined, last);
    if (result instanceof CutShort) continue;
    block.take(count);
    return result;
  }
  return undefined;
}

function readMatch(form: InlineForm, match: string, line: BlockLine): Variant | Error | undefined {
  try {
    return form.read(match, line);
  } catch (error) {
    if (error instanceof RangeError || error instanceof TypeError) return error;
    if (error instanceof ParseError) return new RangeError(error.cause);
    throw error;
  }
}

export function checkCount(what: string, found: number, expected: number): void {
  if (found !== expected) throw new CutShort(`expected ${expected} ${what}, found ${found}`);
}
