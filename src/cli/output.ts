// Writing a verb's result in the form that the flags ask for.

import { once } from 'node:events';
import type { Writable } from 'node:stream';
import type { SvgOptions } from '../index.js';
import type { Flags } from './flags.js';

/** One result in its three forms. Only the one that the flags ask for is made. */
export interface Report {
  readonly json: unknown;
  /** Bytes are a binary format, which is written as it is. */
  readonly text: () => string | Uint8Array;
  /** The extension of a file that holds `text`, if it is not `txt`. */
  readonly extension?: string | undefined;
  /** `look` holds the options that every picture takes: pass it on to `toSvg`. */
  readonly svg?: (look: SvgOptions) => string;
}

/** Text ends in a newline. */
export function render(flags: Flags, { json, text, svg }: Report): string | Uint8Array {
  if (flags.has('json')) return `${JSON.stringify(json)}\n`;
  const output = svg && flags.has('svg') ? svg(flags.look()) : text();
  return typeof output === 'string' ? withNewline(output) : output;
}

/** The extension of a file that holds what `render` gives. */
export function extensionOf(flags: Flags, { svg, extension = 'txt' }: Report): string {
  if (flags.has('json')) return 'json';
  return svg && flags.has('svg') ? 'svg' : extension;
}

/** Writes, and waits while the reader is behind. */
export async function write(stream: Writable, data: string | Uint8Array): Promise<void> {
  if (!stream.write(data)) await once(stream, 'drain');
}

export function writeLine(stream: Writable, text: string): Promise<void> {
  return write(stream, withNewline(text));
}

export function withNewline(text: string): string {
  return text.endsWith('\n') ? text : `${text}\n`;
}

export function numberedLines(sentences: readonly string[]): string[] {
  return sentences.map((sentence, i) => `${i + 1}. ${sentence}`);
}
