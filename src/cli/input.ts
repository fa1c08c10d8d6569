// Reading a verb's input and writing its result.

import { once } from 'node:events';
import { createReadStream, statSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { UsageError, type Invocation } from './command.js';

const MAX_BYTES = 128 * 2 ** 20;

export function openInput({ file, terminal }: Invocation): Readable {
  if (file === '-') return terminal.stdin;
  if (statSync(file).isDirectory()) throw new UsageError(`"${file}" is a folder, not a file`);
  return createReadStream(file);
}

export async function readBytes(invocation: Invocation): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of openInput(invocation) as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > MAX_BYTES) throw new RangeError('the input must be at most 128 MiB');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readText(invocation: Invocation): Promise<string> {
  return new TextDecoder().decode(await readBytes(invocation));
}

/** Writes, and waits while the reader is behind. */
export async function write(stream: Writable, data: string | Uint8Array): Promise<void> {
  if (!stream.write(data)) await once(stream, 'drain');
}

export function writeLine(stream: Writable, text: string): Promise<void> {
  return write(stream, text.endsWith('\n') ? text : `${text}\n`);
}

/** One result in its three forms. Only the one that the flags ask for is made. */
export interface Report {
  readonly json: unknown;
  readonly text: () => string;
  readonly svg?: () => string;
}

export function report(
  { flags, terminal }: Invocation,
  { json, text, svg }: Report,
): Promise<void> {
  if (flags.has('json')) return writeLine(terminal.stdout, JSON.stringify(json));
  return writeLine(terminal.stdout, flags.has('svg') && svg ? svg() : text());
}
