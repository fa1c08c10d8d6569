// `generate --out`: a numbered file for each puzzle of a series, with its answer beside it.

import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Invocation } from './command.js';
import { UsageError } from './exit.js';
import { extensionOf, render, type Report } from './output.js';
import { writeWhole, type OutputFile } from './write-whole.js';

const MOST_PUZZLES = 1_000_000;
const FEWEST_FIGURES = 3;
/** Those that the command writes. A file with any other is the user's, and is never touched. */
const EXTENSIONS = ['txt', 'json', 'svg', 'mbf', 'tmj'];

interface Forms {
  readonly puzzle: Report;
  readonly answer: Report | undefined;
}

/** The files of one number in the series. */
interface Paths {
  readonly puzzle: string;
  readonly answer: string | undefined;
  /** The answers that are there already, and would be taken for the answer of `puzzle`. */
  readonly oldAnswers: readonly string[];
  /** A puzzle in another format whose answer is now at `answer`. */
  readonly sharingPuzzle: string | undefined;
}

export class Folder {
  private readonly invocation: Invocation;
  private readonly path: string;
  private readonly count: number;
  /** What the folder held at the start. */
  private oldFiles = new Set<string>();

  constructor(invocation: Invocation, path: string, count: number) {
    if (count > MOST_PUZZLES) {
      throw new UsageError(`--count must be at most ${MOST_PUZZLES} with --out, received ${count}`);
    }
    this.invocation = invocation;
    this.path = path;
    this.count = count;
  }

  /** Resolves to the path of the puzzle's file. */
  async save(number: number, forms: Forms): Promise<string> {
    const { flags } = this.invocation;
    // Both are made first, so that a wrong flag leaves neither a folder nor half a pair.
    const contents = render(flags, forms.puzzle);
    const answerContents = forms.answer && render(flags, forms.answer);
    if (number === 1) this.prepare(forms);
    const paths = this.pathsOf(number, forms);
    const puzzle = { path: paths.puzzle, contents };
    const answer = paths.answer && { path: paths.answer, contents: answerContents! };
    const files = answer ? [puzzle, answer] : [puzzle];

    // Another run may have come to the folder since the start.
    if (!flags.has('force')) refuseTaken(files.map(({ path }) => path).find(existsSync));
    if (answer && paths.sharingPuzzle && !isOnDisk(answer)) {
      throw new UsageError(
        `"${answer.path}" is the answer to "${paths.sharingPuzzle}": remove them, or choose another folder`,
      );
    }
    const stale = paths.oldAnswers.filter((path) => path !== paths.answer);
    await writeWhole(files, stale.length > 0 && !isOnDisk(puzzle) ? stale : []);
    return puzzle.path;
  }

  /** An answer belongs to the puzzle with its extension. If there is none, it belongs to any. */
  private pathsOf(number: number, { puzzle, answer }: Forms): Paths {
    const { engine, flags } = this.invocation;
    const figures = Math.max(FEWEST_FIGURES, String(this.count).length);
    const stem = join(this.path, `${engine}-${String(number).padStart(figures, '0')}`);
    const puzzlePath = (extension: string): string => `${stem}.${extension}`;
    const answerPath = (extension: string): string => `${stem}-answer.${extension}`;
    const own = extensionOf(flags, puzzle);
    const ofAnswer = answer && extensionOf(flags, answer);

    const others = EXTENSIONS.filter((it) => it !== own && this.oldFiles.has(puzzlePath(it)));
    const answers = EXTENSIONS.filter((it) => this.oldFiles.has(answerPath(it)));
    const isReplaced = ofAnswer !== undefined && answers.includes(ofAnswer);
    const sharing = others.find((it) => isReplaced && (it === ofAnswer || !answers.includes(it)));
    return {
      puzzle: puzzlePath(own),
      answer: ofAnswer && answerPath(ofAnswer),
      oldAnswers: answers.filter((it) => !others.includes(it)).map(answerPath),
      sharingPuzzle: sharing && puzzlePath(sharing),
    };
  }

  /** Looks at every name of the series before any is written, so that a refusal changes nothing. */
  private prepare(forms: Forms): void {
    if (!existsSync(this.path)) mkdirSync(this.path, { recursive: true });
    this.oldFiles = new Set(readdirSync(this.path).map((name) => join(this.path, name)));
    if (this.invocation.flags.has('force') || this.oldFiles.size === 0) return;
    for (let number = 1; number <= this.count; number++) {
      const { puzzle, answer, oldAnswers } = this.pathsOf(number, forms);
      refuseTaken([puzzle, answer, ...oldAnswers].find((path) => path && this.oldFiles.has(path)));
    }
  }
}

function refuseTaken(path: string | undefined): void {
  if (path === undefined) return;
  throw new UsageError(`"${path}" exists: choose another folder, or add --force to replace it`);
}

function isOnDisk({ path, contents }: OutputFile): boolean {
  return existsSync(path) && readFileSync(path).equals(Buffer.from(contents));
}
