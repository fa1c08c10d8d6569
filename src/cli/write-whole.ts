// Writes files whole or not at all: each to a temporary file beside it, which then takes its name.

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

/** The temporary files on the disk, each with the file that it is to become. */
const temporaries = new Map<string, string>();

/**
 * Nothing changes until all are written. Then the `obsolete` files go, and the new ones take
 * their places. Even a process that is killed leaves no new file beside an old one.
 */
export async function writeWhole(
  files: readonly OutputFile[],
  obsolete: readonly string[] = [],
): Promise<void> {
  listenForSignals();
  try {
    for (const file of files) await writeTemporary(file);
    const [, ...laterTargets] = temporaries.values();
    for (const path of [...obsolete, ...laterTargets]) rmSync(path, { force: true });
    for (const [temporary, target] of temporaries) renameSync(temporary, target);
    temporaries.clear();
  } finally {
    removeTemporaries();
  }
}

async function writeTemporary({ path, contents }: OutputFile): Promise<void> {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw new Error('it is not a file');
    // A link stays a link, and a file keeps its permissions, which a rename would not even ask for.
    if (existing) accessSync(path, constants.W_OK);
    const target = existing ? realpathSync(path) : path;
    const temporary = join(dirname(target), `.${randomUUID()}.tmp`);
    writeFileSync(temporary, '');
    temporaries.set(temporary, target);
    if (existing) chmodSync(temporary, existing.mode);
    // Not `w`, which could make the file again after a signal has removed it. The flush is slow,
    // so it is kept for a file that will replace an old one.
    await writeFile(temporary, contents, { flag: 'r+', flush: existing !== undefined });
  } catch (error) {
    const [reason] = (error as Error).message.split(', ');
    throw new UsageError(`can't write "${path}": ${reason!}`, { cause: error });
  }
}

function removeTemporaries(): void {
  for (const temporary of temporaries.keys()) rmSync(temporary, { force: true });
  temporaries.clear();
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
  removeTemporaries();
  process.off(signal, stop);
  process.kill(process.pid, signal);
}
