// `parse`, `parseAll` and `parseEach`, for any grammar.

import { checkChoice, show } from '../check.js';
import { ParseError } from '../errors.js';
import { checkOptions } from '../options.js';
import type { ReadContext } from './block.js';
import { inNoForm, MOST_TITLES, oneLine, readBlock, type BlockResult } from './claims.js';
import type { BlockLine, Form, Grammar, ReadError } from './form.js';
import { checkText, isBlank } from './lines.js';
import { isFigures, isRule } from './notes.js';
import { LineQueue, TextRanOut, type QueuedLine } from './queue.js';
import { secondPuzzle } from './token.js';

export interface Found<Value> {
  readonly puzzle: Value;
  /** The line on which it starts, from 1. */
  readonly line: number;
}

/** The one puzzle of a text. */
export function readOne<Value, Options extends object>(
  grammar: Grammar<Value, Options>,
  text: string,
  options: Options,
): Value {
  const reader = new TextReader(grammar, options, false);
  let first: Value | undefined;
  for (const { puzzle, line } of reader.read(checkText(text))) {
    if (puzzle instanceof Error) throw puzzle;
    first = first ? grammar.merge?.(first, puzzle) : puzzle;
    if (!first) throw secondPuzzle(grammar.noun, line);
  }
  if (first) return first;
  throw reader.noPuzzle();
}

/** Every puzzle of a text. The first fault is thrown. */
export function readAll<Value, Options extends object>(
  grammar: Grammar<Value, Options>,
  text: string,
  options: Options,
): Value[] {
  return Array.from(new TextReader(grammar, options).read(checkText(text)), ({ puzzle }) => {
    if (puzzle instanceof Error) throw puzzle;
    return puzzle;
  });
}

/** Each puzzle or fault as it is asked for. The arguments are checked at once. */
export function readEach<Value, Options extends object>(
  grammar: Grammar<Value, Options>,
  text: string,
  options: Options,
): Generator<Found<Value> | ParseError, void, undefined> {
  return withBareFaults(new TextReader(grammar, options).read(checkText(text)));
}

/** For a caller that goes on after a fault, a limit that was passed is one more `ParseError`. */
export function* withBareFaults<Value>(
  items: Iterable<Found<Value | ReadError>>,
): Generator<Found<Value> | ParseError, void, undefined> {
  for (const item of items) {
    const { puzzle, line } = item;
    if (!(puzzle instanceof Error)) yield item as Found<Value>;
    else if (puzzle instanceof ParseError) yield puzzle;
    else yield new ParseError(puzzle.message.replace(/^line \d+: /, ''), line);
  }
}

/** Reads a text that may come in pieces of whole lines, and holds only the lines of the puzzle that it is at. */
export class TextReader<Value, Options extends object> {
  readonly #queue: LineQueue;
  readonly #forms: readonly Form[];
  readonly #options: Options;
  readonly #expectsList: boolean;
  /** What stands between the last puzzle and the next. */
  #titles: BlockLine[] = [];
  #tags: { readonly options: object; readonly line: number } | undefined;
  /** Small numbers that were passed over. Unless a puzzle follows, they are all that is left of one. */
  #strayNumbers: BlockResult | undefined;
  /** A header may come again where files were joined. */
  #firstTitle: BlockLine | undefined;
  /** The last line of a list of puzzles on one line each. */
  #listLine = -1;
  #listNote: RegExp | undefined;
  #hasResults = false;

  /** `options` holds only those that were given, since they override a text's tags. */
  constructor(grammar: Grammar<Value, Options>, options: Options, expectsList = true) {
    const { style } = checkOptions(options, { style: true });
    const styles = [...new Set(grammar.forms.flatMap((form) => form.styles))];
    const chosen = style === undefined ? undefined : checkChoice('style', style, styles);
    this.#queue = new LineQueue(grammar, options);
    this.#forms = grammar.forms.filter((form) => !chosen || form.styles.includes(chosen));
    this.#options = options;
    this.#expectsList = expectsList;
  }

