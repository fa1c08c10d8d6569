// Writes files whole or not at all: each to a draft beside it, which then takes its name.

import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UsageError } from './exit.js';

export interface OutputFile {
  readonly path: string;
  readonly contents: string | Uint8Array;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The drafts on the disk, each with the file that it is to become. */
const drafts = new Map<string, string>();

/**
 * Nothing changes until every file is drafted. Then the `obsolete` files go, and the new ones take
 * their places. Even a process that is killed leaves no new file beside an old one.
 */
export async function writeWhole(
  files: readonly OutputFile[],
  obsolete: readonly string[] = [],
): Promise<void> {
  listenForSignals();
  try {
    for (const file of files) await writeDraft(file);
    const [, ...laterTargets] = drafts.values();
    for (const path of [...obsolete, ...laterTargets]) rmSync(path, { force: true });
    for (const [draft, target] of drafts) renameSync(draft, target);
    drafts.clear();
  } finally {
    removeDrafts();
  }
}

async function writeDraft({ path, contents }: OutputFile): Promise<void> {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw new Error('it is not a file');
    // A link stays a link, and a file keeps its permissions, which a rename would not even ask for.
    if (existing) accessSync(path, constants.W_OK);
    const target = existing ? realpathSync(path) : path;
    const draft = join(dirname(target), `.${randomUUID()}.tmp`);
    writeFileSync(draft, '');
    drafts.set(draft, target);
    if (existing) chmodSync(draft, existing.mode);
    // Not `w`, which could make the draft again after a signal has removed it. The flush is slow,
    // so it is kept for a draft that will destroy an old file.
    await writeFile(draft, contents, { flag: 'r+', flush: existing !== undefined });
  } catch (error) {
    const [reason] = (error as Error).message.split(', ');
    throw new UsageError(`can't write "${path}": ${reason!}`, { cause: error });
  }
}

function removeDrafts(): void {
  for (const draft of drafts.keys()) rmSync(draft, { force: true });
  drafts.clear();
}

/**
 * The listeners stay to the end, because Node drops a signal that arrives just before its listener is
 * removed. So long work after the first file must let the event loop turn, or Ctrl-C has to wait.
 */
function listenForSignals(): void {
  for (const signal of SIGNALS) {
    if (!process.listeners(signal).includes(stop)) process.on(signal, stop);
  }
}

function stop(signal: NodeJS.Signals): void {
  removeDrafts();
  process.off(signal, stop);
  process.kill(process.pid, signal);
}
