// `parse`, `parseAll` and `parseEach`, for any grammar.

import { checkChoice, checkObject, show } from '../check.js';
import { ParseError } from '../errors.js';
import { BlockReader, MOST_TITLES, type Fault, type Reading } from './claims.js';
import type { BlockLine, Grammar } from './form.js';
import { checkText, isBlank } from './lines.js';
import { isFigures, isRule } from './notes.js';
import { LineQueue, TextRanOut } from './queue.js';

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
  const reader = new Reader(grammar, options, false);
  let first: Value | undefined;
  for (const { puzzle, line } of reader.read(checkText(text), true)) {
    if (puzzle instanceof Error) throw puzzle;
    first = first ? grammar.merge?.(first, puzzle) : puzzle;
    if (first) continue;
    throw new ParseError(`a second ${grammar.noun} starts here, but only one is expected`, line);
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
  return Array.from(new Reader(grammar, options).read(checkText(text), true), ({ puzzle }) => {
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
  const items = new Reader(grammar, options).read(checkText(text), true);
  return (function* () {
    for (const item of items) yield inPlace(item);
  })();
}

/** For a caller that goes on after a fault, a limit that was passed is one more fault of the file. */
export function inPlace<Value>(item: Found<Value | Fault>): Found<Value> | ParseError {
  const { puzzle, line } = item;
  if (!(puzzle instanceof Error)) return item as Found<Value>;
  if (puzzle instanceof ParseError) return puzzle;
  return new ParseError(puzzle.message.replace(/^line \d+: /, ''), line);
}

/** Reads a text that may come in pieces of whole lines, and holds only the lines of the puzzle that it is at. */
export class Reader<Value, Options extends object> {
  readonly #grammar: Grammar<Value, Options>;
  readonly #options: Options;
  readonly #expectsList: boolean;
  readonly #queue: LineQueue<Value, Options>;
  readonly #blocks: BlockReader<Value, Options>;
  /** What stands between the last puzzle and the next. */
  #titles: BlockLine[] = [];
  #tags: { readonly options: Options; readonly line: number } | undefined;
  /** A header may come again where files were joined. */
  #firstTitle: BlockLine | undefined;
  /** The last line of a list of puzzles on one line each. */
  #listLine = -1;
  #listNote: RegExp | undefined;
  #hasResults = false;

  /** `options` holds only those that were given, since they override a text's tags. */
  constructor(grammar: Grammar<Value, Options>, options: Options, expectsList = true) {
    const { style } = checkObject('options', options);
    const styles = [...new Set(grammar.forms.flatMap((form) => form.styles))];
    const chosen = style === undefined ? undefined : checkChoice('style', style, styles);
    const forms = grammar.forms.filter((form) => !chosen || form.styles.includes(chosen));
    this.#grammar = grammar;
    this.#options = options;
    this.#expectsList = expectsList;
    this.#queue = new LineQueue(grammar, options);
    this.#blocks = new BlockReader(grammar, forms, this.#queue);
  }

  /** The puzzles and faults that the piece makes certain. They must all be taken before the next piece. */
  *read(piece: string, isLast: boolean): Generator<Found<Value | Fault>, void, undefined> {
    this.#queue.add(piece, isLast);
    try {
      for (let line = this.#queue.at(0); line; line = this.#queue.at(0)) {
        if (line.tags) {
          this.#tags = { options: { ...this.#tags?.options, ...line.tags }, line: line.number };
        }
        if (line.value && !this.#tags) {
          this.#finish(line.number, 1, this.#grammar.forms[0]!.listNote);
          yield { puzzle: line.value, line: line.number };
          continue;
        }
        const options = this.#tags ? { ...this.#tags.options, ...this.#options } : this.#options;
        const block = this.#blocks.read(0, this.#titles, options);
        const reading = block?.line === line.number ? block : this.#passOver(line);
        if (!reading) continue;
        this.#finish(reading.line, reading.end, reading.form?.listNote);
        for (const puzzle of reading.results) yield { puzzle, line: reading.line };
      }
    } catch (error) {
      if (error instanceof TextRanOut) return;
      throw error;
    }
    const { doubt } = this.#blocks;
    const line = this.#tags?.line;
    if (line) yield { puzzle: new ParseError('a tag has no puzzle under it', line), line };
    else if (doubt) yield { puzzle: doubt.results[0]!, line: doubt.line };
    else if (this.#firstTitle && !this.#hasResults) yield { puzzle: this.noPuzzle(), line: 1 };
    this.#tags = this.#firstTitle = this.#blocks.doubt = undefined;
  }

  noPuzzle(): Fault {
    if (this.#queue.hasPassedLongLine) return new RangeError(this.#grammar.tooLong);
    return this.#blocks.unclaimed(
      `there is no ${this.#grammar.noun} in any form`,
      this.#firstTitle,
    );
  }

  #finish(line: number, lineCount: number, listNote: RegExp | undefined): void {
    const hasTitle = this.#titles.at(-1)?.number === line - 1;
    if (!hasTitle && (listNote || this.#listLine === line - 1)) this.#listLine = line;
    this.#listNote = listNote ?? this.#listNote;
    if (this.#titles.length > 0) this.#titles = [];
    this.#tags = this.#blocks.doubt = undefined;
    this.#hasResults = true;
    this.#queue.drop(lineCount);
  }

  /** Drops a title or a note, unless it stands in a list, where it may be all that is left of a puzzle. */
  #passOver(line: BlockLine): Reading<Value> | undefined {
    if (!isBlank(line) && !isRule(line)) {
      if (this.#expectsList && this.#breaksList(line)) {
        const cause = `expected a ${this.#grammar.noun}, found ${show(line.text.trim())}: a comment starts with #`;
        return { results: [new ParseError(cause, line.number)], line: line.number, end: 1 };
      }
      this.#firstTitle ??= line;
      this.#titles = [...this.#titles.slice(-MOST_TITLES), line];
    }
    this.#queue.drop(1);
    return undefined;
  }

  #breaksList(line: BlockLine): boolean {
    if (!this.#listNote || this.#listNote.test(line.text)) return false;
    if (this.#listLine !== line.number - 1)
      return !/\p{L}{2}|^\W*[\p{Lu}_]/u.test(line.text) && !isFigures(line);
    return line.text !== this.#firstTitle?.text && /[^\s_,;"]/.test(line.text);
  }
}
