// `generate --out`: a numbered file for each puzzle of a series, with its answer beside it.

import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Invocation } from './command.js';
import { UsageError } from './exit.js';
import { extensionOf, render, type Report } from './output.js';
import { writeWhole } from './write-whole.js';

const MOST_PUZZLES = 1_000_000;
const FEWEST_FIGURES = 3;

interface Forms {
  readonly puzzle: Report;
  readonly answer: Report | undefined;
}

export class Folder {
  private readonly invocation: Invocation;
  private readonly path: string;
  private readonly count: number;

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
    const files = this.filesOf(number, forms).map(({ name, report }) => ({
      path: join(this.path, name),
      contents: render(flags, report),
    }));
    if (number === 1) this.prepare(forms);
    for (const { path, contents } of files) {
      if (flags.has('force')) await writeWhole(path, contents);
      else writeFileSync(path, contents, { flag: 'wx' });
    }
    return files[0]!.path;
  }

  private filesOf(number: number, { puzzle, answer }: Forms): { name: string; report: Report }[] {
    const { engine, flags } = this.invocation;
    const figures = Math.max(FEWEST_FIGURES, String(this.count).length);
    const stem = `${engine}-${String(number).padStart(figures, '0')}`;
    const files = [{ name: `${stem}.${extensionOf(flags, puzzle)}`, report: puzzle }];
    if (answer)
      files.push({ name: `${stem}-answer.${extensionOf(flags, answer)}`, report: answer });
    return files;
  }

  /** Looks at every name of the series before any is written, so that a refusal changes nothing. */
  private prepare(forms: Forms): void {
    if (!existsSync(this.path)) mkdirSync(this.path, { recursive: true });
    const taken = new Set(readdirSync(this.path));
    if (this.invocation.flags.has('force')) return;
    for (let number = 1; number <= this.count; number++) {
      const clash = this.filesOf(number, forms).find(({ name }) => taken.has(name));
      if (!clash) continue;
      throw new UsageError(
        `"${join(this.path, clash.name)}" exists: choose another folder, or add --force to replace it`,
      );
    }
  }
}
