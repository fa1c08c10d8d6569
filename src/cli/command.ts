// What an engine gives the command line: verbs, each with its flags and a function that runs it.

import type { Readable, Writable } from 'node:stream';
import type { Flags, FlagSpecs } from './flags.js';

/** The process's streams, as an argument so that tests can stand in for them. */
export interface Terminal {
  readonly stdin: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable & { readonly isTTY?: boolean };
  /** For a verb whose results are files: the command then goes on if `stdout` loses its reader. */
  readonly outliveReader?: () => void;
}

export interface Invocation {
  readonly terminal: Terminal;
  /** The engine's name, as it was typed. */
  readonly engine: string;
  /** The path given, or `-` for standard input, which is also the default. */
  readonly file: string;
  readonly flags: Flags;
}

export interface Verb {
  /** One line for `--help`. */
  readonly summary: string;
  readonly readsFile: boolean;
  readonly flags: FlagSpecs;
  /** Resolves to the exit code. */
  readonly run: (invocation: Invocation) => Promise<number>;
}

export interface EngineCommand {
  /** One line for `--help`. */
  readonly summary: string;
  readonly verbs: Readonly<Record<string, Verb>>;
}