  /** The puzzles and faults that the piece makes certain. They must all be taken before the next piece. */
  *read(piece: string, isLast = true): Generator<Found<Value | ReadError>, void, undefined> {
    const queue = this.#queue;
    queue.add(piece, isLast);
    try {
      for (let line = queue.at(0); line; line = queue.at(0)) {
        const { number, value } = line;
        if (value && !this.#tags) {
          this.#moveBelow(number, 1, this.#forms[0]);
          yield { puzzle: value as Value, line: number };
          continue;
        }
        const result = this.#readFrom(line);
        if (!result) continue;
        this.#moveBelow(result.line, result.end, result.form);
        for (const puzzle of result.items) yield { puzzle: puzzle as Value, line: result.line };
      }
    } catch (error) {
      if (error instanceof TextRanOut) return;
      throw error;
    }
    const stray = this.#strayNumbers;
    const line = this.#tags?.line;
    if (line) yield { puzzle: new ParseError('a tag has no puzzle under it', line), line };
    else if (stray) yield { puzzle: stray.items[0] as ReadError, line: stray.line };
    else if (this.#firstTitle && !this.#hasResults) yield { puzzle: this.noPuzzle(), line: 1 };
    this.#tags = this.#firstTitle = this.#strayNumbers = undefined;
  }

  noPuzzle(): ReadError {
    const { grammar, hasPassedLongLine } = this.#queue;
    if (hasPassedLongLine) return new RangeError(grammar.tooLong);
    return inNoForm(`there is no ${grammar.noun} in any form`, this.#forms, this.#firstTitle);
  }

  /** The block at the next line. If that line is a title or a note, it is dropped, and there is none. */
  #readFrom(line: QueuedLine): BlockResult | undefined {
    const queue = this.#queue;
    const { number, tags } = line;
    if (tags) this.#tags = { options: { ...this.#tags?.options, ...tags }, line: number };
    const options = this.#tags ? { ...this.#tags.options, ...this.#options } : this.#options;
    const context = { queue, forms: this.#forms, options, start: 0, titles: this.#titles };
    const result = readBlock(context);
    if (result?.mayBeTitle) this.#strayNumbers ??= result;
    else if (result?.line === number) return result;
    return this.#passOver(line, context);
  }

  #moveBelow(line: number, end: number, form: Form | undefined): void {
    const hasTitle = this.#titles.at(-1)?.number === line - 1;
    if (!hasTitle && (form?.listNote || this.#listLine === line - 1)) this.#listLine = line;
    this.#listNote = form?.listNote ?? this.#listNote;
    if (this.#titles.length > 0) this.#titles = [];
    this.#tags = this.#strayNumbers = undefined;
    this.#hasResults = true;
    this.#queue.drop(end);
  }

  /** Drops a title or a note, unless it stands in a list, where it may be all that is left of a puzzle. */
  #passOver(line: BlockLine, context: ReadContext): BlockResult | undefined {
    if (!isBlank(line) && !isRule(line)) {
      if (this.#expectsList && this.#breaksList(line)) {
        const cause = `expected a ${this.#queue.grammar.noun}, found ${show(line.text.trim())}: a comment starts with #`;
        return oneLine(context, new ParseError(cause, line.number));
      }
      this.#firstTitle ??= line;
      this.#titles = [...this.#titles.slice(-MOST_TITLES), line];
    }
    this.#queue.drop(1);
    return undefined;
  }

  #breaksList(line: BlockLine): boolean {
    const { text, number } = line;
    if (!this.#listNote || this.#listNote.test(text)) return false;
    const isUnderList = this.#listLine === number - 1;
    if (isUnderList) return text !== this.#firstTitle?.text && /[^\s_,;"]/.test(text);
    return !/\p{L}{2}|^\W*[\p{Lu}_]/u.test(text) && !isFigures(line);
  }
}
