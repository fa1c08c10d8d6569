// Reading a verb's input, as bytes or as text.

import { createReadStream, statSync } from 'node:fs';
import type { Invocation } from './command.js';
import { UsageError } from './exit.js';

const MAX_BYTES = 128 * 2 ** 20;
const NOT_TEXT = 'the input is not UTF-8 text: save it as UTF-8';

interface TextOptions {
  /** Lets stray bytes through as U+FFFD, for a format whose comments may be in Windows-1252. */
  readonly allowsStrayBytes?: boolean;
}

function openInput({ file, terminal }: Invocation): AsyncIterable<Buffer> {
  if (file === '-') return terminal.stdin;
  if (statSync(file).isDirectory()) throw new UsageError(`"${file}" is a folder, not a file`);
  return createReadStream(file);
}

export async function readBytes(invocation: Invocation): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of openInput(invocation)) {
    length += chunk.length;
    if (length > MAX_BYTES) throw new RangeError('the input must be at most 128 MiB');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readText(invocation: Invocation, options?: TextOptions): Promise<string> {
  const decode = decoder(options);
  return decode(await readBytes(invocation)) + decode();
}

/** The text of an input of any length, a piece at a time. */
export async function* streamText(invocation: Invocation): AsyncGenerator<string, void> {
  const decode = decoder();
  for await (const bytes of openInput(invocation)) yield decode(bytes);
  yield decode();
}

/** The function that it returns takes each piece of the input in turn, and nothing at the end. */
function decoder({ allowsStrayBytes }: TextOptions = {}): (bytes?: Uint8Array) => string {
  const utf8 = new TextDecoder('utf-8', { fatal: !allowsStrayBytes });
  return (bytes) => {
    // A zero byte is valid UTF-8, but only UTF-16 and binary files hold one.
    if (bytes?.includes(0)) throw new UsageError(NOT_TEXT);
    try {
      return utf8.decode(bytes, { stream: bytes !== undefined });
    } catch (cause) {
      throw new UsageError(NOT_TEXT, { cause });
    }
  };
}
