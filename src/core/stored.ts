// The envelope of everything that `toJSON` writes: what it is, and which version of its format.

import { checkInteger, checkObject, mismatch } from './check.js';

/**
 * What `toJSON` returns: plain data that names its format. `fromJSON` reads every version that was
 * ever released, and refuses a newer one by name.
 *
 * @group Storing
 */
export interface Stored {
  /** What is stored, such as `'minesweeper-board'`. */
  readonly format: string;
  /** The version of that format, from 1. */
  readonly version: number;
  /** The value's own fields. */
  readonly [field: string]: unknown;
}

/** Checks the envelope, and returns the fields for the caller to check. */
export function openStored(json: unknown, format: string, newestVersion: number): Stored {
  const stored = checkObject(`a stored ${format}`, json);
  if (stored.format !== format) {
    throw mismatch('format', `"${format}", as toJSON writes it`, stored.format);
  }
  const version = checkInteger('version', stored.version, 1);
  if (version > newestVersion) {
    throw new RangeError(
      `${format} version ${version} is newer than this release, which reads up to version ${newestVersion}`,
    );
  }
  return stored as Stored;
}
