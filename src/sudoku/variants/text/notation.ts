// Every form of a variant is written on one line. A line may hold several, as a JSON array of links
// does, and a mail program may break one over several lines.

import { show } from '../../../core/check.js';
import { ParseError } from '../../../core/errors.js';
import type { Block, BlockLine, Form } from '../../../core/text/form.js';
import type { Token } from '../../../core/text/token.js';
import type { Variant } from '../variant.js';

/** One way to write a variant. One with no name is only there to be refused. */
export interface Notation {
  readonly name?: string;
  readonly styles: readonly string[];
  /** Matches all of it, or what is left of it. */
  readonly pattern: RegExp;
  /** Whether it has no start to know it by, so that it may also be a piece of another. */
  readonly isHeadless?: boolean;
  /** Undefined if the match is none after all. A `RangeError` or a `TypeError` is a fault of the text. */
  read(match: Token): Variant | undefined;
}

/** A fault that the next lines may mend. */
export class CutShort extends RangeError {}

const MOST_PIECES = 400;
/** How often the pieces are joined and read. Each time can be slow. */
const MOST_TRIES = 3;
/** Between the address and the text of one link, in Markdown, a forum's tags or HTML. */
const WITHIN_LINK = /^\S*(?:\]\(|\]http|"[^<>]*>)/;

export function formOf(
  notations: readonly Notation[],
): Form<Variant, { style?: string | undefined }> {
  return {
    name: notations.flatMap(({ name }) => name ?? []).join('; '),
    styles: notations.flatMap(({ styles }) => styles),
    sign: /\bV\d-\w{5}|(?:load|bd|\?id)=|\/fpuz|\.app\/|\/sudoku\/|\sN4I|3x3:|\dj?x?k\w{0,8}:|[<>^]\S{0,3}[<^]/,
    claims: (line) => notations.some(({ pattern }) => pattern.test(contentOf(line))),
    continues: () => true,
    read: (block, { style }) =>
      readLine(
        block,
        notations.map((it) => inStyle(it, style)),
      ),
  };
}

function inStyle(notation: Notation, style: string | undefined): Notation {
  const { name, styles } = notation;
  if (!style || !name || styles.includes(style)) return notation;
  const read = (): never => {
    throw new RangeError(`expected the style ${show(style)}, found ${name}`);
  };
  return { ...notation, read };
}

/** A payload may have `//` in it, and may be escaped as an address or as a JSON string. */
function contentOf({ raw, comment }: BlockLine): string {
  const line = raw.trimEnd();
  const hasComment = /^(?:#|\/\/(?:\s|3x3|http|N4I))/.test(comment) && line.endsWith(comment);
  return (hasComment ? line.slice(0, -comment.length) : line)
    .replace(/\\u00([2-7][\da-f])/gi, '%$1')
    .replace(/%[0-7][\da-f]/gi, decodeURIComponent)
    .replaceAll('\\/', '/');
}

function readLine(block: Block, notations: readonly Notation[]): (Variant | ParseError)[] {
  const text = contentOf(block.first);
  const matches = notations
    .flatMap((notation) => {
      const all = text.matchAll(new RegExp(notation.pattern, `g${notation.pattern.flags}`));
      return Array.from(all, ({ 0: found, index }) => ({ notation, found, index }));
    })
    .sort((a, b) => a.index - b.index);
  const results: (Variant | ParseError)[] = [];
  let end = 0;
  for (const { notation, found, index } of matches) {
    if (index < end) continue;
    const token = { text: found, line: block.first.number, column: index + 1 };
    let result = attempt(notation, token);
    if (result instanceof CutShort && index + found.length === text.length) {
      result = readPieces(block, notation, token, notations) ?? result;
    }
    if (!result) continue;
    const isShownTwice =
      WITHIN_LINK.test(text.slice(end, index)) &&
      !(result instanceof Error) &&
      result.equals(results.at(-1));
    if (!isShownTwice) {
      results.push(
        result instanceof Error ? new ParseError(result.message, token.line, token.column) : result,
      );
    }
    end = index + found.length;
  }
  return results;
}

/** Joins the lines below to a cut one, up to a piece that is shorter than the one above, or the last. */
function readPieces(
  block: Block,
  notation: Notation,
  token: Token,
  notations: readonly Notation[],
): Variant | Error | undefined {
  const pieceAt = (i: number): string | undefined => {
    const line = i < MOST_PIECES ? block.at(i) : undefined;
    const text = line?.number === token.line + i ? contentOf(line).trim() : '';
    const startsAnother = notations.some((it) => !it.isHeadless && it.pattern.test(text));
    return text === '' || startsAnother ? undefined : text;
  };
  let joined = token.text;
  for (
    let i = 1, tries = 0, piece = pieceAt(1);
    piece && tries < MOST_TRIES;
    piece = pieceAt(++i)
  ) {
    joined += piece;
    if (block.at(i)!.raw.length >= block.at(i - 1)!.raw.length && pieceAt(i + 1)) continue;
    tries++;
    const result = attempt(notation, {
      ...token,
      text: notation.pattern.exec(joined)?.[0] ?? joined,
    });
    if (result instanceof CutShort) continue;
    block.take(i + 1);
    return result;
  }
  return undefined;
}

function attempt(notation: Notation, match: Token): Variant | Error | undefined {
  try {
    return notation.read(match);
  } catch (error) {
    if (error instanceof RangeError || error instanceof TypeError) return error;
    if (error instanceof ParseError) return new RangeError(error.cause);
    throw error;
  }
}

export function checkCount(what: string, found: number, expected: number): void {
  if (found !== expected) throw new CutShort(`expected ${expected} ${what}, found ${found}`);
}
