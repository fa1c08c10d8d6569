// Writes a file whole or not at all: to a new file beside it, which then takes its name.

import { randomUUID } from 'node:crypto';
import { accessSync, constants, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { chmod, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UsageError } from './exit.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export async function writeWhole(path: string, contents: string | Uint8Array): Promise<void> {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw new Error('it is not a file');
    // A link stays a link, and a file keeps its permissions, which a rename would not even ask for.
    if (existing) accessSync(path, constants.W_OK);
    await withDraftOf(existing ? realpathSync(path) : path, async (draft) => {
      if (existing) await chmod(draft, existing.mode);
      // Not `w`, which could make the draft again after a signal has removed it. Some systems report
      // a full disk only at the flush.
      await writeFile(draft, contents, { flag: 'r+', flush: true });
    });
  } catch (error) {
    const [reason] = (error as Error).message.split(', ');
    throw new UsageError(`can't write "${path}": ${reason!}`, { cause: error });
  }
}

/** The draft takes the place of `target` once it is filled. An error or a signal removes it. */
async function withDraftOf(target: string, fill: (draft: string) => Promise<void>): Promise<void> {
  const draft = join(dirname(target), `.${randomUUID()}.tmp`);
  const cleanUp = (): void => {
    for (const signal of SIGNALS) process.off(signal, stop);
    rmSync(draft, { force: true });
  };
  const stop = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    writeFileSync(draft, '');
    await fill(draft);
    await rename(draft, target);
  } finally {
    cleanUp();
  }
}
