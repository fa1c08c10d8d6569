// Writes a file whole or not at all: to a new file beside it, which then takes its name.

import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UsageError } from './command.js';

export async function writeWhole(path: string, text: string): Promise<void> {
  const existing = existsSync(path) ? await stat(path) : undefined;
  if (existing && !existing.isFile())
    throw new UsageError(`can't write "${path}": it is not a file`);
  // A link stays a link, and a file keeps its permissions.
  const target = existing ? await realpath(path) : path;
  const draft = join(dirname(target), `.${randomUUID()}.tmp`);
  try {
    await writeFile(draft, text, { mode: existing?.mode });
    await rename(draft, target);
  } catch (error) {
    if (existsSync(draft)) await rm(draft);
    const [reason] = (error as Error).message.split(', ');
    throw new UsageError(`can't write "${path}": ${reason!}`, { cause: error });
  }
}
